//! Letting the instructor type the input of the runs that are recorded.

use std::io::{self, BufRead, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use lab_process::{ProcessError, check_interrupt};
use lab_samples::User;

/// How soon Ctrl-C is noticed while nothing is typed.
const PATIENCE: Duration = Duration::from_millis(50);

/// Standard input, with the program's output shown on standard error.
pub(super) struct Keyboard {
    /// Each line as it is typed, and `None` for each end of the input.
    lines: Receiver<Option<String>>,
}

impl Keyboard {
    /// Starts to read. A thread does that, since a signal does not break into a read.
    pub(super) fn new() -> io::Result<Self> {
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::Builder::new().spawn(move || {
            let mut stdin = io::stdin().lock();
            loop {
                let mut bytes = Vec::new();
                let is_line = matches!(stdin.read_until(b'\n', &mut bytes), Ok(1..));
                let line = lab_text::decode(&bytes).trim_end_matches('\n').to_owned();
                if sender.send(if is_line { Some(line) } else { None }).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { lines })
    }
}

impl User for Keyboard {
    fn show(&mut self, text: &str) {
        let _ = io::stderr().write_all(lab_text::escape_page(text).as_bytes());
    }

    fn next_line(&mut self) -> Result<Option<String>, ProcessError> {
        let line = loop {
            check_interrupt()?;
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => break line,
                Err(RecvTimeoutError::Disconnected) => break None,
                Err(RecvTimeoutError::Timeout) => {}
            }
        };
        // A terminal has already shown a line that was typed.
        if line.is_none() || !io::stdin().is_terminal() {
            self.show(&format!("{}\n", line.as_deref().unwrap_or_default()));
        }
        Ok(line)
    }
}
