//! The two labs: what evidence each gathers, and which verdicts it draws.

use guess_play::player::Player;
use guess_play::secrets::{self, Repeats, Source};
use guess_play::{Game, Plan, Rules, Sample, Span, answers, junk};
use lab_dialogue::{Failure, Findings, ProcessError, State, Subject, Verdict};

use crate::ids::{BAD_ANSWER, BAD_GUESS, HINTS, INTRO, QUIT, RANDOM, RANGE, REPLAY, TRIES};
use crate::verdicts::junk::CleanPlay;
use crate::verdicts::tries::MOST_PUT_IN_WORDS;
use crate::verdicts::{self, again, hints, intro, tries};

/// The fewest launches in a sample of a classic game that cannot replay. `randint(0, 100)` is a
/// common slip, and stays hidden in this many with a chance of 7 in 1,000.
const CLASSIC_LAUNCHES: usize = 500;
/// The same for the simple game, whose handout supplies the line that picks the secret.
const SIMPLE_LAUNCHES: usize = 60;
/// One game may show the right count by accident, as when that is also its secret.
const COUNTABLE_GAMES: usize = 3;
const MOST_GAMES_FOR_COUNTING: usize = 12;

/// What many games showed of how the secrets are chosen.
struct Secrets {
    launches: Repeats,
    /// There is none if the secret is fixed, or is already known to leave the range.
    sample: Option<Sample>,
}

/// Judges the game that counts tries, refuses junk and offers another game.
pub fn judge_classic(subject: &Subject<'_>, rules: &Rules) -> Result<Findings, ProcessError> {
    let mut findings = Findings::default();
    let mut player = Player::new(subject, rules)?;
    let gives_hints = hints::two_hints(&player.study).is_ok();
    findings.record(INTRO, intro::intro(&player.study, gives_hints));
    if let Some(failure) = try_first_game(&mut player)? {
        findings.stop_at(HINTS, failure);
        return Ok(findings);
    }

    let (question, source) = answers::try_all(&mut player)?;
    let (source, yes) = if again::is_asked(&question) {
        (source, question.working_yes())
    } else {
        (Source::Launches, None)
    };
    let secrets = watch_secrets(&mut player, source, CLASSIC_LAUNCHES)?;
    if !judge_hints_and_secrets(&player, &secrets, &mut findings) {
        return Ok(findings);
    }
    move_to_the_secrets(&mut player, &secrets);
    play_countable_games(&mut player)?;
    let junk_games = junk::play_all(&mut player, yes)?;

    let language = subject.language();
    findings.record(
        TRIES,
        match tries::no_limit(&player.study) {
            Ok(()) => tries::counts(&player.games, player.in_play),
            Err(failure) => Verdict::Fail(failure),
        },
    );
    let clean = CleanPlay {
        good_replies: good_replies(&player),
        counts_in: findings.passed(TRIES).then_some(player.in_play),
        language,
    };
    findings.record(BAD_GUESS, verdicts::junk::bad_guess(&junk_games, &clean));
    let opening = player.study.opening.concat();
    findings.record(BAD_ANSWER, again::bad_answer(&question, &opening, language));
    findings.record(REPLAY, again::replay(&question, secrets.launches.fixed.is_some(), language));
    findings.record(QUIT, again::quit(&question, language));
    Ok(findings)
}

/// Judges the game that only gives hints, and ends at the right guess.
pub fn judge_simple(subject: &Subject<'_>, rules: &Rules) -> Result<Findings, ProcessError> {
    let mut findings = Findings::default();
    let mut player = Player::new(subject, rules)?;
    if let Some(failure) = try_first_game(&mut player)? {
        findings.stop_at(HINTS, failure);
        return Ok(findings);
    }
    let secrets = watch_secrets(&mut player, Source::Launches, SIMPLE_LAUNCHES)?;
    if judge_hints_and_secrets(&player, &secrets, &mut findings) {
        findings.record(
            QUIT,
            match tries::no_limit(&player.study) {
                Ok(()) => again::ends_after_win(&player.games),
                Err(failure) => Verdict::Fail(failure),
            },
        );
    }
    Ok(findings)
}

/// Plays a game, if the hints allow one. Returns what is wrong with them, if that is clear already.
fn try_first_game(player: &mut Player<'_>) -> Result<Option<Failure>, ProcessError> {
    if let Err(failure) = hints::two_hints(&player.study) {
        return Ok(Some(failure));
    }
    let (_, game) = player.play_first_game(&from_the_ends(player.in_play))?;
    let crashed = matches!(game.transcript.state(), State::Crashed(_));
    if crashed && game.turns.len() == 1 && player.look_for_refusal()? {
        player.play_first_game(&from_the_ends(player.in_play))?;
    }
    Ok(hints::truthful(&player.study, &player.games, player.in_play).err())
}

