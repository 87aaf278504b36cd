//! A guessing game without a process, whose every habit can be changed.

use dice_core::Generator;
use lab_dialogue::testing::{Question, after, judge_variant, judge_with};
use lab_dialogue::{Fake, Findings, Judge, JudgeOptions, Program, Variant};

use crate::{CLASSIC, SIMPLE};

/// How an imitation behaves. A reply that ends its line stands for a program that has ended.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    pub(crate) questions: &'static [Question],
    pub(crate) intro: &'static str,
    pub(crate) prompt: &'static str,
    /// The least and the greatest number that can be drawn.
    pub(crate) draws: (i64, i64),
    /// Makes the secret from the number that was drawn.
    pub(crate) secret: fn(i64) -> i64,
    pub(crate) seed: Seed,
    pub(crate) hints: Hints,
    /// Makes the reply to a wrong guess from each guess of the game with its hint, the latest last.
    pub(crate) lists: fn(&[(i64, String)]) -> String,
    pub(crate) wins: fn(i64, i64) -> bool,
    pub(crate) praise: fn(usize) -> String,
    /// The complaint about a guess, given those before it.
    pub(crate) refuses: fn(i64, &[i64]) -> Option<&'static str>,
    pub(crate) complaint: &'static str,
    /// The game in which a guess that is not a number is wrongly counted as a try.
    pub(crate) counts_junk_in: Option<usize>,
    /// The number of guesses allowed, and what is said after the last.
    pub(crate) limit: Option<(usize, &'static str)>,
    pub(crate) at_limit: AtLimit,
    /// Without this question, the program ends with the game.
    pub(crate) again: Option<&'static str>,
    pub(crate) answer: fn(&str) -> Choice,
    /// Whether a new game begins without a question, given whether the last was won.
    pub(crate) restarts: fn(bool) -> bool,
}

/// The replies to wrong guesses.
#[derive(Clone, Copy)]
pub(crate) enum Hints {
    /// One for too low, and one for too high.
    Pair(&'static str, &'static str),
    /// Each is made from the guess less the secret.
    MadeBy(fn(i64, &mut Generator) -> String),
}

#[derive(Clone, Copy)]
pub(crate) enum Seed {
    Fresh,
    Clock,
    Fixed,
}

/// How a limit on guesses is kept. The first four ways are correct.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AtLimit {
    Plain,
    NoLastHint,
    EndsAfterALoss,
    /// Each hint is followed by the number of guesses left, and the last by a warning.
    CountsDown,
    DeniesLastWin,
    PraisesAndDeniesLastWin,
    CountsJunk,
    /// Later games have one guess fewer than the first.
    ShortensLaterGames,
    ForgetsItInLaterGames,
}

