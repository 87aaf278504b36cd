//! The two labs: what evidence each gathers, and which verdicts it draws.

use lab_dialogue::{CheckId, Failure, Findings, Note, ProcessError, State, Subject, Verdict};

use crate::ids::{BAD_ANSWER, BAD_GUESS, HINTS, INTRO, LIMIT, QUIT, RANDOM, RANGE, REPLAY, TRIES};
use crate::odds::{Sample, Span};
use crate::play::answers::PlayAgainQuestion;
use crate::play::player::Player;
use crate::play::secrets::{self, GameSource, Repeats};
use crate::play::{Ending, Game, Limit, MOST_PUT_IN_WORDS, Plan, Rules, answers, junk, last_guess};
use crate::verdicts::junk::CleanPlay;
use crate::verdicts::limit::AfterLoss;
use crate::verdicts::{self, again, hints, intro, limit, tries};

/// The fewest launches in a sample of a classic game that cannot replay. `randint(0, 100)` is a
/// common slip, and stays hidden in this many with a chance of 7 in 1,000.
const CLASSIC_LAUNCHES: usize = 500;
/// The fewest launches in a sample of the simple game, whose handout supplies the line that picks the secret.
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
pub(crate) fn judge_classic(
    subject: &Subject<'_>,
    rules: &Rules,
) -> Result<Findings, ProcessError> {
    let mut findings = Findings::default();
    let mut player = Player::new(subject, rules)?;
    let gives_hints = hints::two_hints(&player.study).is_ok();
    findings.record(INTRO, intro::intro(&player.study, gives_hints));
    if let Some(failure) = try_first_game(&mut player)? {
        findings.stop_at(HINTS, failure);
        return Ok(findings);
    }

    let (question, source) = answers::try_all(&mut player)?;
    let is_asked = again::is_asked(&question);
    let source = if is_asked { source } else { GameSource::Launches };
    let yes = if is_asked { question.working_yes() } else { None };
    let secrets = watch_secrets(&mut player, source, CLASSIC_LAUNCHES)?;
    if !judge_hints_and_secrets(&player, &secrets, &mut findings) {
        return Ok(findings);
    }
    move_to_the_secrets(&mut player, &secrets);
    play_countable_games(&mut player)?;
    let junk_games = junk::play_all(&mut player, yes)?;

    let language = subject.language();
    judge_limit(&mut player, yes, AfterLoss::EndOrOffer, &mut findings)?;
    judge_tries(&player, &mut findings);
    let clean = CleanPlay {
        good_replies: good_replies(&player),
        counts_in: if findings.passed(TRIES) { Some(player.in_play) } else { None },
        language,
    };
    let mut bad_guess = verdicts::junk::bad_guess(&junk_games, &clean);
    if let Some(due) = rules.tries
        && bad_guess.is_ok()
        && findings.passed(LIMIT)
    {
        bad_guess = verdicts::junk::costs_no_guess(&junk_games, &player.study.known, due);
    }
    findings.record(BAD_GUESS, bad_guess);
    judge_answers(&player, &question, secrets.launches.fixed.is_some(), &mut findings);
    Ok(findings)
}

/// Judges the game that only gives hints, and ends at the right guess.
pub(crate) fn judge_simple(subject: &Subject<'_>, rules: &Rules) -> Result<Findings, ProcessError> {
    let mut findings = Findings::default();
    let mut player = Player::new(subject, rules)?;
    if let Some(failure) = try_first_game(&mut player)? {
        findings.stop_at(HINTS, failure);
        return Ok(findings);
    }
    let secrets = watch_secrets(&mut player, GameSource::Launches, SIMPLE_LAUNCHES)?;
    if !judge_hints_and_secrets(&player, &secrets, &mut findings) {
        return Ok(findings);
    }
    judge_limit(&mut player, None, AfterLoss::End, &mut findings)?;
    match (tries::no_limit(&player.study), again::ends_after_win(&player.games)) {
        (Err(failure), _) if rules.tries.is_none() => findings.record(QUIT, Verdict::Fail(failure)),
        (_, Verdict::Skip) if rules.tries.is_some() => pass_unseen(QUIT, &mut findings),
        (_, verdict) => findings.record(QUIT, verdict),
    }
    Ok(findings)
}

