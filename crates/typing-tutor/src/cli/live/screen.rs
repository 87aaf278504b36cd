//! The terminal, borrowed for a lesson and given back however that ends.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::{env, panic};

use crossterm::cursor::MoveTo;
use crossterm::style::{Attribute, ContentStyle, PrintStyledContent, SetAttribute, Stylize};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::frame::{Frame, Size, SpanKind};
use super::word::KeyState;

/// What is assumed of a terminal that does not know its size.
const USUAL_SIZE: Size = Size { columns: 80, rows: 24 };

/// Whether the terminal has been changed, and is still to be restored.
static IS_BORROWED: AtomicBool = AtomicBool::new(false);

/// A blank screen whose keys are read one by one. Dropping it brings back the usual one.
pub(super) struct Screen {
    has_colour: bool,
}

impl Screen {
    /// Takes over the terminal.
    pub(super) fn open() -> io::Result<Self> {
        // Restore the terminal before a panic's message is printed. If that were left to `drop`,
        // the message would go on the lesson's screen, and vanish with it.
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            print_panic(panic);
        }));

        terminal::enable_raw_mode()?;
        IS_BORROWED.store(true, SeqCst);
        let screen =
            Self { has_colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) };
        execute!(io::stdout(), EnterAlternateScreen)?;
        Ok(screen)
    }

    /// Replaces what is on the screen with `frame`.
    pub(super) fn show(&self, frame: &Frame) -> io::Result<()> {
        // One write, and no clearing of what is about to be drawn again, or it would flicker.
        let mut out = io::BufWriter::with_capacity(64 * 1024, io::stdout().lock());
        for (number, row) in (0..).zip(&frame.rows) {
            queue!(out, MoveTo(0, number))?;
            for span in row {
                queue!(out, PrintStyledContent(self.style(span.kind).apply(&span.text)))?;
            }
            queue!(out, Clear(ClearType::UntilNewLine))?;
        }
        queue!(
            out,
            Clear(ClearType::FromCursorDown),
            MoveTo(frame.cursor.column, frame.cursor.row)
        )?;
        out.flush()
    }

    /// Picks styles that differ in more than colour.
    fn style(&self, kind: SpanKind) -> ContentStyle {
        let plain = ContentStyle::new();
        match kind {
            SpanKind::Keys(KeyState::Waiting) => plain,
            SpanKind::Caption => plain.dim(),
            SpanKind::Keys(KeyState::Right) if self.has_colour => plain.dark_green().bold(),
            SpanKind::Keys(KeyState::Right) => plain.bold(),
            SpanKind::Keys(KeyState::Wrong) if self.has_colour => plain.dark_red().reverse(),
            SpanKind::Keys(KeyState::Wrong) => plain.reverse(),
            SpanKind::Keys(KeyState::Unfinished) => plain.underlined(),
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Asks the terminal how big it is now.
pub(super) fn size() -> io::Result<Size> {
    match terminal::size()? {
        (0, _) | (_, 0) => Ok(USUAL_SIZE),
        (columns, rows) => Ok(Size { columns, rows }),
    }
}

/// Gives the terminal back, unless that was done already.
fn restore() {
    if IS_BORROWED.swap(false, SeqCst) {
        // These fail only if the terminal is gone, and then there is nothing to restore.
        let _ = execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::Read;

    use rustix::termios::tcgetattr;

    use super::*;

    /// Runs itself again on a terminal of its own, and panics there.
    #[test]
    fn a_panic_is_shown_on_the_restored_terminal() {
        const IS_RERUN: &str = "TYPING_TUTOR_TEST_IS_RERUN";
        if env::var_os(IS_RERUN).is_some() {
            let _screen = Screen::open().unwrap();
            panic!("on purpose");
        }
        let (mut terminal, device) = pty_process::blocking::open().unwrap();
        let modes = tcgetattr(&terminal).unwrap().local_modes;
        let mut child = pty_process::blocking::Command::new(env::current_exe().unwrap())
            .args(["--no-capture", "--exact", std::thread::current().name().unwrap()])
            .env(IS_RERUN, "yes")
            .spawn(device)
            .unwrap();
        let mut output = Vec::new();
        // A terminal's output ends with an error, which can overtake the last bytes. So read twice.
        let _ = terminal.read_to_end(&mut output);
        child.wait().unwrap();
        let _ = terminal.read_to_end(&mut output);

        let output = String::from_utf8(output).unwrap();
        let (_, usual_screen) = output.rsplit_once("\x1b[?1049l").unwrap();
        assert!(usual_screen.contains("on purpose\r\n"), "{output:?}");
        assert_eq!(tcgetattr(&terminal).unwrap().local_modes, modes);
    }
}