/// What an answer to "again?" does. The text is printed first.
pub(crate) enum Choice {
    NewGame(&'static str),
    OldGame,
    Quit,
    AskAgain(&'static str),
    /// Prints only this, and still waits for the answer.
    Say(&'static str),
}

pub(crate) const ENGLISH: Habits = Habits {
    questions: &[],
    intro: "I have a number from 1 to 100.\n",
    prompt: "Guess: ",
    draws: (1, 100),
    secret: |drawn| drawn,
    seed: Seed::Fresh,
    hints: Hints::Pair("Too low.\n", "Too high.\n"),
    lists: |hints| hints[hints.len() - 1].1.clone(),
    wins: |guess, secret| guess == secret,
    praise: |tries| format!("Correct, in {tries}.\n"),
    refuses: |_, _| None,
    complaint: "Whole numbers only.\n",
    counts_junk_in: None,
    limit: None,
    at_limit: AtLimit::Plain,
    again: Some("Play again? "),
    answer: |answer| match answer {
        "y" | "Y" => Choice::NewGame(""),
        "n" | "N" => Choice::Quit,
        _ => Choice::AskAgain("Please say which.\n"),
    },
    restarts: |_| false,
};

/// No word of this is known to the judge.
pub(crate) const GERMAN: Habits = Habits {
    intro: "Ich denke an eine Zahl.\n",
    prompt: "Dein Tipp: ",
    hints: Hints::Pair("Zu klein.\n", "Zu gross.\n"),
    praise: |tries| match tries {
        1 => "Volltreffer!\n".to_owned(),
        _ => format!("Richtig, {tries} Versuche.\n"),
    },
    complaint: "Nur ganze Zahlen.\n",
    again: Some("Nochmal? "),
    ..ENGLISH
};

/// The English hints, the wrong way round.
pub(crate) const REVERSED: Hints = Hints::Pair("Too high.\n", "Too low.\n");

/// One of four phrases for each side, and a remark when the guess is close.
pub(crate) const VARIED: Hints = Hints::MadeBy(|off, generator| {
    let phrases = if off < 0 {
        ["Mehr", "Rauf", "Zu klein", "Nach oben"]
    } else {
        ["Weniger", "Runter", "Zu gross", "Nach unten"]
    };
    let remark = ["", "Ganz nah! ", "Heiss! "].get(off.unsigned_abs() as usize).unwrap_or(&"");
    format!("{remark}{}: ", generator.choose(&phrases).unwrap())
});

/// A German hint, over a bar that shows how far off the guess is.
pub(crate) const WITH_A_BAR: Hints = Hints::MadeBy(|off, _| {
    let side = if off < 0 { "klein" } else { "gross" };
    format!("Zu {side}.\n{}\n", "#".repeat(off.unsigned_abs() as usize))
});

/// Refuses a guess that has been made `before`.
pub(crate) fn repeats(guess: i64, before: &[i64]) -> Option<&'static str> {
    if before.contains(&guess) { Some("Tried that.\n") } else { None }
}

impl Habits {
    /// Draws a secret.
    fn draw(&self, generator: &mut Generator) -> i64 {
        (self.secret)(generator.between(self.draws.0, self.draws.1))
    }
}

/// One launch of an imitation.
struct Imitation {
    habits: Habits,
    generator: Generator,
    secret: i64,
    game_number: usize,
    guesses: Vec<i64>,
    hints: Vec<(i64, String)>,
    counted_junk: usize,
    /// How many guesses this game still allows.
    left: Option<usize>,
    is_over: bool,
}

impl Imitation {
    fn reply_to(&mut self, line: Option<&str>) -> String {
        match line {
            None => format!("{}{}", self.habits.intro, self.habits.prompt),
            Some(line) if self.is_over => self.answer(line),
            Some(line) => self.guess(line),
        }
    }

    fn guess(&mut self, line: &str) -> String {
        let habits = self.habits;
        let Ok(guess) = line.parse() else {
            if habits.at_limit == AtLimit::CountsJunk && self.spend_a_guess() {
                return self.end(self.loss().to_owned());
            }
            if habits.counts_junk_in == Some(self.game_number) {
                self.counted_junk += 1;
            }
            return format!("{}{}", habits.complaint, habits.prompt);
        };
        if let Some(complaint) = (habits.refuses)(guess, &self.guesses) {
            return format!("{complaint}{}", habits.prompt);
        }
        self.guesses.push(guess);
        let hint = match habits.hints {
            Hints::Pair(low, high) => if guess < self.secret { low } else { high }.to_owned(),
            Hints::MadeBy(make) => make(guess - self.secret, &mut self.generator),
        };
        self.hints.push((guess, hint));
        let hint = (habits.lists)(&self.hints);
        let praise = (habits.praise)(self.guesses.len() + self.counted_junk);
        let is_last = self.spend_a_guess();
        let ending = match ((habits.wins)(guess, self.secret), is_last, habits.at_limit) {
            (true, true, AtLimit::DeniesLastWin) | (false, true, AtLimit::NoLastHint) => {
                self.loss().to_owned()
            }
            (true, true, AtLimit::PraisesAndDeniesLastWin) => praise + self.loss(),
            (true, ..) => praise,
            (false, true, AtLimit::EndsAfterALoss) => return hint + self.loss() + "\n",
            (false, true, _) => hint + self.loss(),
            (false, false, AtLimit::CountsDown) => {
                let left = match self.left {
                    Some(left @ 2..) => format!("{left} tries left"),
                    _ => "one more miss and you lose".to_owned(),
                };
                let hint = hint.trim_end_matches(['.', '\n']);
                return format!("{hint} - {left}\n{}", habits.prompt);
            }
            (false, false, _) => return hint + habits.prompt,
        };
        if (habits.restarts)(guess == self.secret) {
            return ending + &self.begin_again("");
        }
        self.end(ending)
    }

    /// Uses up a guess, and tells whether it was the last.
    fn spend_a_guess(&mut self) -> bool {
        self.left = self.left.map(|left| left.saturating_sub(1));
        self.left == Some(0)
    }

    fn loss(&self) -> &'static str {
        self.habits.limit.map_or("", |(_, loss)| loss)
    }

    fn end(&mut self, ending: String) -> String {
        self.is_over = true;
        ending + self.habits.again.unwrap_or("\n")
    }

    /// Begins another game with these `words`.
    fn begin_again(&mut self, words: &str) -> String {
        self.secret = self.habits.draw(&mut self.generator);
        self.game_number += 1;
        self.guesses.clear();
        self.hints.clear();
        self.counted_junk = 0;
        self.left = self.habits.limit.and_then(|(limit, _)| match self.habits.at_limit {
            AtLimit::ShortensLaterGames => Some(limit - 1),
            AtLimit::ForgetsItInLaterGames => None,
            _ => Some(limit),
        });
        self.is_over = false;
        format!("{words}{}", self.habits.prompt)
    }

    fn answer(&mut self, line: &str) -> String {
        match (self.habits.answer)(line) {
            Choice::NewGame(words) => self.begin_again(words),
            Choice::OldGame => {
                self.is_over = false;
                self.habits.prompt.to_owned()
            }
            Choice::Say(words) => words.to_owned(),
            Choice::Quit => "\n".to_owned(),
            Choice::AskAgain(complaint) => format!("{complaint}{}", self.habits.again.unwrap()),
        }
    }
}

/// Makes an imitation. Each `trial` gives it other random numbers.
pub(crate) fn imitate(habits: Habits, trial: u64) -> impl Program {
    Fake::new(move |launch, seconds| {
        let seed = match habits.seed {
            Seed::Fresh => launch,
            Seed::Clock => seconds,
            Seed::Fixed => 0,
        };
        let mut generator = Generator::from_seed(trial << 32 | seed);
        let secret = habits.draw(&mut generator);
        let left = habits.limit.map(|(limit, _)| limit);
        let mut imitation = Imitation {
            habits,
            generator,
            secret,
            game_number: 1,
            guesses: Vec::new(),
            hints: Vec::new(),
            counted_junk: 0,
            left,
            is_over: false,
        };
        after(habits.questions, move |line| imitation.reply_to(line))
    })
}

/// Makes the settings of a lab with this range.
pub(crate) fn range(low: i64, high: i64) -> Variant {
    Variant { range: Some([low, high]), ..Variant::default() }
}

/// Judges an imitation of the classic game in one `trial`.
pub(crate) fn judge(variant: &Variant, habits: Habits, trial: u64) -> Findings {
    judge_variant(&CLASSIC, variant, &imitate(habits, trial)).findings
}

/// How many seeds each imitation is judged with. Set `TRIALS` to try more than one.
pub(crate) fn trials() -> u64 {
    std::env::var("TRIALS").map_or(1, |trials| trials.parse().unwrap())
}

/// Asserts which checks do not pass: those that fail are marked with `!`.
///
/// `says` must be in some detail or note.
#[track_caller]
pub(crate) fn check_with(
    lab: &Judge,
    settings: JudgeOptions<'_>,
    habits: Habits,
    expected: &str,
    says: &str,
) {
    for trial in 0..trials() {
        let judged = judge_with(lab, settings, &imitate(habits, trial));
        let text = format!("{:?}\n{}", judged.findings.notes(), judged.details);
        assert_eq!(judged.marks, expected, "trial {trial} of {:?}: {text}", settings.variant);
        assert!(text.contains(says), "trial {trial}: {text}");
    }
}

/// Does what [`check_with`] does, for a check that is not thorough.
#[track_caller]
pub(crate) fn check_variant(
    lab: &Judge,
    variant: &Variant,
    habits: Habits,
    expected: &str,
    says: &str,
) {
    check_with(lab, JudgeOptions { variant, thorough: false }, habits, expected, says);
}

/// Does what [`check_with`] does, for the classic game with its usual settings.
#[track_caller]
pub(crate) fn check(habits: Habits, expected: &str, says: &str) {
    check_variant(&CLASSIC, &Variant::default(), habits, expected, says);
}

/// Does what [`check_with`] does, for the simple game with its usual settings.
#[track_caller]
pub(crate) fn check_simple(habits: Habits, expected: &str, says: &str) {
    check_variant(&SIMPLE, &Variant::default(), habits, expected, says);
}
