use std::io::{self, BufRead};
use std::sync::{Mutex, PoisonError};

use crate::PromptError;

const LONGEST_LINE: usize = 64 * 1024;

/// There is one standard input, so all the consoles that read it share one splitter.
static STDIN_SPLITTER: Mutex<Splitter> = Mutex::new(Splitter::new());

/// Where a console's answers come from.
#[derive(Debug)]
pub(crate) enum Lines<R> {
    /// A reader of the console's own.
    Reader(R, Splitter),
    /// Standard input, which is locked only while an answer is being read.
    Stdin,
}

impl<R: BufRead> Lines<R> {
    /// Reads the next line, and removes a byte order mark and the white space around it.
    pub(crate) fn next_answer(&mut self) -> Result<String, PromptError> {
        let line = match self {
            Self::Reader(reader, splitter) => splitter.next_line(reader)?,
            Self::Stdin => {
                let mut splitter = STDIN_SPLITTER.lock().unwrap_or_else(PoisonError::into_inner);
                splitter.next_line(&mut io::stdin().lock())?
            }
        };
        let text = String::from_utf8_lossy(&line);
        Ok(text.trim_start_matches('\u{feff}').trim().to_owned())
    }
}

/// Splits input into lines, whichever system wrote it.
#[derive(Debug)]
pub(crate) struct Splitter {
    /// Whether this is the first line, where a UTF-16 byte order mark would be.
    at_start: bool,
    /// Whether the last byte was a `\r`, whose `\n` may be still to come.
    after_carriage_return: bool,
}

impl Splitter {
    pub(crate) const fn new() -> Self {
        Self { at_start: true, after_carriage_return: false }
    }

    /// Reads up to the next `\n`, `\r\n` or `\r`, and returns the bytes before it.
    ///
    /// `BufRead::read_line` would hold an endless line in memory, and miss a lone carriage return.
    fn next_line(&mut self, reader: &mut impl BufRead) -> Result<Vec<u8>, PromptError> {
        let mut line = Vec::new();
        loop {
            let waiting = match reader.fill_buf() {
                Ok([]) if line.is_empty() => return Err(PromptError::EndOfInput),
                Ok([]) => break,
                Ok(waiting) => waiting,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(PromptError::Read(error)),
            };
            // Both halves of a CRLF go together, or other code that reads would find an empty line.
            let is_whole_crlf = waiting.starts_with(b"\r\n");
            let byte = waiting[0];
            reader.consume(if is_whole_crlf { 2 } else { 1 });

            let completes_crlf = self.after_carriage_return && byte == b'\n';
            self.after_carriage_return = byte == b'\r' && !is_whole_crlf;
            if completes_crlf {
                continue;
            }
            if byte == b'\r' || byte == b'\n' {
                break;
            }
            if line.len() == LONGEST_LINE {
                return Err(PromptError::LineTooLong);
            }
            line.push(byte);
            if self.at_start && matches!(line[..], [0xff, 0xfe] | [0xfe, 0xff]) {
                return Err(PromptError::Utf16);
            }
        }
        self.at_start = false;
        Ok(line)
    }
}