/// Plans a game that puts both hints to the test, wherever the secret is.
fn from_the_ends(in_play: Span) -> Plan {
    Plan { first: vec![in_play.high, in_play.low, in_play.high - 1, in_play.low + 1], aim: in_play }
}

/// Finds out whether the first secret changes, and samples the secrets from `source`.
fn watch_secrets<'a>(
    player: &mut Player<'a>,
    source: Source<'a>,
    least_launches: usize,
) -> Result<Secrets, ProcessError> {
    let mut common = Span::ANY;
    for game in player.games.iter().filter(|game| game.number == 1) {
        common = common.overlap(game.possible_secrets());
    }
    let launches = secrets::watch_for_repeats(player, &mut Source::Launches, common)?;
    player.games.extend(launches.games.iter().cloned());

    let never_changes = launches.fixed.is_some() && matches!(source, Source::Launches);
    let sample = if never_changes || within_range(player).is_err() {
        None
    } else {
        Some(secrets::sample(player, source, least_launches)?)
    };
    Ok(Secrets { launches, sample })
}

/// Judges `hints`, `random` and `range`. Returns whether the hints can be relied on.
fn judge_hints_and_secrets(
    player: &Player<'_>,
    secrets: &Secrets,
    findings: &mut Findings,
) -> bool {
    let Player { study, games, in_play, .. } = player;
    if let Err(failure) = hints::truthful(study, games, *in_play) {
        findings.stop_at(HINTS, failure);
        return false;
    }
    findings.record(HINTS, Verdict::Pass);
    if let Some(note) = hints::doubt(study, games, *in_play) {
        findings.note(HINTS, note);
    }

    let language = player.subject.language();
    findings.record(RANDOM, verdicts::secrets::random(&secrets.launches, language));
    // A secret that is always 0 comes of one slip, which has failed `random`.
    if secrets.launches.fixed == Some(0) {
        findings.record(RANGE, Verdict::Skip);
    } else if let Err(failure) = within_range(player) {
        findings.record(RANGE, Verdict::Fail(failure));
    } else if let Some(sample) = &secrets.sample {
        findings.record(RANGE, verdicts::secrets::whole_range(sample));
        if findings.passed(RANGE)
            && let Some(note) = verdicts::secrets::unproven_ends(sample)
        {
            findings.note(RANGE, note);
        }
    }
    true
}

fn within_range(player: &Player<'_>) -> Result<(), Failure> {
    let range = Span::of(&player.rules.range);
    verdicts::secrets::within_range(range, player.study.refusal.as_ref(), &player.games)
}

/// Keeps later games to where the secrets are, since guesses elsewhere may be refused uncounted.
fn move_to_the_secrets(player: &mut Player<'_>, secrets: &Secrets) {
    if let Some(sample) = &secrets.sample
        && let Some(spread) = sample.spread
        && sample.is_too_narrow()
    {
        player.in_play = spread;
    }
    for secret in player.games.iter().filter_map(Game::secret) {
        player.in_play = player.in_play.joined(Span::only(secret));
    }
}

/// Plays on, one number at a time, until a few games are long enough to show the count of tries.
fn play_countable_games(player: &mut Player<'_>) -> Result<(), ProcessError> {
    let in_play = player.in_play;
    // Wherever the secret is, one of these misses it often enough.
    let upwards: Vec<i64> = (in_play.low..).take(MOST_PUT_IN_WORDS + 1).collect();
    let downwards: Vec<i64> =
        upwards.iter().map(|low| in_play.high - (low - in_play.low)).collect();
    for first in [&upwards, &downwards].into_iter().cycle().take(MOST_GAMES_FOR_COUNTING) {
        let countable = player.games.iter().filter(|game| tries::is_countable(game, in_play));
        if player.study.limit.is_some() || countable.count() >= COUNTABLE_GAMES {
            break;
        }
        player.play_first_game(&Plan { first: first.clone(), aim: in_play })?;
    }
    Ok(())
}

/// What the program printed before any guess, and after the wrong guesses of its first games.
fn good_replies<'a>(player: &'a Player<'_>) -> Vec<&'a str> {
    let mut replies: Vec<&str> = player.study.opening.iter().map(String::as_str).collect();
    for game in player.games.iter().take(COUNTABLE_GAMES) {
        replies.extend(game.wrong_turns().iter().map(|turn| turn.message.text.as_str()));
    }
    replies
}
