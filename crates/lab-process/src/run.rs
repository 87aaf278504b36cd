//! One run of a program: type a line, then collect output until it waits, ends or passes a limit.

use std::io;
use std::process::{Command, ExitStatus};
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::activity::Activity;
use crate::error::ProcessError;
use crate::group::Group;
use crate::interrupt::check_interrupt;
use crate::launch::Connection;
use crate::link::{Link, OUTPUT_LIMIT};
use crate::procfs::Watcher;
use crate::quiet::KnownReplies;
use crate::reply::{Oddity, Reply, State};
use crate::{output, pipes};

const SHORTEST_NAP: Duration = Duration::from_micros(20);
const LONGEST_NAP: Duration = Duration::from_millis(2);

/// One run of a program. Dropping it ends the program and all that it started.
pub struct Run {
    group: Group,
    link: Box<dyn Link>,
    watcher: Option<Watcher>,
    /// Without these, silence is never taken for waiting.
    known: Option<Rc<KnownReplies>>,
    limit: Duration,
    status: Option<ExitStatus>,
}

impl Run {
    pub(crate) fn start(
        command: Command,
        connection: Connection,
        limit: Duration,
        known: Option<Rc<KnownReplies>>,
    ) -> io::Result<Self> {
        let (group, link, watcher) = match connection {
            #[cfg(unix)]
            Connection::Watched | Connection::Quiet => {
                let (group, link, watcher) = crate::terminal::spawn(command)?;
                (group, link, watcher.filter(|_| connection == Connection::Watched))
            }
            _ => pipes::spawn(command).map(|(group, link)| (group, link, None))?,
        };
        Ok(Self { group, link, watcher, known, limit, status: None })
    }

    /// Types `line`, if there is one, and collects what is printed until the program stops.
    pub fn reply_to(&mut self, line: Option<&str>) -> Result<Reply, ProcessError> {
        if let Some(line) = line {
            if let Some(watcher) = &mut self.watcher {
                watcher.expect_to_read(line.len() + 1);
            }
            self.link.write(&format!("{line}\n"));
        }
        let mut bytes = Vec::new();
        let state = self.collect(line, &mut bytes)?;
        let mut oddities = Vec::new();
        if state != State::Waiting {
            let was_running = self.group.kill();
            if state == State::Ended {
                oddities.extend(was_running.then_some(Oddity::LeftAChild));
                self.link.read_rest(&mut bytes);
            }
        }
        if state == State::Flooded {
            bytes.truncate(4096);
        } else {
            oddities.extend(output::oddities(&bytes));
        }
        let text = self.text(line, &bytes);
        let crash = self.status.and_then(|status| output::crash(status, &text));
        Ok(Reply { text, state: crash.map_or(state, State::Crashed), oddities })
    }

    pub(crate) fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    fn collect(&mut self, typed: Option<&str>, bytes: &mut Vec<u8>) -> Result<State, ProcessError> {
        let start = Instant::now();
        let mut last_output = start;
        let mut nap = SHORTEST_NAP;
        // How long a silence would mean waiting, for the output so far.
        let mut patience = None;
        loop {
            check_interrupt()?;
            let before = bytes.len();
            self.link.read(bytes, nap);
            if bytes.len() > OUTPUT_LIMIT {
                return Ok(State::Flooded);
            } else if bytes.len() > before {
                (last_output, nap, patience) = (Instant::now(), SHORTEST_NAP, None);
            } else {
                nap = LONGEST_NAP.min(2 * nap);
            }

            let activity = self.watcher.as_mut().map_or(Activity::Unknown, Watcher::activity);
            if activity == Activity::Reading {
                self.link.read(bytes, Duration::ZERO);
                return Ok(State::Waiting);
            }
            self.status = self.group.status();
            if self.status.is_some() {
                return Ok(State::Ended);
            }
            if let (Activity::Unknown, Some(known)) = (activity, &self.known) {
                let text = || self.text(typed, bytes);
                let patience =
                    patience.get_or_insert_with(|| known.patience(typed, &text(), self.limit));
                if last_output.elapsed() >= *patience {
                    known.learn(typed, &text());
                    return Ok(State::Waiting);
                }
                // Output that came in time gets its full quiet time.
                if last_output - start < self.limit {
                    continue;
                }
            }
            if start.elapsed() > self.limit {
                return Ok(State::Hung(self.limit));
            }
        }
    }

    fn text(&self, typed: Option<&str>, bytes: &[u8]) -> String {
        output::clean(bytes, typed.filter(|_| self.link.echoes()))
    }
}
