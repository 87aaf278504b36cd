//! One run of a program: type a line, then collect output until it waits, ends or passes a limit.

use std::io;
use std::process::ExitStatus;
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::group::Group;
use super::procfs::Watcher;
use super::quiet::Habits;
use super::{Connection, INTERRUPTED, LEFT_A_CHILD, Launch, Runner, output, pipes};
use crate::conversation::{Exchange, Pace, Reply, State};

pub(super) const OUTPUT_LIMIT: usize = 1 << 20;
const SHORTEST_NAP: Duration = Duration::from_micros(20);
const LONGEST_NAP: Duration = Duration::from_millis(2);

/// Our end of a program's standard streams.
pub(super) trait Link {
    /// Waits up to `patience` for output, then appends all there is, stopping past the limit.
    fn read(&mut self, output: &mut Vec<u8>, patience: Duration);

    /// Appends what a program that has ended left unread.
    fn read_rest(&mut self, output: &mut Vec<u8>);

    /// A program that has stopped reading is noticed by its reply, so errors do not matter.
    fn write(&mut self, line: &str);

    /// Whether typed lines come back with the output.
    fn echoes(&self) -> bool;
}

/// What the system can tell about a running program.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(super) enum Activity {
    /// It has taken our last line, and is blocked reading the next.
    Reading,
    Busy,
    /// Only its silence can tell.
    Unknown,
}

pub(super) struct Running<'a> {
    runner: &'a Runner,
    group: Group,
    link: Box<dyn Link>,
    watcher: Option<Watcher>,
    /// Without these, silence is never taken for waiting.
    habits: Option<Rc<Habits>>,
    limit: Duration,
    status: Option<ExitStatus>,
}

impl<'a> Running<'a> {
    pub(super) fn start(
        runner: &'a Runner,
        launch: &Launch,
        connection: Connection,
        pace: Pace,
        habits: Option<Rc<Habits>>,
    ) -> io::Result<Self> {
        if INTERRUPTED.load(Relaxed) {
            return Err(io::Error::other("stopped by Ctrl-C"));
        }
        let command = runner.command(launch);
        let (group, link, watcher) = match connection {
            #[cfg(unix)]
            Connection::Watched | Connection::Quiet => {
                let (group, link, watcher) = super::terminal::spawn(command)?;
                (group, link, watcher.filter(|_| connection == Connection::Watched))
            }
            _ => pipes::spawn(command).map(|(group, link)| (group, link, None))?,
        };
        Ok(Self { runner, group, link, watcher, habits, limit: runner.limit(pace), status: None })
    }

    pub(super) fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    fn collect(&mut self, typed: Option<&str>, bytes: &mut Vec<u8>) -> State {
        let start = Instant::now();
        let mut last_output = start;
        let mut nap = SHORTEST_NAP;
        // How long a silence would mean waiting, for the output so far.
        let mut patience = None;
        loop {
            let before = bytes.len();
            self.link.read(bytes, nap);
            if bytes.len() > OUTPUT_LIMIT {
                return State::Flooded;
            } else if bytes.len() > before {
                (last_output, nap, patience) = (Instant::now(), SHORTEST_NAP, None);
            } else {
                nap = LONGEST_NAP.min(2 * nap);
            }

            let activity = self.watcher.as_mut().map_or(Activity::Unknown, Watcher::activity);
            if activity == Activity::Reading {
                self.link.read(bytes, Duration::ZERO);
                return State::Waiting;
            }
            self.status = self.group.status();
            if self.status.is_some() || INTERRUPTED.load(Relaxed) {
                if self.group.kill() && self.status.is_some() {
                    self.runner.note(LEFT_A_CHILD);
                }
                self.link.read_rest(bytes);
                return State::Ended;
            }
            if let (Activity::Unknown, Some(habits)) = (activity, &self.habits) {
                let text = || self.text(typed, bytes);
                let patience =
                    patience.get_or_insert_with(|| habits.patience(typed, &text(), self.limit));
                if last_output.elapsed() >= *patience {
                    habits.learn(typed, &text());
                    return State::Waiting;
                }
                // Output that came in time gets its full quiet time.
                if last_output - start < self.limit {
                    continue;
                }
            }
            if start.elapsed() > self.limit {
                return State::Hung(self.limit);
            }
        }
    }

    fn text(&self, typed: Option<&str>, bytes: &[u8]) -> String {
        output::clean(bytes, typed.filter(|_| self.link.echoes()))
    }
}

impl Exchange for Running<'_> {
    fn reply_to(&mut self, line: Option<&str>) -> Reply {
        if let Some(line) = line {
            if let Some(watcher) = &mut self.watcher {
                watcher.expect_to_read(line.len() + 1);
            }
            self.link.write(&format!("{line}\n"));
        }
        let mut bytes = Vec::new();
        let state = self.collect(line, &mut bytes);
        if state != State::Waiting {
            self.group.kill();
        }
        if state == State::Flooded {
            bytes.truncate(4096);
        } else {
            output::oddities(&bytes).for_each(|note| self.runner.note(note));
        }
        let text = self.text(line, &bytes);
        let crash = self.status.and_then(|status| output::crash(status, &text));
        Reply { text, state: crash.map_or(state, State::Crashed) }
    }
}
