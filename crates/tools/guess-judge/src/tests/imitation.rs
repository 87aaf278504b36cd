//! A guessing game without a process, whose every habit can be changed.

use dice_core::Generator;
use guess_judge::ids::*;
use guess_judge::{Rules, judge_classic, judge_simple};
use lab_dialogue::testing::judge_variant;
use lab_dialogue::{Fake, Findings, Judge, Language, Program, Subject, Variant, Verdict};

/// How an imitation behaves. A reply that ends its line stands for a program that has ended.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    /// Each opening question, and whether an answer gets past it.
    pub(crate) questions: &'static [Question],
    pub(crate) intro: &'static str,
    pub(crate) prompt: &'static str,
    pub(crate) draw: fn(&mut Generator) -> i64,
    pub(crate) seed: Seed,
    /// The reply to a wrong guess, from the guess less the secret.
    pub(crate) hint: fn(i64, &mut Generator) -> String,
    pub(crate) wins: fn(i64, i64) -> bool,
    pub(crate) praise: fn(usize) -> String,
    /// The complaint about a guess, given those before it.
    pub(crate) refuses: fn(i64, &[i64]) -> Option<&'static str>,
    pub(crate) complaint: &'static str,
    pub(crate) junk_counts: JunkCounts,
    /// The number of guesses allowed, and what is said after the last.
    pub(crate) limit: Option<(usize, &'static str)>,
    pub(crate) at_limit: AtLimit,
    /// Without this question, the program ends with the game.
    pub(crate) again: Option<&'static str>,
    pub(crate) answer: fn(&str) -> Choice,
}

