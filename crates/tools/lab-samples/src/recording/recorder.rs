//! Playing each input, and again until it is clear whether its replies change.

use std::time::{Duration, Instant};

use lab_dialogue::{ProcessError, Program, Subject};
use lab_file::MOST_RUNS;

use crate::recording::draft::{Draft, Header};
use crate::recording::launch::{Launch, RecordError, Typist, User};
use crate::recording::script::Script;

/// The launches that are made in all to see whether the solution is random. A coin shows by then.
const LAUNCHES_TO_SEE_CHANGE: usize = 24;
/// How often a random run is launched, time allowing.
const LAUNCHES_OF_RANDOM_RUN: usize = 200;
/// How long all of those launches may take.
const TIME_FOR_RANDOM_RUNS: Duration = Duration::from_secs(40);
/// After this many launches that are all alike, the solution may be seeded from the clock.
const MOST_REPEATS: usize = 12;

/// The runs of one solution that have been played so far.
pub struct Recorder<'a> {
    subject: Subject<'a>,
    /// The launches of each run.
    runs: Vec<Vec<Launch>>,
    warnings: Vec<String>,
}

impl<'a> Recorder<'a> {
    /// Starts with no runs.
    pub fn new(solution: &'a dyn Program) -> Self {
        Self { subject: Subject::new(solution, None), runs: Vec::new(), warnings: Vec::new() }
    }

    /// Plays a run in which these `lines` are typed.
    pub fn add_lines(&mut self, lines: &[String]) -> Result<(), RecordError> {
        let mut typist = Typist(lines.iter());
        self.runs.push(vec![Launch::play(&self.subject, &mut typist)?]);
        if let Some(line) = typist.0.find(|line| !line.trim().is_empty()) {
            self.warnings
                .push(format!("run {} ended before «{line}» could be typed", self.runs.len()));
        }
        Ok(())
    }

    /// Plays runs for as long as the `user` types something in them. One that crashes is dropped.
    pub fn add_from(&mut self, user: &mut dyn User) -> Result<(), RecordError> {
        while self.runs.len() < MOST_RUNS {
            user.show(&format!("\n--- Run {} ---\n", self.runs.len() + 1));
            let mut counted = Counted { user: &mut *user, lines: 0 };
            let launch = match Launch::play(&self.subject, &mut counted) {
                Err(RecordError::Solution(fault)) if counted.lines > 0 => {
                    user.show(&format!("\nThis run is left out: {fault}\n"));
                    continue;
                }
                outcome => outcome?,
            };
            let is_last = launch.lines().is_empty();
            // A solution that reads nothing has just the one run.
            if !is_last || (self.runs.is_empty() && launch.inputs.is_empty() && launch.has_ended) {
                self.runs.push(vec![launch]);
            }
            if is_last {
                break;
            }
        }
        Ok(())
    }

    /// Plays the runs again to see what changes, and proposes their lab file.
    pub fn finish(mut self, header: &Header<'_>) -> Result<Draft, RecordError> {
        if self.runs.is_empty() {
            return Err(RecordError::Solution(
                "nothing was typed, so there is no run to record".to_owned(),
            ));
        }
        self.subject.let_the_clock_tick()?;
        for _ in 0..LAUNCHES_TO_SEE_CHANGE.div_ceil(self.runs.len()) {
            self.replay(|_| true)?;
        }
        if self.runs.iter().any(|launches| has_changed(launches)) {
            self.sample_random_runs()?;
        }
        let scripts: Vec<Script> =
            self.runs.iter().map(|launches| Script::merge(launches)).collect();
        Draft::new(&scripts, header, self.warnings)
    }

    /// Launches the runs that change until their outcomes and ranges can be told.
    fn sample_random_runs(&mut self) -> Result<(), RecordError> {
        let start = Instant::now();
        // In a random solution, a run may have looked steady by chance.
        let needs_more = |launches: &[Launch]| {
            launches.len()
                < if has_changed(launches) {
                    LAUNCHES_OF_RANDOM_RUN
                } else {
                    LAUNCHES_TO_SEE_CHANGE
                }
        };
        while self.runs.iter().any(|launches| needs_more(launches))
            && start.elapsed() < TIME_FOR_RANDOM_RUNS
        {
            self.replay(needs_more)?;
            let is_stuck = |launches: &Vec<Launch>| {
                launches.len().is_multiple_of(MOST_REPEATS)
                    && !has_changed(&launches[launches.len() - MOST_REPEATS..])
            };
            if self.runs.iter().filter(|launches| has_changed(launches)).all(is_stuck) {
                self.subject.let_the_clock_tick()?;
            }
        }
        Ok(())
    }

    /// Launches each run once more, if it is `wanted`.
    fn replay(&mut self, wanted: impl Fn(&[Launch]) -> bool) -> Result<(), RecordError> {
        for launches in self.runs.iter_mut().filter(|launches| wanted(launches)) {
            let lines = launches[0].lines();
            launches.push(Launch::play(&self.subject, &mut Typist(lines.iter()))?);
        }
        Ok(())
    }
}

/// A user whose lines are counted.
struct Counted<'a> {
    user: &'a mut dyn User,
    lines: usize,
}

impl User for Counted<'_> {
    fn show(&mut self, text: &str) {
        self.user.show(text);
    }

    fn next_line(&mut self) -> Result<Option<String>, ProcessError> {
        let line = self.user.next_line()?;
        self.lines += usize::from(line.is_some());
        Ok(line)
    }
}

/// Whether any two of `launches` differ.
fn has_changed(launches: &[Launch]) -> bool {
    launches.iter().any(|launch| *launch != launches[0])
}
