//! Games whose every word is unknown, so that only their behaviour shows where a game begins and ends.

use std::collections::HashSet;

use dice_core::Generator;
use lab_dialogue::testing::judge_variant;
use lab_dialogue::{Fake, Variant, Verdict};

use crate::judging::{HINTS, TRIES};
use crate::tests::faults::ONLY_HINTS;
use crate::tests::imitation::*;
use crate::{CLASSIC, SIMPLE};

const LOSS: &str = "Verloren.\n";
/// A small range takes few games to judge, and its ends are often the secret.
const SMALL: Habits = Habits { draws: (1, 20), ..GERMAN };
const MENU: Habits = Habits { again: Some("Weiter? (1 ja, 2 nein) "), ..SMALL };

/// Ways to take a number at the question after a game. The lab's yes and no always work.
const MENUS: [fn(&str) -> Choice; 5] = [
    |line| if ["1", "y", "Y"].contains(&line) { Choice::NewGame("") } else { Choice::Quit },
    |line| if ["y", "Y"].contains(&line) { Choice::NewGame("") } else { Choice::Say("Ade.\n") },
    |line| if ["n", "N"].contains(&line) { Choice::Quit } else { Choice::NewGame("") },
    |line| if ["n", "N"].contains(&line) { Choice::Quit } else { Choice::NewGame("Auf geht's!\n") },
    |line| if line == "1" { Choice::NewGame("") } else { (GERMAN.answer)(line) },
];

/// Asserts that only the checks `expected` do not pass, apart from the checks on answers.
#[track_caller]
fn check_game(variant: &Variant, habits: Habits, expected: &str, says: &str) {
    for trial in 0..trials() {
        let judged = judge_variant(&CLASSIC, variant, &imitate(habits, trial));
        let mut marks: Vec<&str> = judged.marks.split_whitespace().collect();
        marks.retain(|mark| !["bad-answer", "replay", "quit"].contains(&mark.trim_matches('!')));
        assert_eq!(marks.join(" "), expected, "trial {trial}: {}", judged.details);
        assert!(judged.details.contains(says), "trial {trial}: {}", judged.details);
    }
}

/// Makes the settings of a lab that allows so many guesses.
fn allowing(tries: u32) -> Variant {
    Variant { tries: Some(tries), ..range(1, 20) }
}

#[test]
fn a_question_after_a_loss_ends_the_game_whatever_it_does_with_a_number() {
    for answer in MENUS {
        for limit in [3, 10] {
            let habits = Habits { answer, limit: Some((limit, LOSS)), ..MENU };
            check_game(&range(1, 20), habits, "!tries", &format!("limit of {limit}:"));
        }
        let habits = Habits { answer, limit: Some((7, LOSS)), ..MENU };
        check_game(&allowing(7), habits, "", "");
        check_game(&allowing(7), Habits { at_limit: AtLimit::NoLastHint, ..habits }, "", "");
        check_game(&allowing(10), habits, "!limit", "after guess 7");
    }
}

#[test]
fn a_question_after_a_loss_is_found_under_any_prompt() {
    for answer in MENUS {
        let habits = Habits { answer, limit: Some((8, LOSS)), ..MENU };
        let arrow = Habits { prompt: "> ", again: Some("Weiter?\n> "), ..habits };
        let hints = Hints::Pair("Mehr: ", "Weniger: ");
        let intro = "Ein Spiel.\nDein Tipp: ";
        let no_prompt = Habits { hints, intro, prompt: "", complaint: "Zahl: ", ..habits };
        for habits in [arrow, no_prompt] {
            check_game(&range(1, 20), habits, "!tries", "limit of 8:");
        }
    }
}

/// In so small a range, an end is the secret in one game out of five.
#[test]
fn a_question_after_a_lucky_win_is_no_limit() {
    for answer in MENUS {
        for trial in 0..10 * trials() {
            let habits = Habits { answer, draws: (1, 10), ..MENU };
            let judged = judge_variant(&CLASSIC, &range(1, 10), &imitate(habits, trial));
            let is_right = judged.findings.passed(HINTS) && judged.findings.passed(TRIES);
            assert!(is_right, "trial {trial}: {}", judged.details);
        }
    }
}

