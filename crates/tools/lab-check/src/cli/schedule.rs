//! Sharing the machine among the submissions.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{io, panic, thread};

use indicatif::{ProgressBar, ProgressStyle};

use crate::error::CheckError;

/// Counts the cores that may be used.
pub(super) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Judges `submissions`, `at_once` at a time, and keeps their order.
///
/// Each thread has a worker of its own, which is dropped before this returns. A submission that
/// was starved of the processor gets one more try, alone, after all the others.
pub(super) fn judge_all<Input: Sync, Worker, Output: Send>(
    submissions: &[Input],
    at_once: usize,
    new_worker: impl Fn() -> Worker + Sync,
    judge: impl Fn(&Input, &Worker) -> Result<Output, CheckError> + Sync,
) -> anyhow::Result<Vec<Result<Output, CheckError>>> {
    let bar = progress_bar(submissions.len())?;
    let next = AtomicUsize::new(0);
    let mut numbered = on_threads(at_once.min(submissions.len()), || {
        let worker = new_worker();
        let mut numbered = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(submission) = submissions.get(index) else { return numbered };
            let outcome = judge(submission, &worker);
            if !is_starved(&outcome) {
                bar.inc(1);
            }
            numbered.push((index, outcome));
        }
    })?;
    numbered.sort_by_key(|(index, _)| *index);

    let mut outcomes = Vec::new();
    for (index, mut outcome) in numbered {
        if is_starved(&outcome) {
            outcome = judge(&submissions[index], &new_worker());
            bar.inc(1);
        }
        outcomes.push(outcome);
    }
    bar.finish_and_clear();
    Ok(outcomes)
}

/// Calls `work` on each of `count` threads, and gathers all that they return.
fn on_threads<T: Send>(count: usize, work: impl Fn() -> Vec<T> + Sync) -> io::Result<Vec<T>> {
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for _ in 0..count {
            threads.push(thread::Builder::new().spawn_scoped(scope, &work)?);
        }
        let mut gathered = Vec::new();
        for thread in threads {
            gathered.extend(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        Ok(gathered)
    })
}

/// Whether other work kept the submission from the processor.
fn is_starved<Output>(outcome: &Result<Output, CheckError>) -> bool {
    matches!(outcome, Err(CheckError::Starved))
}

/// Shows a bar for `count` submissions, unless there is only one.
fn progress_bar(count: usize) -> anyhow::Result<ProgressBar> {
    if count == 1 {
        return Ok(ProgressBar::hidden());
    }
    let style = ProgressStyle::with_template("{bar:30} {pos} of {len}  {eta} left")?;
    let bar = ProgressBar::new(count as u64).with_style(style);
    bar.tick();
    Ok(bar)
}

#[test]
fn a_starved_submission_gets_one_more_try_after_the_others() {
    let tries = std::sync::Mutex::new(Vec::new());
    let judge = |&name: &&'static str, (): &()| {
        let mut tries = tries.lock().unwrap();
        let is_first_try = !tries.contains(&name);
        tries.push(name);
        match name {
            "starved once" if is_first_try => Err(CheckError::Starved),
            "always starved" => Err(CheckError::Starved),
            _ => Ok(name),
        }
    };
    let outcomes = judge_all(&["starved once", "always starved", "fed"], 3, || (), judge).unwrap();
    assert!(matches!(outcomes[..], [Ok("starved once"), Err(CheckError::Starved), Ok("fed")]));
    assert_eq!(tries.into_inner().unwrap()[3..], ["starved once", "always starved"]);
}
