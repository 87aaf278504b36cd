//! Playing one game to its end, and learning from it.

use std::rc::Rc;

use guess_replies::{Message, Reading, Side};
use lab_dialogue::{ProcessError, Subject};

use crate::game::{Ending, Game, Turn, allowed_by_hints};
use crate::refusals;
use crate::rules::Rules;
use crate::run::GameRun;
use crate::span::Span;
use crate::strategy::Plan;
use crate::study::{Study, study};

/// How often an old guess is repeated before new replies to it are taken for the end of the game.
const MOST_REPEATS: usize = 6;
/// How many launches may be spent on winning a game that allows only a few guesses.
const MOST_LAUNCHES: usize = 24;

/// Plays a program's games, and keeps them as evidence.
pub struct Player<'a> {
    /// The program.
    pub subject: &'a Subject<'a>,
    /// What it should do.
    pub rules: &'a Rules,
    /// What its replies are known to mean. Each game that is won adds to that.
    pub study: Study,
    /// The part of the range that games are played in.
    pub field: Span,
    /// The games that were played properly, with no junk and no broken replay.
    pub games: Vec<Game>,
    /// How many games have been begun, kept or not.
    begun: i64,
}

impl<'a> Player<'a> {
    /// Studies the program, so as to be able to play it.
    pub fn new(subject: &'a Subject<'a>, rules: &'a Rules) -> Result<Self, ProcessError> {
        let study = study(subject, rules)?;
        let field = match &study.refusal {
            Some(refusal) => refusal.accepted,
            None => Span::of(&rules.range),
        };
        Ok(Self { subject, rules, study, field, games: Vec::new(), begun: 0 })
    }

    /// Looks again for a part of the range that is refused, and if there is one starts afresh.
    ///
    /// This is for a program that checks only the first guess of a game, and crashes on it.
    pub fn look_for_refusal(&mut self) -> Result<bool, ProcessError> {
        let Some(refusal) = refusals::find(self.subject, &mut self.study.reader, self.field)?
        else {
            return Ok(false);
        };
        self.field = refusal.accepted;
        self.study.refusal = Some(refusal);
        self.games.clear();
        Ok(true)
    }

    /// Plans an ordinary game. The first guess varies, and so does the number of tries.
    pub(crate) fn usual_plan(&self) -> Plan {
        let first = self.field.middle() + self.begun % 7 - 3;
        Plan { first: vec![first.clamp(self.field.low, self.field.high)], aim: self.field }
    }

    /// Launches the program, plays its first game and keeps it.
    pub fn play_first_game(&mut self, plan: &Plan) -> Result<(GameRun<'a>, Game), ProcessError> {
        let mut run = GameRun::launch(self.subject)?;
        let game = self.play(&mut run, plan)?;
        self.games.push(game.clone());
        Ok((run, game))
    }

    /// Plays first games until one is won, or is lost with the program still there to talk to.
    ///
    /// If none is, this returns the last.
    pub(crate) fn finish_a_game(&mut self) -> Result<(GameRun<'a>, Game), ProcessError> {
        for _ in 1..MOST_LAUNCHES {
            let (run, game) = self.play_first_game(&self.usual_plan())?;
            match game.ending {
                Ending::Won | Ending::Broke => return Ok((run, game)),
                Ending::Lost if run.is_waiting() => return Ok((run, game)),
                Ending::Lost => {}
                // The secret cannot be guessed, but the next one may be.
                Ending::NeverWon if self.never_won() < 4 => self.subject.let_the_clock_tick()?,
                Ending::NeverWon => return Ok((run, game)),
            }
        }
        self.play_first_game(&self.usual_plan())
    }

    /// Plays the game that `run` is in to its end.
    pub(crate) fn play(
        &mut self,
        run: &mut GameRun<'_>,
        plan: &Plan,
    ) -> Result<Game, ProcessError> {
        self.begun += 1;
        while let Some(guess) = plan.next_guess(&run.turns, self.field) {
            if let Some(game) = self.take_turn(run, guess)? {
                return Ok(game);
            }
        }
        Ok(run.record(Ending::NeverWon))
    }

