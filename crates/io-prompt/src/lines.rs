use std::io::{BufRead, Read};

use crate::PromptError;

const LONGEST_LINE: usize = 64 * 1024;

/// Splits input into answers, whichever system wrote it.
#[derive(Debug)]
pub(crate) struct Lines<R> {
    reader: R,
    at_start: bool,
    after_carriage_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(reader: R) -> Self {
        Self { reader, at_start: true, after_carriage_return: false }
    }

    pub(crate) fn next_answer(&mut self) -> Result<String, PromptError> {
        let line = self.next_line()?;
        self.at_start = false;
        let text = String::from_utf8_lossy(&line);
        Ok(text.trim_start_matches('\u{feff}').trim().to_owned())
    }

    // `BufRead::read_line` would hold an endless line in memory, and miss a lone carriage return.
    fn next_line(&mut self) -> Result<Vec<u8>, PromptError> {
        let mut line = Vec::new();
        for byte in self.reader.by_ref().bytes() {
            let byte = byte.map_err(PromptError::Read)?;
            let completes_crlf = self.after_carriage_return && byte == b'\n';
            self.after_carriage_return = byte == b'\r';
            match byte {
                _ if completes_crlf => {}
                b'\r' | b'\n' => return Ok(line),
                _ if line.len() == LONGEST_LINE => return Err(PromptError::LineTooLong),
                _ => line.push(byte),
            }
            if self.at_start && matches!(line[..], [0xff, 0xfe] | [0xfe, 0xff]) {
                return Err(PromptError::Utf16);
            }
        }
        if line.is_empty() {
            return Err(PromptError::EndOfInput);
        }
        Ok(line)
    }
}
