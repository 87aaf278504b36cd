//! The tutor on a real pseudo-terminal: keys, signals, and the state that it is left in.

use std::io::{Read, Write};
use std::process::Child;

use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};
use tempfile::NamedTempFile;

const CTRL_C: &str = "\x03";
const LEAVE_LESSON_SCREEN: &str = "\x1b[?1049l";

/// A running tutor, and the other side of its terminal.
struct Tutor {
    terminal: Pty,
    child: Child,
    settings_at_start: String,
    _words: NamedTempFile,
}

impl Tutor {
    /// Starts it with `arguments`, in which `FILE` stands for a file that holds `words`.
    fn start(arguments: &str, words: &str, no_color: &str) -> Self {
        Self::with_erase(arguments, words, no_color, 0x7f)
    }

    /// Starts it on a terminal whose Backspace key sends the byte `erase`.
    fn with_erase(arguments: &str, words: &str, no_color: &str, erase: u8) -> Self {
        let file = NamedTempFile::new().unwrap();
        std::fs::write(&file, words).unwrap();
        let path = file.path().to_str().unwrap();
        let (terminal, device) = pty_process::blocking::open().unwrap();
        let mut modes = tcgetattr(&terminal).unwrap();
        modes.special_codes[SpecialCodeIndex::VERASE] = erase;
        tcsetattr(&terminal, OptionalActions::Now, &modes).unwrap();
        let settings_at_start = settings(&terminal);
        let child = Command::new(env!("CARGO_BIN_EXE_typing-tutor"))
            .args(arguments.split(' ').map(|argument| argument.replace("FILE", path)))
            .envs([("TERM", "xterm"), ("NO_COLOR", no_color)])
            .spawn(device)
            .unwrap();
        Self { terminal, child, settings_at_start, _words: file }
    }

    fn live(words: &str, no_color: &str) -> Self {
        let mut tutor = Self::start("--live --words FILE", words, no_color);
        tutor.read_until("Esc stops.");
        tutor
    }

    fn press(&mut self, keys: &str) {
        self.terminal.write_all(keys.as_bytes()).unwrap();
    }

    fn read_until(&mut self, text: &str) -> String {
        let mut output = Vec::new();
        while !output.ends_with(text.as_bytes()) {
            let mut byte = [0];
            self.terminal.read_exact(&mut byte).expect(text);
            output.extend(byte);
        }
        String::from_utf8(output).unwrap()
    }

    /// Checks that it ends with `status` and the old settings, and gives its last output.
    #[track_caller]
    fn finish(mut self, status: i32) -> String {
        let mut output = Vec::new();
        // A terminal's output ends with an error, which can overtake the last bytes. So read twice.
        let _ = self.terminal.read_to_end(&mut output);
        assert_eq!(self.child.wait().unwrap().code(), Some(status));
        let _ = self.terminal.read_to_end(&mut output);
        assert_eq!(settings(&self.terminal), self.settings_at_start);
        String::from_utf8(output).unwrap()
    }

    /// Ends a live lesson as [`Self::finish`] does, and gives what stays on the usual screen.
    #[track_caller]
    fn finish_live(self, status: i32) -> String {
        self.finish(status).split_once(LEAVE_LESSON_SCREEN).unwrap().1.to_owned()
    }
}

fn settings(terminal: &Pty) -> String {
    format!("{:?}", tcgetattr(terminal).unwrap())
}

#[test]
fn a_live_lesson_runs_to_its_end() {
    let mut tutor = Tutor::live("café\n日本\n", "");
    assert_ne!(settings(&tutor.terminal), tutor.settings_at_start);
    tutor.press("cx\x7fafe\u{301} 日本 café");
    let result = tutor.finish_live(0);
    assert!(result.starts_with("You typed 12 of 12 keys in "), "{result}");
    assert!(result.contains("Accuracy: 92%\r\n"), "{result}");
    assert!(result.ends_with("Most missed keys: 'a' (1 time)\r\nMissed: 'café'\r\n"), "{result}");
}

#[test]
fn ctrl_h_erases_a_word_unless_it_is_the_terminals_backspace() {
    for (erase, typed) in [(0x7f, "4 of 9 keys"), (0x08, "6 of 9 keys")] {
        let mut tutor = Tutor::with_erase("--live --words FILE", "one three", "", erase);
        tutor.read_until("Esc stops.");
        tutor.press(&format!("one thr\x08{CTRL_C}"));
        assert!(tutor.finish_live(130).contains(typed));
    }
}