pub(crate) type Question = (&'static str, fn(&str) -> bool);

#[derive(Clone, Copy)]
pub(crate) enum Seed {
    Fresh,
    Clock,
    Fixed,
}

/// When a guess that is not a number adds to the tries reported. Only `Never` is correct.
#[derive(Clone, Copy)]
pub(crate) enum JunkCounts {
    Never,
    InGame(usize),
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
    draw: |generator| generator.between(1, 100),
    seed: Seed::Fresh,
    hint: |off, _| if off < 0 { "Too low.\n" } else { "Too high.\n" }.to_owned(),
    wins: |guess, secret| guess == secret,
    praise: |tries| format!("Correct, in {tries}.\n"),
    refuses: |_, _| None,
    complaint: "Whole numbers only.\n",
    junk_counts: JunkCounts::Never,
    limit: None,
    at_limit: AtLimit::Plain,
    again: Some("Play again? "),
    answer: |answer| match answer {
        "y" | "Y" => Choice::NewGame(""),
        "n" | "N" => Choice::Quit,
        _ => Choice::AskAgain("Please say which.\n"),
    },
};

/// No word of this is known to the judge.
pub(crate) const GERMAN: Habits = Habits {
    intro: "Ich denke an eine Zahl.\n",
    prompt: "Dein Tipp: ",
    hint: |off, _| if off < 0 { "Zu klein.\n" } else { "Zu gross.\n" }.to_owned(),
    praise: |tries| match tries {
        1 => "Volltreffer!\n".to_owned(),
        _ => format!("Richtig, {tries} Versuche.\n"),
    },
    complaint: "Nur ganze Zahlen.\n",
    again: Some("Nochmal? "),
    ..ENGLISH
};

struct Run {
    habits: Habits,
    generator: Generator,
    answered: usize,
    secret: i64,
    game_number: usize,
    guesses: Vec<i64>,
    counted_junk: usize,
    /// How many guesses this game still allows.
    left: Option<usize>,
    is_over: bool,
}

impl Run {
    fn reply_to(&mut self, line: Option<&str>) -> String {
        let Habits { questions, intro, prompt, .. } = self.habits;
        if let (Some(line), Some((_, accepts))) = (line, questions.get(self.answered)) {
            self.answered += usize::from(accepts(line));
        } else if let Some(line) = line {
            return if self.is_over { self.answer(line) } else { self.guess(line) };
        }
        match questions.get(self.answered) {
            Some((question, _)) => question.to_string(),
            None => format!("{intro}{prompt}"),
        }
    }

    fn guess(&mut self, line: &str) -> String {
        let habits = self.habits;
        let Ok(guess) = line.parse() else {
            if habits.at_limit == AtLimit::CountsJunk && self.spend_a_guess() {
                return self.end(self.loss().to_owned());
            }
            if matches!(habits.junk_counts, JunkCounts::InGame(game) if game == self.game_number) {
                self.counted_junk += 1;
            }
            return format!("{}{}", habits.complaint, habits.prompt);
        };
        if let Some(complaint) = (habits.refuses)(guess, &self.guesses) {
            return format!("{complaint}{}", habits.prompt);
        }
        self.guesses.push(guess);
        let hint = (habits.hint)(guess - self.secret, &mut self.generator);
        let praise = (habits.praise)(self.guesses.len() + self.counted_junk);
        let (wins, is_last) = ((habits.wins)(guess, self.secret), self.spend_a_guess());
        let ending = match (wins, is_last, habits.at_limit) {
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
                return format!(
                    "{} - {left}\n{}",
                    hint.trim_end_matches(['.', '\n']),
                    habits.prompt
                );
            }
            (false, false, _) => return hint + habits.prompt,
        };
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

    fn answer(&mut self, line: &str) -> String {
        match (self.habits.answer)(line) {
            Choice::NewGame(words) => {
                self.secret = (self.habits.draw)(&mut self.generator);
                self.game_number += 1;
                self.guesses.clear();
                self.counted_junk = 0;
                self.left = self.habits.limit.and_then(|(limit, _)| match self.habits.at_limit {
                    AtLimit::ShortensLaterGames => Some(limit - 1),
                    AtLimit::ForgetsItInLaterGames => None,
                    _ => Some(limit),
                });
                self.is_over = false;
                format!("{words}{}", self.habits.prompt)
            }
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
fn imitate(habits: Habits, trial: u64) -> impl Program {
    Fake::new(move |launch, seconds| {
        let seed = match habits.seed {
            Seed::Fresh => launch,
            Seed::Clock => seconds,
            Seed::Fixed => 0,
        };
        let mut generator = Generator::from_seed(trial << 32 | seed);
        let secret = (habits.draw)(&mut generator);
        let left = habits.limit.map(|(limit, _)| limit);
        let mut run = Run {
            habits,
            generator,
            answered: 0,
            secret,
            game_number: 1,
            guesses: Vec::new(),
            counted_junk: 0,
            left,
            is_over: false,
        };
        move |line: Option<&str>| run.reply_to(line)
    })
}

/// Judges an imitation in one `trial`.
pub(crate) fn judge(habits: Habits, rules: &Rules, trial: u64) -> Findings {
    let fake = imitate(habits, trial);
    let subject = Subject::new(&fake, Some(Language::Java));
    let is_simple = *rules.range.start() < 0;
    if is_simple { judge_simple(&subject, rules) } else { judge_classic(&subject, rules) }.unwrap()
}

/// How many times each imitation is judged. Set `TRIALS` for a longer search.
fn trials() -> u64 {
    std::env::var("TRIALS").map_or(2, |trials| trials.parse().unwrap())
}

/// Checks which checks do not pass by `rules`: those that fail are marked with `!`.
///
/// `says` must be in some detail or note.
#[track_caller]
pub(crate) fn check_by(rules: &Rules, habits: Habits, expected: &str, says: &str) {
    let classic = [INTRO, HINTS, RANGE, RANDOM, TRIES, BAD_GUESS, BAD_ANSWER, REPLAY, QUIT];
    let ids = if *rules.range.start() < 0 { &[HINTS, RANGE, RANDOM, QUIT][..] } else { &classic };
    for trial in 0..trials() {
        let findings = judge(habits, rules, trial);
        let mut marks = Vec::new();
        let mut text = format!("{:?}", findings.notes());
        for &id in ids {
            match findings.verdict(id) {
                Verdict::Pass => {}
                Verdict::Skip => marks.push(id.to_string()),
                Verdict::Fail(failure) => {
                    marks.push(format!("!{id}"));
                    text += &format!("\n{}\n{}", failure.detail, failure.transcript);
                }
            }
        }
        assert_eq!(marks.join(" "), expected, "trial {trial}: {text}");
        assert!(text.contains(says), "trial {trial}: {text}");
    }
}

/// Does what [`check_by`] does, for the classic game.
#[track_caller]
pub(crate) fn check(habits: Habits, expected: &str, says: &str) {
    check_by(&Rules::new(1..=100), habits, expected, says);
}

/// Does what [`check_by`] does, for a variant of `lab`. `says` must be in some detail.
#[track_caller]
pub(crate) fn check_variant(
    lab: &Judge,
    variant: &Variant,
    habits: Habits,
    expected: &str,
    says: &str,
) {
    for trial in 0..trials() {
        let judged = judge_variant(lab, variant, &imitate(habits, trial));
        assert_eq!(judged.marks, expected, "trial {trial} of {variant:?}: {}", judged.details);
        judged.is(expected, says);
    }
}