#[test]
fn a_new_game_may_begin_without_a_question() {
    let endless = Habits { restarts: |_| true, ..GERMAN };
    check(endless, "bad-answer !replay quit", "did not ask");
    check_simple(Habits { draws: (-50, 50), ..endless }, "!quit", "end once the guess is right");
    for restarts in [|_| true, |is_won| is_won, |is_won: bool| !is_won] as [fn(bool) -> bool; 3] {
        let habits = Habits { restarts, limit: Some((6, LOSS)), ..GERMAN };
        check_game(&range(1, 100), habits, "!tries", "limit of 6:");
    }
}

#[test]
fn a_secret_that_changes_within_a_game_is_no_new_game() {
    let hints = Hints::MadeBy(|_, generator| {
        generator.choose(&["Zu klein.\n", "Zu gross.\n"]).unwrap().to_string()
    });
    check(Habits { hints, intro: "Guess my number.\n", ..GERMAN }, ONLY_HINTS, "");
}

#[test]
fn remarks_and_new_prompts_do_not_end_a_game() {
    fn remark(hints: &[(i64, String)]) -> String {
        let remark = if hints.len().is_multiple_of(5) { "Nur Mut!\n" } else { "" };
        format!("{}{remark}", hints[hints.len() - 1].1)
    }
    fn new_words(hints: &[(i64, String)]) -> String {
        let hint = hints[hints.len() - 1].1.to_lowercase();
        if hints.len() > 4 { format!("Noch immer {hint}Los: ") } else { hint + "Dein Tipp: " }
    }
    check(Habits { lists: remark, ..GERMAN }, "", "");
    let intro = "Ein Spiel.\nDein Tipp: ";
    check(Habits { lists: new_words, intro, prompt: "", complaint: "Zahl: ", ..GERMAN }, "", "");
}

#[test]
fn only_the_hints_for_a_close_guess_may_vary() {
    let hints = Hints::MadeBy(|off, generator| {
        let side = if off < 0 { "klein" } else { "gross" };
        let close = *generator.choose(&["Etwas", "Knapp", "Kaum"]).unwrap();
        format!("{} {side}.\n", if off.abs() < 4 { close } else { "Zu" })
    });
    check(Habits { hints, ..GERMAN }, "", "check by eye");
}

#[test]
fn a_secret_that_changes_after_new_words_asks_for_a_look() {
    // A repeated guess is free, so no long game is ever lost.
    let program = Fake::new(|launch, _| {
        let mut generator = Generator::from_seed(launch);
        let mut secret = generator.between(1, 100);
        let mut tried = HashSet::new();
        move |line: Option<&str>| {
            let Some(guess) = line.and_then(|line| line.parse::<i64>().ok()) else {
                return "Tipp: ".to_owned();
            };
            tried.insert(guess);
            let hint = if guess < secret { "Mehr" } else { "Weniger" };
            if guess == secret {
                "Richtig.\n".to_owned()
            } else if tried.len() == 5 {
                tried.clear();
                secret = generator.between(1, 100);
                format!("{hint}. Verloren! Tipp: ")
            } else {
                format!("{hint}. Tipp: ")
            }
        }
    });
    let findings = judge_variant(&SIMPLE, &range(1, 100), &program).findings;
    assert_eq!(*findings.verdict(HINTS), Verdict::Pass);
    assert!(format!("{:?}", findings.notes()).contains("Verloren! Tipp:\\\"; check by eye"));
}