#[test]
fn a_timed_lesson_ends_by_itself_and_takes_no_late_key() {
    let mut tutor = Tutor::start("--seconds 1 --words FILE", "abc", "");
    tutor.read_until("Esc stops.");
    tutor.press("a");
    tutor.read_until("Time is up.");
    tutor.press("late\r");
    assert!(tutor.finish_live(0).starts_with("You typed 1 key in 1.0 seconds.\r\nAccuracy: 100%"));
}

#[test]
fn missed_words_are_saved_after_ctrl_c_but_never_over_a_file_that_has_appeared() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("missed.txt");
    let arguments = format!("--live --words FILE --save-missed {}", list.display());
    for (rival, status, expected) in [(None, 130, "a lot\nété\n"), (Some("mine"), 1, "mine")] {
        let mut tutor = Tutor::start(&arguments, "a lot\nfine\nété\n", "");
        tutor.read_until("Esc stops.");
        if let Some(text) = rival {
            std::fs::write(&list, text).unwrap();
        }
        tutor.press(&format!("a lt fine x{CTRL_C}"));
        assert!(tutor.finish_live(status).contains("Missed: 'a lot', 'été'"));
        assert_eq!(std::fs::read_to_string(&list).unwrap(), expected);
        std::fs::remove_file(&list).unwrap();
    }
}

#[test]
fn keys_are_coloured_unless_that_is_turned_off() {
    const GREEN: &str = "\x1b[38;5;2m";
    const RED: &str = "\x1b[38;5;1m";
    const REVERSED: &str = "\x1b[7m";
    for (no_color, has_colour) in [("", true), ("1", false)] {
        let mut tutor = Tutor::live("abc", no_color);
        tutor.press("ax");
        tutor.read_until("2 of 3 keys");
        let frame = tutor.read_until("Esc stops.");
        assert_eq!([frame.contains(GREEN), frame.contains(RED)], [has_colour; 2], "{frame:?}");
        assert!(frame.contains(&format!("{REVERSED}b")), "{frame:?}");
        tutor.press(CTRL_C);
        tutor.finish(130);
    }
}

#[test]
fn a_resize_wraps_the_text_anew() {
    let mut tutor = Tutor::live("first second", "");
    tutor.terminal.resize(pty_process::Size::new(2, 9)).unwrap();
    assert!(!tutor.read_until("second").contains("first second"));
    tutor.press(CTRL_C);
    tutor.finish(130);
}

#[test]
fn esc_and_ctrl_c_give_the_result_so_far() {
    for (key, status) in [("\x1b", 0), (CTRL_C, 130)] {
        let mut tutor = Tutor::live("abc", "");
        tutor.press(&format!("ab{key}"));
        assert!(tutor.finish_live(status).starts_with("You typed 2 of 3 keys"));
    }
}

#[test]
fn a_signal_restores_the_terminal() {
    for (signal, status) in
        [(Signal::HUP, 129), (Signal::INT, 130), (Signal::QUIT, 131), (Signal::TERM, 143)]
    {
        let tutor = Tutor::live("abc", "");
        kill_process(Pid::from_child(&tutor.child), signal).unwrap();
        assert_eq!(tutor.finish_live(status), "You stopped before the first key.\r\n");
    }
}

#[test]
fn closing_the_window_ends_the_lesson() {
    let Tutor { terminal, mut child, .. } = Tutor::live("abc", "");
    drop(terminal);
    assert!(!child.wait().unwrap().success());
}

#[test]
fn ctrl_c_gives_the_result_of_the_lines_so_far() {
    for (arguments, result) in [
        ("--word one", "You typed 'one' correctly 1 of 10 times in 2 attempts and "),
        ("--words FILE", "You typed 1 of 2 lines correctly in 2 attempts and "),
    ] {
        let mut tutor = Tutor::start(arguments, "one\ntwo\n", "");
        tutor.read_until("clock. ");
        for line in ["\r", "one\r", "too\r"] {
            tutor.press(line);
            tutor.read_until("': ");
        }
        tutor.press(CTRL_C);
        let output = tutor.finish(130);
        assert!(output.contains(result) && output.contains("Accuracy: 50%"), "{output}");
    }
}

#[test]
fn ctrl_c_before_the_clock_starts_gives_no_figures() {
    let mut tutor = Tutor::start("--word one", "", "");
    tutor.read_until("clock. ");
    tutor.press(CTRL_C);
    assert!(tutor.finish(130).contains("You stopped before the first attempt."));
}
