//! A guessing game without a process, whose every habit can be changed.

use dice_core::Generator;
use guess_judge::ids::*;
use guess_judge::{Rules, judge_classic, judge_simple};
use lab_dialogue::{Fake, Findings, Language, Subject, Verdict};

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
    /// The number of guesses allowed, and what is said after the last.
    pub(crate) limit: Option<(usize, &'static str)>,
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
    limit: None,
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
    guesses: Vec<i64>,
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
            return format!("{}{}", habits.complaint, habits.prompt);
        };
        if let Some(complaint) = (habits.refuses)(guess, &self.guesses) {
            return format!("{complaint}{}", habits.prompt);
        }
        self.guesses.push(guess);
        let hint = (habits.hint)(guess - self.secret, &mut self.generator);
        let ending = match habits.limit {
            _ if (habits.wins)(guess, self.secret) => (habits.praise)(self.guesses.len()),
            Some((limit, loss)) if self.guesses.len() == limit => hint + loss,
            _ => return hint + habits.prompt,
        };
        self.is_over = true;
        ending + habits.again.unwrap_or("\n")
    }

    fn answer(&mut self, line: &str) -> String {
        match (self.habits.answer)(line) {
            Choice::NewGame(words) => {
                self.secret = (self.habits.draw)(&mut self.generator);
                self.guesses.clear();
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

/// Judges an imitation. Each `trial` gives it other random numbers.
pub(crate) fn judge(habits: Habits, rules: &Rules, trial: u64) -> Findings {
    let fake = Fake::new(|launch, seconds| {
        let seed = match habits.seed {
            Seed::Fresh => launch,
            Seed::Clock => seconds,
            Seed::Fixed => 0,
        };
        let mut generator = Generator::from_seed(trial << 32 | seed);
        let secret = (habits.draw)(&mut generator);
        let mut run =
            Run { habits, generator, answered: 0, secret, guesses: Vec::new(), is_over: false };
        move |line: Option<&str>| run.reply_to(line)
    });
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