#[test]
fn the_earlier_hints_may_be_repeated() {
    fn by_lines(hints: &[(i64, String)]) -> String {
        hints.iter().map(|(guess, hint)| format!("{guess}: {hint}")).collect()
    }
    fn on_one_line(hints: &[(i64, String)]) -> String {
        format!("{:?}\n", hints.iter().map(|(_, hint)| hint.trim()).collect::<Vec<_>>())
    }
    fn by_sides(hints: &[(i64, String)]) -> String {
        let mut low = Vec::new();
        let mut high = Vec::new();
        for (guess, hint) in hints {
            if hint.contains("klein") { low.push(guess) } else { high.push(guess) }
        }
        format!("Zu klein: {low:?}\nZu gross: {high:?}\n")
    }
    for lists in [by_lines, on_one_line, by_sides] {
        check_game(&range(1, 20), Habits { lists, ..SMALL }, "", "");
        check_game(&allowing(7), Habits { lists, limit: Some((7, LOSS)), ..SMALL }, "", "");
    }
    let vague = Habits { hints: Hints::Pair("Falsch.\n", "Falsch.\n"), lists: by_lines, ..GERMAN };
    check(Habits { intro: "Guess my number.\n", ..vague }, ONLY_HINTS, "Nothing in the replies");
}

#[test]
fn a_note_quotes_the_hint_and_not_an_echo() {
    fn echo(hints: &[(i64, String)]) -> String {
        let (guess, hint) = &hints[hints.len() - 1];
        format!("Du sagst {guess}\n{hint}")
    }
    let reversed = Hints::Pair("Zu gross.\n", "Zu klein.\n");
    let habits = Habits { lists: echo, hints: reversed, ..GERMAN };
    check(habits, "", "that \\\"Zu gross.\\\" means too low");
    let hints = Hints::Pair("-----\nMehr!\n", "-----\nWeniger!\n");
    check(Habits { hints, ..habits }, "", "that \\\"Weniger!\\\" means too high");
}

#[test]
fn a_look_is_asked_for_though_few_games_are_won() {
    let wins = |guess, secret| guess == secret && guess == 100;
    let habits = Habits { wins, limit: Some((3, LOSS)), again: None, ..GERMAN };
    let notes = format!("{:?}", judge(&range(1, 100), habits, 0).notes());
    assert!(notes.contains("means too high"), "{notes}");
}

#[test]
fn a_win_that_does_not_end_the_game_is_no_false_hint() {
    let hints = Hints::MadeBy(|off, _| {
        ["Zu klein.\n", "Richtig!\n", "Zu gross.\n"][(off.signum() + 1) as usize].to_owned()
    });
    let limit = Some((5, LOSS));
    let habits = Habits { hints, wins: |_, _| false, limit, again: None, draws: (2, 19), ..GERMAN };
    for trial in 0..10 * trials() {
        let judged = judge_variant(&CLASSIC, &range(1, 20), &imitate(habits, trial));
        assert!(judged.findings.passed(HINTS), "trial {trial}: {}", judged.details);
    }
}

#[test]
fn a_complaint_in_unknown_words_is_no_opening_question() {
    let program = Fake::new(|launch, _| {
        let mut game = asking_for_the_range(["Von? ", "Bis? "], true, launch);
        let mut is_at_the_menu = true;
        move |line: Option<&str>| match line {
            None => "Stufe? ".to_owned(),
            Some(line) if line.parse::<i64>().is_err() => "Eine Zahl bitte: ".to_owned(),
            _ if std::mem::take(&mut is_at_the_menu) => game(None),
            _ => game(line),
        }
    });
    judge_variant(&SIMPLE, &range(1, 20), &program).is("", "");
}

#[test]
fn a_greeting_is_told_from_a_prompt() {
    for (intro, prompt, expected, says) in [
        ("Willkommen zum Raten\n ", "", "", "says what the game is"),
        ("Hallo beim Zahlenraten, ", "dein Tipp: ", "", "says what the game is"),
        ("我想了一个数。", "请输入：", "", ""),
        ("", "Dein Tipp, bitte: ", "!intro", "first thing printed"),
        ("", "Gib eine Zahl ein\n ", "!intro", "first thing printed"),
        ("Dein erster Tipp?\n ", "", "!intro", "first thing printed"),
    ] {
        let hints = Hints::Pair("Zu klein.\n ", "Zu gross.\n ");
        check(Habits { intro, prompt, hints, complaint: "Zahl! ", ..GERMAN }, expected, says);
    }
}