/// Judges `limit`, if the lab has one. `yes` is an answer that starts another game.
fn judge_limit(
    player: &mut Player<'_>,
    yes: Option<&str>,
    after: AfterLoss,
    findings: &mut Findings,
) -> Result<(), ProcessError> {
    let Some(due) = player.rules.tries else { return Ok(()) };
    let lengths = limit::check_length(&player.study, due, after)
        .and_then(|()| limit::check_every_game(&player.study.known, &player.games, due));
    findings.record(LIMIT, lengths);
    // A secret outside the range would pass for a right guess that is denied.
    if !findings.passed(LIMIT) || !findings.passed(RANGE) {
        return Ok(());
    }
    if matches!(player.study.limit_seen, Limit::Unseen) {
        let text = format!("check by eye that a game is lost after {due} wrong guesses");
        findings.note(LIMIT, Note::needs_review(text));
    }
    last_guess::play(player, yes)?;
    match limit::check_last_guess(&player.study.known, &player.games, player.in_play) {
        Ok(true) => {}
        Ok(false) => {
            let text = format!("check by eye that guess {due} can still win");
            findings.note(LIMIT, Note::needs_review(text));
        }
        Err(failure) => findings.record(LIMIT, Verdict::Fail(failure)),
    }
    Ok(())
}

/// Judges `tries`.
fn judge_tries(player: &Player<'_>, findings: &mut Findings) {
    let Player { study, games, in_play, rules, .. } = player;
    match (tries::no_limit(study), tries::counts(games, *in_play)) {
        (Err(failure), _) if rules.tries.is_none() => {
            findings.record(TRIES, Verdict::Fail(failure))
        }
        (_, Verdict::Skip) if rules.tries.is_some() => match tries::short_counts(games, *in_play) {
            Verdict::Skip => pass_unseen(TRIES, findings),
            verdict => findings.record(TRIES, verdict),
        },
        (_, verdict) => findings.record(TRIES, verdict),
    }
}

/// Judges `bad-answer`, `replay` and `quit`. The secret `is_fixed` if that has failed `random`.
fn judge_answers(
    player: &Player<'_>,
    question: &PlayAgainQuestion,
    is_fixed: bool,
    findings: &mut Findings,
) {
    let language = player.subject.language();
    let opening = player.study.opening.concat();
    findings.record(BAD_ANSWER, again::bad_answer(question, &opening, language));
    findings.record(REPLAY, again::replay(question, is_fixed, language));
    findings.record(QUIT, again::quit(question, language));
    if !player.are_wins_too_rare {
        return;
    }
    // The program ends after a loss, so its question may not have been reached.
    let was_never_won = question.replays.is_empty() && question.game.ending == Ending::Lost;
    for id in [BAD_ANSWER, REPLAY, QUIT] {
        if was_never_won || (findings.passed(REPLAY) && *findings.verdict(id) == Verdict::Skip) {
            pass_unseen(id, findings);
        }
    }
}

/// Passes a check for which the lab's limit left too few wins, and says so.
fn pass_unseen(id: CheckId, findings: &mut Findings) {
    findings.record(id, Verdict::Pass);
    let text = "the limit on guesses left too few wins to show this, so check it by eye";
    findings.note(id, Note::needs_review(text));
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
    source: GameSource<'a>,
    least_launches: usize,
) -> Result<Secrets, ProcessError> {
    let mut common = Span::ANY;
    for game in player.games.iter().filter(|game| game.number == 1) {
        common = common.overlap(game.possible_secrets());
    }
    let launches = secrets::watch_for_repeats(player, &mut GameSource::Launches, common)?;
    player.games.extend(launches.games.iter().cloned());

    let never_changes = launches.fixed.is_some() && matches!(source, GameSource::Launches);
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
    findings
        .record(RANDOM, verdicts::secrets::random(&secrets.launches, player.rules.range, language));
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

/// Fails if the games so far show a refused guess, or a secret outside the lab's range.
fn within_range(player: &Player<'_>) -> Result<(), Failure> {
    let range = player.rules.range;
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
    if player.study.limit.is_some() && player.rules.tries.is_none() {
        // That limit has failed `tries` already.
        return Ok(());
    }
    // Wherever the secret is, one of these misses it often enough.
    let steps = 0..=MOST_PUT_IN_WORDS as i64;
    let upwards: Vec<i64> = steps.clone().map(|step| in_play.low + step).collect();
    let downwards: Vec<i64> = steps.map(|step| in_play.high - step).collect();
    for first in [&upwards, &downwards].into_iter().cycle().take(MOST_GAMES_FOR_COUNTING) {
        let countable = player.games.iter().filter(|game| tries::is_countable(game, in_play));
        if countable.count() >= COUNTABLE_GAMES {
            break;
        }
        let plan = match player.study.limit {
            None => Plan { first: first.clone(), aim: in_play },
            Some(_) => player.usual_plan(),
        };
        player.play_first_game(&plan)?;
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