    /// Makes one guess. Returns the game if that ended it.
    pub(crate) fn take_turn(
        &mut self,
        run: &mut GameRun<'_>,
        guess: i64,
    ) -> Result<Option<Game>, ProcessError> {
        let was_waiting = run.is_waiting();
        let is_the_only_number_left = allowed_by_hints(&run.turns).single() == Some(guess);
        let message = self.guess(run, guess)?;
        let known = &self.study.known;
        let has_no_hint = known.side(&message).is_none() && message.hint.is_none();

        if !was_waiting || run.has_broken_down(&message) {
            return Ok(Some(run.record(Ending::Broke)));
        } else if !run.is_waiting() || self.is_out_of_guesses(run) {
            return Ok(Some(self.finish(run.record(Ending::Won))));
        } else if known.is_mid_game(&message) {
            return Ok(None);
        }
        let is_plainly_over = known.is_win(&message)
            || known.is_loss(&message)
            || message.offers_another_game
            || (has_no_hint && (message.says_won || is_the_only_number_left));
        // Where guesses are rationed, none can be spared for making sure.
        let goes_on =
            known.includes_a_hint(&message) || (self.study.limit.is_some() && !has_no_hint);
        if !is_plainly_over && goes_on {
            return Ok(None);
        }
        let game = run.record(Ending::Won);
        if !is_plainly_over && self.still_takes_guesses(run, &message)? {
            self.study.known.learn_mid_game(&message);
            return Ok(None);
        }
        Ok(Some(self.finish(game)))
    }

    /// Types a guess, and adds the turn.
    fn guess(&mut self, run: &mut GameRun<'_>, guess: i64) -> Result<Rc<Message>, ProcessError> {
        let message = run.send(guess, &mut self.study.reader)?;
        let hint = self.study.known.side(&message).or(message.hint.map(Reading::side));
        run.turns.push(Turn { guess, message: Rc::clone(&message), hint });
        Ok(message)
    }

    /// Finds out whether the game went on after `new_reply`, by repeating its first guess.
    ///
    /// That guess has not won, so it gets a familiar reply unless the game is over.
    fn still_takes_guesses(
        &mut self,
        run: &mut GameRun<'_>,
        new_reply: &Message,
    ) -> Result<bool, ProcessError> {
        let mut heard = Vec::new();
        while run.is_waiting() && heard.len() < MOST_REPEATS {
            let reply = self.guess(run, run.turns[0].guess)?;
            let known = &self.study.known;
            let is_familiar = known.is_mid_game(&reply) || known.includes_a_hint(&reply);
            if is_familiar || known.is_loss(&reply) || reply.clauses == new_reply.clauses {
                return Ok(true);
            } else if heard.contains(&reply.clauses) {
                // A complaint comes again and again, where varied hints would not.
                break;
            }
            heard.push(reply.clauses.clone());
        }
        Ok(false)
    }

    /// Settles whether a game that is over was won or lost, and learns from it if it was won.
    fn finish(&mut self, mut game: Game) -> Game {
        let Some((last, wrong)) = game.turns.split_last() else { return game };
        let known = &mut self.study.known;
        if let Some(limit) = self.study.limit {
            let is_hinted = known.side(&last.message).is_some() && !last.message.says_won;
            if game.turns.len() >= limit || is_hinted || known.is_loss(&last.message) {
                game.ending = Ending::Lost;
                return game;
            }
        }
        known.learn_win(&last.message);
        for turn in wrong {
            known.learn_hint(&turn.message, Side::of(turn.guess, last.guess));
        }
        game
    }

    fn is_out_of_guesses(&self, run: &GameRun<'_>) -> bool {
        self.study.limit.is_some_and(|limit| run.turns.len() >= limit)
    }

    fn never_won(&self) -> usize {
        self.games.iter().filter(|game| game.ending == Ending::NeverWon).count()
    }
}
