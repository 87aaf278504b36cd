//! The one timing loop.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use xshell::Shell;

/// Quick commands get more rounds, until their table has taken this long.
const LEAST_TIME: Duration = Duration::from_secs(3);
/// How often memory is read. A command that ends sooner gets no figure.
const INTERVAL: Duration = Duration::from_millis(100);

/// Times commands in turns, so that a change in the machine's load falls on them all.
pub(super) struct Timer {
    /// The commands run in this shell's folder, which is empty at first.
    pub(super) desk: Shell,
    pub(super) labs: PathBuf,
    /// Another build of `labs`, which runs each of our commands too.
    pub(super) beside: Option<PathBuf>,
    /// Each command runs at least this many times.
    pub(super) rounds: usize,
}

/// A command to time, which gets one row of a table.
pub(super) struct Trial {
    name: String,
    /// How many rolls, runs or students it gets through.
    count: u64,
    /// The program and its arguments. The word `labs` stands for the binary that is timed.
    words: Vec<String>,
    /// Says whether it did its job. At first, that is whether it succeeded.
    pub(super) is_right: Box<dyn Fn(&Output) -> bool>,
    /// Whether the first word that it prints is the seconds that it took, without starting up.
    pub(super) times_itself: bool,
}

/// What one trial has taken so far, with one binary.
#[derive(Clone, Default)]
struct Cost {
    seconds: Vec<f64>,
    kibibytes: Option<u64>,
}

impl Trial {
    /// Makes the trial of a `command`, whose words have spaces between them.
    pub(super) fn new(name: impl Into<String>, count: u64, command: &str) -> Self {
        Self::of_words(name, count, &command.split(' ').collect::<Vec<_>>())
    }

    /// Makes the trial of a command with a word, such as a path, that may have spaces in it.
    pub(super) fn of_words(name: impl Into<String>, count: u64, words: &[&str]) -> Self {
        Self {
            name: name.into(),
            count,
            words: words.iter().map(ToString::to_string).collect(),
            is_right: Box::new(|output| output.status.success()),
            times_itself: false,
        }
    }
}

impl Timer {
    /// Whether a peer is installed, going by a command that needs it. If not, this says so.
    pub(super) fn has_peer(&self, probe: &[&str]) -> bool {
        let works = self.desk.cmd(probe[0]).args(&probe[1..]).quiet().output().is_ok();
        if !works {
            println!("A peer is left out, since `{}` fails.\n", probe.join(" "));
        }
        works
    }

    /// Times the `trials`, and prints their table. `unit` names what they count, such as `rolls`.
    pub(super) fn compare(&self, title: &str, unit: &str, trials: &[Trial]) -> anyhow::Result<()> {
        println!("## {title}\n");
        let mut ours = vec![Cost::default(); trials.len()];
        let mut others = ours.clone();
        let start = Instant::now();
        let mut rounds = 0;
        while rounds < self.rounds || start.elapsed() < LEAST_TIME {
            for (index, trial) in trials.iter().enumerate() {
                self.run(trial, &self.labs, &mut ours[index])?;
                if let Some(beside) = &self.beside
                    && trial.words.iter().any(|word| word == "labs")
                {
                    self.run(trial, beside, &mut others[index])?;
                }
            }
            rounds += 1;
        }

        let [heading, rule] =
            if self.beside.is_some() { [" ÷ beside's |", "---:|"] } else { ["", ""] };
        println!("| | {unit} | time | each | ÷ first row's | MiB |{heading}");
        println!("|---|---:|---:|---:|---:|---:|{rule}");
        let first = median(&ours[0].seconds) / trials[0].count as f64;
        for ((trial, cost), other) in trials.iter().zip(&ours).zip(&others) {
            let time = median(&cost.seconds);
            let each = time / trial.count as f64;
            let memory =
                cost.kibibytes.map_or(String::new(), |size| format!("{:.1}", size as f64 / 1024.0));
            print!("| {} | {} | {} |", trial.name, trial.count, readable(time));
            print!(" {} | {:.3} | {memory} |", readable(each), each / first);
            if !other.seconds.is_empty() {
                print!(" {:.3} |", time / median(&other.seconds));
            }
            println!();
        }
        println!("\nRounds: {rounds}. Each time is the median.\n");
        Ok(())
    }

    /// Runs `trial` once with this binary for `labs`, and adds what it took to `cost`.
    fn run(&self, trial: &Trial, labs: &Path, cost: &mut Cost) -> anyhow::Result<()> {
        let mut words =
            trial.words.iter().map(|word| if word == "labs" { labs } else { Path::new(word) });
        let mut command = Command::new(words.next().context("a trial has no command")?);
        command.args(words).current_dir(self.desk.current_dir());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());

        let start = Instant::now();
        let child = command.spawn().with_context(|| format!("could not start {command:?}"))?;
        let process = child.id();
        let peak = &mut cost.kibibytes;
        let (output, elapsed) = std::thread::scope(|scope| {
            // Dropping the sender stops the watcher.
            let (_sender, receiver) = mpsc::channel::<()>();
            scope.spawn(move || {
                while receiver.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    *peak = Some(memory_of_family(process)).max(*peak);
                }
            });
            child.wait_with_output().map(|output| (output, start.elapsed()))
        })?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!((trial.is_right)(&output), "{command:?} went wrong:\n{printed:.2000}{errors}");
        if trial.times_itself {
            cost.seconds.push(printed.split(' ').next().unwrap_or_default().parse()?);
        } else {
            cost.seconds.push(elapsed.as_secs_f64());
        }
        Ok(())
    }
}

/// Gives the middle one of some times.
pub(super) fn median(seconds: &[f64]) -> f64 {
    let mut seconds = seconds.to_vec();
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

/// Adds up the peak resident memory of `process` and its living descendants, in KiB. Only Linux says.
fn memory_of_family(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or_default();
    let mut total = peak.trim_end_matches("kB").trim().parse().unwrap_or(0);
    for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
        let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        for child in children.split_whitespace().flat_map(str::parse) {
            total += memory_of_family(child);
        }
    }
    total
}

/// Writes `seconds` in a unit that suits them.
pub(super) fn readable(seconds: f64) -> String {
    for (unit, length) in [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)] {
        if seconds >= length {
            return format!("{:.2} {unit}", seconds / length);
        }
    }
    format!("{:.3} ns", seconds * 1e9)
}
