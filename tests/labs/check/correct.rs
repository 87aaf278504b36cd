//! Every program under `tests/solutions` is correct. Each says at its top how it is unusual.

use crate::check::solutions::{judge_edited, solution_path};
use crate::desk::Desk;
use crate::report::{check_fails, check_notes, check_passes};

/// Judges a solution where it lies, unless what builds it is missing.
fn judge(name: &str, options: &str) -> Option<serde_json::Value> {
    let desk = Desk::with_tool_for(name)?;
    let (lab, _) = name.split_once('/').unwrap();
    Some(desk.report(desk.command(&format!("check {lab} {options}")).arg(solution_path(name))))
}

#[test]
fn every_solution_passes_and_strictly_if_it_has_the_handouts_words() {
    for lab in ["guess", "guess-simple", "yahtzee", "typing", "twisty", "squares"] {
        for entry in std::fs::read_dir(solution_path(lab)).unwrap() {
            let name = format!("{lab}/{}", entry.unwrap().file_name().display());
            let follows_the_handout = name.contains("handout") || name.contains("Lab4d");
            judge(&name, if follows_the_handout { "--strict" } else { "" }).inspect(check_passes);
        }
    }
}

#[test]
fn by_quiet_time() {
    judge("twisty/handout.py", "--connection quiet").inspect(check_passes);
}

#[test]
fn over_pipes_though_c_never_flushes() {
    judge("typing/no_quotes.c", "--connection pipes").inspect(check_passes);
}

#[test]
fn other_wording_is_a_note_unless_strict() {
    let Some(lenient) = judge("typing/no_quotes.c", "") else { return };
    check_notes(&lenient, "Try again");
    check_fails(&judge("typing/no_quotes.c", "--strict").unwrap(), "wording", "Try again");
}

#[test]
fn a_step_a_mention_of_enter_and_a_division_by_whole_seconds() {
    let edits = [
        (
            "attempts = c",
            "input('Press Enter.\\nThe clock then starts.')\nimport time\nstart = time.time()\nattempts = c",
        ),
        ("'Fred': ", "'Fred' and press Enter: "),
        ("print_heading(\"Goodbye", "60 / int(time.time() - start)\nprint_heading(\"Goodbye"),
    ];
    judge_edited("typing/handout.py", &edits, "").inspect(check_passes);
}

#[test]
fn a_step_a_height_and_a_rule() {
    let edits = [
        ("length = ask", "input('Press Enter to begin.')\nlength = ask"),
        ("\"width\"", "\"height\""),
        ("for row", "print('########\\nHere it is:')\nfor row"),
    ];
    judge_edited("twisty/handout.py", &edits, "").inspect(check_passes);
}

#[test]
fn a_running_score_and_an_error_that_reads_like_a_hint() {
    let edits = [
        ("whole number.", "whole number. It must be greater than 0."),
        ("    again = input", "    print(random.random())\n    again = input"),
    ];
    judge_edited("guess/handout.py", &edits, "--strict").inspect(check_passes);
}

#[test]
fn a_menu_that_takes_1_and_a_win_that_mentions_typos() {
    let edits = [
        ("    tries = 0", "    tries = typos = 0"),
        ("continue", "typos += 1; continue"),
        (
            "f\"CORRECT! You guessed it in {tries} tries!\\n\"",
            "f'{secret} it is, after {tries}.', f'Typos: {typos}.' if typos else ''",
        ),
        ("again in (", "again in ('1', "),
        ("again not in (", "again not in ('1', '2', "),
        ("Would you like to play again? ", "1) New round  2) Exit: "),
        ("Would you like to play again? ", "1) New round  2) Exit: "),
    ];
    judge_edited("guess/handout.py", &edits, "").inspect(check_passes);
}

#[test]
fn one_game_is_enough_where_replay_is_skipped() {
    let edit = ("tries);\n", "tries);\nbreak;\n");
    judge_edited("guess/clock.c", &[edit], "--skip replay")
        .inspect(|submission| assert_eq!(submission["passed"], true));
}

#[test]
fn a_program_that_asks_for_a_name_fails_only_strict_wording() {
    let edit = ("length = ask", "input(\"What is your name? \")\nlength = ask");
    judge_edited("twisty/handout.py", &[edit], "--strict")
        .inspect(|submission| check_fails(submission, "wording", "was answered «Student»"));
}

#[test]
fn a_question_after_every_hint_is_no_limit() {
    let ask = "if (guess != secret) ask(\"\\nGo on? (y/n) \", line);\n        }\n        printf(\"You got";
    judge_edited("guess/clock.c", &[("}\n        printf(\"You got", ask)], "")
        .inspect(check_passes);
}

#[test]
fn a_hint_as_the_prompt_a_clue_a_name_and_a_last_pause() {
    let edits = [
        ("    guess = None", "    guess, prompt = None, 'Guess: '"),
        ("input(\"What is your guess? \")", "input(prompt)"),
        ("print(\"Your guess is too high. Try again.\\n\")", "prompt = 'Too high, try again: '"),
        ("print(\"Your guess is too low. Try again.\\n\")", "prompt = 'Too low, try again: '"),
        (
            "        tries += 1",
            "        tries += 1\n        if tries == 3 and guess != secret: input('Want a clue? (y/n) ')",
        ),
        ("\n    again = input", "\n    input('Your name, for the table: ')\n    again = input"),
        ("import random", "import atexit, random\natexit.register(input, 'Tschuess ')"),
    ];
    judge_edited("guess/handout.py", &edits, "").inspect(check_passes);
}
