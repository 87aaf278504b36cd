//! The check `bad-guess`.

use lab_dialogue::{Failure, Language, causes};

use crate::odds::Span;
use crate::play::junk::{Junk, JunkGame};
use crate::play::{Ending, Game};
use crate::replies::KnownReplies;
use crate::verdicts::complaints::Complaint;
use crate::verdicts::{in_game, limit, tries};

/// What is known of the program from the games without junk.
pub(crate) struct CleanPlay<'a> {
    /// The replies to proper guesses, and those before any guess.
    pub(crate) good_replies: Vec<&'a str>,
    /// The range in play, if the program counts its tries rightly there.
    pub(crate) counts_in: Option<Span>,
    pub(crate) language: Option<Language>,
}

/// Fails unless junk is refused, changes nothing, and is the only thing complained of.
pub(crate) fn bad_guess(games: &[JunkGame], clean: &CleanPlay<'_>) -> Result<(), Failure> {
    for played in games {
        for junk in &played.junk {
            check_refused(junk, clean.language)
                .map_err(|failure| in_game(failure, junk.game_number))?;
            check_complaint(junk, &clean.good_replies)?;
        }
        if let Some(game) = &played.game
            && !played.junk.is_empty()
        {
            let counts_in = if played.left_the_range { None } else { clean.counts_in };
            check_went_on(game, counts_in).map_err(|failure| in_game(failure, game.number))?;
        }
    }
    Ok(())
}

/// Fails if junk used up one of the `limit` guesses that a game allows.
pub(crate) fn costs_no_guess(
    games: &[JunkGame],
    known: &KnownReplies,
    limit: usize,
) -> Result<(), Failure> {
    const DETAIL: &str = "The game was over too soon.\n\
        An answer that is not a whole number should not use up a guess.";
    // A guess outside the range may fairly use one up.
    for played in games.iter().filter(|played| !played.left_the_range && !played.junk.is_empty()) {
        if let Some(junk) = played.junk.iter().find(|junk| junk.got_an_offer) {
            return Err(junk.transcript.failure(DETAIL));
        } else if let Some(game) = &played.game
            && limit::is_lost_early(known, game, limit)
        {
            return Err(game.transcript.failure(DETAIL));
        }
    }
    Ok(())
}

/// Fails unless the program asked for another guess, and gave no hint.
fn check_refused(junk: &Junk, language: Option<Language>) -> Result<(), Failure> {
    if let Err(failure) = junk.transcript.check_waiting("reject that and ask for another guess") {
        return Err(causes::explain(failure, causes::after_bad_answer(&junk.transcript, language)));
    }
    if junk.got_a_hint {
        return Err(junk.transcript.failure(format!(
            "«{}» is not a whole number, but it got a hint.\n\
             It should be rejected. Is an earlier guess being used again?",
            junk.line
        )));
    }
    Ok(())
}

/// Fails if the complaint about `junk` is also made in one of the `good_replies`.
fn check_complaint(junk: &Junk, good_replies: &[&str]) -> Result<(), Failure> {
    let Some(complaint) = Complaint::about(junk) else { return Ok(()) };
    match good_replies.iter().find(|reply| complaint.is_made_in(reply)) {
        Some(reply) => Err(junk.transcript.failure(format!(
            "The complaint about «{}» is also made when nothing bad was typed:\n{}",
            junk.line,
            lab_text::shorten(reply.trim(), 300)
        ))),
        None => Ok(()),
    }
}

/// Fails if a game with junk in it broke down, or counted the junk as tries.
fn check_went_on(game: &Game, counts_in: Option<Span>) -> Result<(), Failure> {
    let is_deaf = game.ending == Ending::NeverWon && !game.has_a_hint();
    if game.ending == Ending::Broke || is_deaf {
        return Err(game.transcript.unexpected("go on with the game after a bad guess"));
    }
    if counts_in.is_some_and(|in_play| tries::is_countable(game, in_play)) {
        let advice = "An answer that is not a whole number should not count as a try.";
        tries::check_count(game).map_err(|failure| failure.and(advice))?;
    }
    Ok(())
}