/// Makes a run that asks for the ends of its range, in this order, and then plays one game.
fn asking_for_the_range(
    questions: [&'static str; 2],
    is_least_first: bool,
    launch: u64,
) -> impl FnMut(Option<&str>) -> String {
    let mut numbers: Vec<i64> = Vec::new();
    move |line| {
        match line.map(str::parse) {
            Some(Ok(number)) => numbers.push(number),
            Some(Err(_)) => return "Keine Zahl.\n".to_owned(),
            None => {}
        }
        let [first, second, ref guesses @ ..] = numbers[..] else {
            return questions[numbers.len()].to_owned();
        };
        let ends = if is_least_first { [first, second] } else { [second, first] };
        if ends[0] > ends[1] {
            return "Leer.\n".to_owned();
        }
        let secret = Generator::from_seed(launch).between(ends[0], ends[1]);
        match guesses.last() {
            None => "Tipp: ",
            Some(&guess) if guess < secret => "Mehr. Tipp: ",
            Some(&guess) if guess > secret => "Weniger. Tipp: ",
            Some(_) => "Richtig.\n",
        }
        .to_owned()
    }
}

#[test]
fn each_end_of_the_range_is_given_to_the_question_that_wants_it() {
    for (questions, is_least_first) in [
        (["Lowest number of the range: ", "Highest number of the range: "], true),
        (["Von? ", "Bis? "], true),
        (["Obergrenze: ", "Untergrenze: "], false),
        (["Lower bound: ", "Upper bound, above the lower one: "], true),
    ] {
        let program =
            Fake::new(|launch, _| asking_for_the_range(questions, is_least_first, launch));
        let judged = judge_variant(&SIMPLE, &Variant::default(), &program);
        judged.is("", "");
        let least = &judged.questions[usize::from(!is_least_first)];
        assert!(least.ends_with("«-50»"), "{:?}", judged.questions);
    }
}

/// With the highest number for both ends, that always wins, and the game after it takes the next guess.
#[test]
fn a_range_of_one_number_is_not_taken_for_the_game() {
    let program = Fake::new(|launch, _| {
        let mut generator = Generator::from_seed(launch);
        let mut ends: Vec<i64> = Vec::new();
        let mut secret = None;
        move |line: Option<&str>| {
            let Some(line) = line else { return "Un juego.\nDesde: ".to_owned() };
            let Ok(number) = line.parse() else { return "Adios.\n".to_owned() };
            let [low, high] = ends[..] else {
                ends.push(number);
                return ["Hasta: ", "Tu numero: "][ends.len() - 1].to_owned();
            };
            let drawn = secret.get_or_insert_with(|| generator.between(low, high.max(low)));
            if number == *drawn {
                secret = None;
                "Acertaste. Tu numero: "
            } else if number < *drawn {
                "Es mayor. Tu numero: "
            } else {
                "Es menor. Tu numero: "
            }
            .to_owned()
        }
    });
    let judged = judge_variant(&SIMPLE, &range(1, 20), &program);
    assert!(judged.findings.passed(HINTS), "{}", judged.details);
    assert!(judged.questions[0].ends_with("«1»"), "{:?}", judged.questions);
}

#[test]
fn a_pause_after_a_hint_is_no_limit_unless_the_secret_changes() {
    for (redraws, period) in [(false, 1), (true, 1), (false, 3), (true, 3)] {
        let program = Fake::new(|launch, _| {
            let mut generator = Generator::from_seed(launch);
            let mut secret = generator.between(1, 20);
            let mut is_paused = true;
            let mut count = 0;
            move |line: Option<&str>| {
                if std::mem::take(&mut is_paused) {
                    return "Tipp: ".to_owned();
                }
                let guess: i64 = line.and_then(|line| line.parse().ok()).unwrap_or(0);
                if guess == secret {
                    return "Richtig.\n".to_owned();
                }
                let hint = if guess < secret { "Mehr" } else { "Weniger" };
                count += 1;
                if count % period != 0 {
                    return format!("{hint}.\nTipp: ");
                }
                if redraws {
                    secret = generator.between(1, 20);
                }
                is_paused = true;
                format!("{hint}.\nWeiter mit einer Taste...")
            }
        });
        let judged = judge_variant(&SIMPLE, &range(1, 20), &program);
        assert_eq!(judged.marks.contains('!'), redraws, "{}", judged.details);
        let has_a_limit = judged.details.contains("limit of 3:");
        assert_eq!(has_a_limit, redraws && period == 3, "{}", judged.details);
    }
}

/// The first menu takes the lowest number, and the second refuses the highest, again and again.
#[test]
fn two_menus_are_not_taken_for_two_hints() {
    const MENU: &str = "1. Gra\n2. Koniec\n> ";
    let program = Fake::new(|launch, _| {
        let secret = Generator::from_seed(launch).between(1, 20);
        let mut menus_passed = 0;
        move |line: Option<&str>| {
            let number = line.and_then(|line| line.parse::<i64>().ok());
            let (passed, reply) = match (menus_passed, number) {
                (0, Some(1)) => (1, "1. Latwy\n2. Trudny\nPoziom: ".to_owned()),
                (0, _) => (0, MENU.to_owned()),
                (1, Some(1 | 2)) => (2, "Liczba: ".to_owned()),
                (1, _) => (0, format!("Zly poziom.\n{MENU}")),
                (_, Some(guess)) if guess == secret => (2, "Brawo.\n".to_owned()),
                (_, Some(guess)) if guess > secret => (2, "Za duzo. Liczba: ".to_owned()),
                _ => (2, "Za malo. Liczba: ".to_owned()),
            };
            menus_passed = passed;
            reply
        }
    });
    let judged = judge_variant(&SIMPLE, &range(1, 20), &program);
    judged.is("", "");
    assert_eq!(judged.questions.len(), 2);
}

/// Makes a launch of a game that waits for a key after a win, and lies at the guess `lie_at`.
fn pausing_after_a_win(launch: u64, lie_at: usize) -> impl FnMut(Option<&str>) -> String {
    enum Asked {
        Guess,
        Key,
        Again,
    }
    let mut generator = Generator::from_seed(launch);
    let mut secret = generator.between(1, 20);
    let mut count = 0;
    let mut asked = Asked::Guess;
    move |line| {
        let Some(line) = line else { return "Adivina mi numero secreto.\nTu numero: ".to_owned() };
        match (&asked, line, line.parse::<i64>()) {
            (Asked::Key, ..) => {
                asked = Asked::Again;
                "Otra vez? (Y/N) "
            }
            (Asked::Again, "y" | "Y", _) => {
                asked = Asked::Guess;
                secret = generator.between(1, 20);
                count = 0;
                "Tu numero: "
            }
            (Asked::Again, "n" | "N", _) => "Adios.\n",
            (Asked::Again, ..) => "Responde bien.\nOtra vez? (Y/N) ",
            (Asked::Guess, _, Err(_)) => "No es un entero.\nTu numero: ",
            (Asked::Guess, _, Ok(guess)) if guess == secret => {
                asked = Asked::Key;
                return format!("Acertaste en {} intentos.\nPulsa una tecla", count + 1);
            }
            (Asked::Guess, _, Ok(guess)) => {
                count += 1;
                let is_called_low = (guess < secret) != (count == lie_at);
                if is_called_low { "Muy bajo.\nTu numero: " } else { "Muy alto.\nTu numero: " }
            }
        }
        .to_owned()
    }
}

#[test]
fn a_pause_after_a_win_is_not_taken_for_the_question() {
    let program = Fake::new(|launch, _| pausing_after_a_win(launch, 0));
    judge_variant(&CLASSIC, &range(1, 20), &program).is("", "");
}

#[test]
fn a_reply_that_changes_sides_is_named() {
    let program = Fake::new(|launch, _| pausing_after_a_win(launch, 3));
    let judged = judge_variant(&CLASSIC, &range(1, 20), &program);
    assert!(!judged.findings.passed(HINTS));
    assert!(judged.details.contains("At guess 3, "), "{}", judged.details);
}
