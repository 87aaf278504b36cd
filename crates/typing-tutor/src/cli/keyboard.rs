//! Standard input, read in a way that Ctrl-C can cut short.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::Context;

use crate::PromptError;

/// Standard input. After Ctrl-C, a read fails with an error that [`is_ctrl_c`] knows.
///
/// A read that has begun cannot be called off, so another thread makes it, and this one waits for
/// whichever comes first: the bytes, or Ctrl-C.
pub(super) struct Keyboard {
    /// Asks the other thread to read up to this many bytes. It reads nothing until it is asked.
    requests: Sender<usize>,
    /// Brings the bytes that were read, or the error for Ctrl-C.
    replies: Receiver<io::Result<Vec<u8>>>,
}

#[derive(Debug, thiserror::Error)]
#[error("Ctrl-C was pressed")]
struct CtrlC;

impl Keyboard {
    /// Starts to catch Ctrl-C.
    pub(super) fn open() -> anyhow::Result<Self> {
        let (requests, requested_sizes) = mpsc::channel();
        let (reply, replies) = mpsc::channel();

        // A send fails only once the lesson is over, when nobody needs the reply.
        let interrupt = reply.clone();
        ctrlc::set_handler(move || {
            let _ = interrupt.send(Err(io::Error::other(CtrlC)));
        })
        .context("could not listen for Ctrl-C")?;
        thread::Builder::new()
            .spawn(move || {
                for size in requested_sizes {
                    let _ = reply.send(read_stdin(size));
                }
            })
            .context("could not start to read the input")?;
        Ok(Self { requests, replies })
    }
}

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.requests.send(buffer.len()).map_err(io::Error::other)?;
        let bytes = self.replies.recv().map_err(io::Error::other)??;
        bytes.as_slice().read(buffer)
    }
}

/// Whether it was Ctrl-C that ended a dialogue.
pub(super) fn is_ctrl_c(error: &PromptError) -> bool {
    match error {
        PromptError::Read(cause) => cause.get_ref().is_some_and(|cause| cause.is::<CtrlC>()),
        _ => false,
    }
}

/// Waits for some input, and returns up to `most_bytes` of it.
fn read_stdin(most_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; most_bytes];
    let count = io::stdin().read(&mut bytes)?;
    bytes.truncate(count);
    Ok(bytes)
}
