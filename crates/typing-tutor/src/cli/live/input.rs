//! Keys, resizes and signals, as one stream of actions.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use lab_cli::INTERRUPTED_STATUS;

/// How often to make sure that keys can still arrive, while none does.
const CHECK_EVERY: Duration = Duration::from_secs(1);

/// What the lesson is to do next.
#[derive(Debug, PartialEq)]
pub(super) enum Action {
    Type(char, Instant),
    EraseKey,
    EraseWord,
    Redraw,
    Stop { status: u8 },
}

/// The source of actions.
///
/// Keys are read on a thread of their own, since crossterm's read returns neither for a signal nor
/// when the terminal's window is closed.
pub(super) struct Input {
    sender: Sender<io::Result<Action>>,
    actions: Receiver<io::Result<Action>>,
    key_reader: Option<JoinHandle<()>>,
}

impl Input {
    /// Turns the signals that would end the process into [`Action::Stop`].
    pub(super) fn catch_signals() -> io::Result<Self> {
        let (sender, actions) = mpsc::channel();
        forward_signals(sender.clone())?;
        Ok(Self { sender, actions, key_reader: None })
    }

    /// Adds the keyboard to the stream.
    pub(super) fn start_reading_keys(&mut self) -> io::Result<()> {
        // crossterm notices resizes from its first call on, which must come before the first frame.
        event::poll(Duration::ZERO)?;
        let sender = self.sender.clone();
        self.key_reader = Some(thread::Builder::new().spawn(move || forward_keys(&sender))?);
        Ok(())
    }

    /// Waits for the next action.
    pub(super) fn next_action(&self) -> io::Result<Action> {
        loop {
            if let Some(action) = self.next_action_within(CHECK_EVERY)? {
                return Ok(action);
            }
        }
    }

    /// Waits for the next action, but no longer than `patience`.
    pub(super) fn next_action_within(&self, patience: Duration) -> io::Result<Option<Action>> {
        if let Ok(action) = self.actions.recv_timeout(patience) {
            return action.map(Some);
        }
        if !io::stdin().is_terminal()
            || self.key_reader.as_ref().is_some_and(JoinHandle::is_finished)
        {
            return Err(io::Error::other("its keys can no longer be read"));
        }
        Ok(None)
    }
}

/// Sends an action for each key and resize, until reading fails or the lesson is over.
fn forward_keys(sender: &Sender<io::Result<Action>>) {
    let ctrl_h_erases_word = is_ctrl_h_from_ctrl_backspace();
    loop {
        let action = match event::read() {
            Ok(Event::Key(key)) => action_of(key, Instant::now(), ctrl_h_erases_word),
            Ok(Event::Resize(..)) => Some(Action::Redraw),
            Ok(_) => None,
            Err(error) => {
                let _ = sender.send(Err(error));
                return;
            }
        };
        if let Some(action) = action
            && sender.send(Ok(action)).is_err()
        {
            return;
        }
    }
}

/// Says what a key does, if anything.
fn action_of(key: KeyEvent, time: Instant, ctrl_h_erases_word: bool) -> Option<Action> {
    const PLAIN: KeyModifiers = KeyModifiers::NONE;
    const CONTROL: KeyModifiers = KeyModifiers::CONTROL;
    // This is how Windows reports the key that gives `{` or `@` on many keyboards.
    const ALT_GR: KeyModifiers = CONTROL.union(KeyModifiers::ALT);

    if key.kind == KeyEventKind::Release {
        return None;
    }
    match (key.modifiers - KeyModifiers::SHIFT, key.code) {
        (CONTROL, KeyCode::Char('c' | 'C')) => Some(Action::Stop { status: INTERRUPTED_STATUS }),
        (_, KeyCode::Esc) | (CONTROL, KeyCode::Char('d')) => Some(Action::Stop { status: 0 }),
        (CONTROL, KeyCode::Char('h')) if ctrl_h_erases_word => Some(Action::EraseWord),
        (PLAIN, KeyCode::Backspace) | (CONTROL, KeyCode::Char('h')) => Some(Action::EraseKey),
        (_, KeyCode::Backspace) | (CONTROL, KeyCode::Char('w')) => Some(Action::EraseWord),
        (PLAIN, KeyCode::Enter) => Some(Action::Type(' ', time)),
        (PLAIN, KeyCode::Char(character)) => Some(Action::Type(character, time)),
        (ALT_GR, KeyCode::Char(character)) if cfg!(windows) => Some(Action::Type(character, time)),
        _ => None,
    }
}

/// Whether Ctrl-H means Ctrl-Backspace here, and not plain Backspace.
///
/// Most terminals send Delete for Backspace, and Ctrl-H for Ctrl-Backspace. A few send Ctrl-H for
/// Backspace. The terminal's "erase" setting, which `stty -a` shows, says which kind this is.
#[cfg(unix)]
fn is_ctrl_h_from_ctrl_backspace() -> bool {
    use rustix::termios::{SpecialCodeIndex, tcgetattr};
    const DELETE: u8 = 0x7f;

    tcgetattr(io::stdin())
        .is_ok_and(|settings| settings.special_codes[SpecialCodeIndex::VERASE] == DELETE)
}

/// Windows reports Ctrl-Backspace as what it is.
#[cfg(not(unix))]
fn is_ctrl_h_from_ctrl_backspace() -> bool {
    false
}

/// Sends [`Action::Stop`] for each signal that would otherwise end the process.
#[cfg(unix)]
fn forward_signals(sender: Sender<io::Result<Action>>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            // A shell reports a process that a signal ended as 128 plus the signal's number.
            let _ = sender.send(Ok(Action::Stop { status: 128 + signal as u8 }));
        }
    })?;
    Ok(())
}

#[cfg(not(unix))]
fn forward_signals(sender: Sender<io::Result<Action>>) -> io::Result<()> {
    // Ctrl-C arrives as a key, but Ctrl-Break comes this way.
    ctrlc::set_handler(move || {
        let _ = sender.send(Ok(Action::Stop { status: INTERRUPTED_STATUS }));
    })
    .map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_presses_of_printing_keys_are_typed() {
        let now = Instant::now();
        for (code, modifiers, expected) in [
            (KeyCode::Char('A'), KeyModifiers::SHIFT, Some(Action::Type('A', now))),
            (KeyCode::Enter, KeyModifiers::NONE, Some(Action::Type(' ', now))),
            (KeyCode::Backspace, KeyModifiers::SHIFT, Some(Action::EraseKey)),
            (KeyCode::Backspace, KeyModifiers::ALT, Some(Action::EraseWord)),
            (KeyCode::Backspace, KeyModifiers::CONTROL, Some(Action::EraseWord)),
            (KeyCode::Char('z'), KeyModifiers::CONTROL, None),
            (KeyCode::Left, KeyModifiers::NONE, None),
        ] {
            assert_eq!(action_of(KeyEvent::new(code, modifiers), now, false), expected);
        }

        let release =
            KeyEvent::new_with_kind(KeyCode::Char('a'), KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(action_of(release, now, false), None);
    }
}
