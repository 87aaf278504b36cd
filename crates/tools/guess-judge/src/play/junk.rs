//! Typing guesses that are not whole numbers.

use lab_dialogue::{ProcessError, Transcript};

use crate::odds::Span;
use crate::play::game::{Ending, Game, MOST_PUT_IN_WORDS};
use crate::play::game_run::GameRun;
use crate::play::player::Player;

/// How often the games with junk are played, if luck keeps cutting them short.
const MOST_ATTEMPTS: usize = 14;

/// One line of junk, and what came of it.
pub(crate) struct Junk {
    pub(crate) line: String,
    /// Which game of the launch it was typed in or after, counting from 1.
    pub(crate) game_number: usize,
    /// The reply that asked for it.
    pub(crate) question: String,
    /// The reply to it.
    pub(crate) reply: String,
    /// Whether that reply has a whole hint in it.
    pub(crate) got_a_hint: bool,
    /// Whether that reply is the one to a right guess.
    pub(crate) got_a_win: bool,
    /// Whether that reply offers another game.
    pub(crate) got_an_offer: bool,
    /// The conversation up to that reply.
    pub(crate) transcript: Transcript,
}

/// A game with junk among its guesses.
#[derive(Default)]
pub(crate) struct JunkGame {
    /// Each piece of junk, up to the first that stopped the program.
    pub(crate) junk: Vec<Junk>,
    /// The whole game, if it could be played to its end.
    pub(crate) game: Option<Game>,
    /// Whether a number outside the range was typed too, which may or may not count as a try.
    pub(crate) left_the_range: bool,
}

impl JunkGame {
    /// Whether it was won too soon to show if junk counts as a try.
    fn was_won_early(&self) -> bool {
        let Some(game) = &self.game else { return false };
        game.ending == Ending::Won && game.turns.len() <= MOST_PUT_IN_WORDS
    }
}

/// A line of a script.
enum Line {
    Junk(&'static str),
    /// A proper guess.
    Guess,
    /// A whole number outside the range, which many programs check in a loop of its own.
    OutOfRange,
}

/// Plays games with junk in them. With `yes`, some of them are second games.
pub(crate) fn play_all(
    player: &mut Player<'_>,
    yes: Option<&str>,
) -> Result<Vec<JunkGame>, ProcessError> {
    let mut games = Vec::new();
    for _ in 0..MOST_ATTEMPTS {
        let pair = play_pair(player, yes)?;
        let was_cut_short = pair.iter().any(JunkGame::was_won_early);
        games.extend(pair);
        if !was_cut_short {
            break;
        }
    }
    let mut run = GameRun::launch(player.subject)?;
    let script = [Line::OutOfRange, Line::Junk("abc")];
    games.push(play_script(player, &mut run, &script)?);
    Ok(games)
}

/// Plays a game that begins with junk, and then one that has junk only between its guesses.
fn play_pair(player: &mut Player<'_>, yes: Option<&str>) -> Result<[JunkGame; 2], ProcessError> {
    use Line::{Guess, Junk};
    let mut run = GameRun::launch(player.subject)?;
    let script = [Junk("something"), Guess, Junk("Bazooka!"), Junk("?!")];
    let first = play_script(player, &mut run, &script)?;
    // A flag that the first game set may not have been cleared.
    match yes {
        Some(yes) if run.is_waiting() && first.game.is_some() => {
            player.ask_for_another(&mut run, yes)?
        }
        _ => run = GameRun::launch(player.subject)?,
    }
    let script = [Guess, Junk("abc"), Guess, Junk("abc")];
    let second = play_script(player, &mut run, &script)?;
    Ok([first, second])
}

/// Types a line that should be refused, and records what came of it.
pub(crate) fn type_junk(
    player: &mut Player<'_>,
    run: &mut GameRun<'_>,
    line: &str,
) -> Result<Junk, ProcessError> {
    let question = run.reply.clone();
    let message = run.send(line, &mut player.study.reader)?;
    // Where the hint is itself the prompt, asking again is no new hint.
    let prompt = question.rsplit('\n').next().unwrap_or_default();
    let news = player.study.reader.read(run.reply.strip_suffix(prompt).unwrap_or(&run.reply));
    let known = &player.study.known;
    Ok(Junk {
        line: line.to_owned(),
        game_number: run.number,
        question,
        reply: run.reply.clone(),
        got_a_hint: known.includes_a_hint(&message) && known.side(&news).is_some(),
        got_a_win: message.says_won && known.is_win(&message),
        got_an_offer: message.offers_another_game,
        transcript: run.transcript().clone(),
    })
}

/// Types `script`, and then plays the game to its end.
fn play_script(
    player: &mut Player<'_>,
    run: &mut GameRun<'_>,
    script: &[Line],
) -> Result<JunkGame, ProcessError> {
    let mut played = JunkGame::default();
    // A slower plan that began at 1 would make a longer game. But junk often changes the words of
    // a win, which is then tested by typing the first guess again, and a menu takes 1 as a choice.
    let plan = player.usual_plan();
    // Under a faulty limit any line may cost a guess, and the end of the game would say nothing of junk.
    let faulty_limit = player.study.limit.filter(|&limit| Some(limit) != player.rules.tries);
    let room = faulty_limit.map_or(script.len(), |limit| (limit - 1).max(1));
    for line in script.iter().take(room) {
        if !run.is_waiting() {
            return Ok(played);
        }
        match line {
            Line::Junk(junk) => played.junk.push(type_junk(player, run, junk)?),
            Line::Guess => {
                let Some(guess) = plan.next_guess(&run.turns, player.in_play) else { break };
                played.game = player.take_turn(run, guess)?;
                if played.game.is_some() {
                    return Ok(played);
                }
            }
            // It may be refused or hinted at. It may even end the game.
            Line::OutOfRange => {
                played.left_the_range = true;
                let far = (player.in_play.high + 4 * player.in_play.size()).min(Span::ANY.high);
                if run.send(far, &mut player.study.reader)?.offers_another_game {
                    return Ok(played);
                }
            }
        }
    }
    let may_be_short =
        faulty_limit.is_some() || (player.study.limit.is_some() && played.left_the_range);
    if run.is_waiting() && !may_be_short {
        played.game = Some(player.play(run, &plan)?);
    }
    Ok(played)
}
