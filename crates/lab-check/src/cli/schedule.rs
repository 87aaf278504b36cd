//! Sharing the machine among the submissions.

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::error::CheckError;

/// Judges `submissions`, `jobs` at a time or one for each core, and keeps their order.
///
/// One that was starved of the processor gets one more try, alone, after all the others.
pub(super) fn judge_all<Submitted: Sync, Judged: Send>(
    submissions: &[Submitted],
    jobs: Option<usize>,
    judge: impl Fn(&Submitted) -> Result<Judged, CheckError> + Sync,
) -> anyhow::Result<Vec<Result<Judged, CheckError>>> {
    let bar = progress_bar(submissions.len())?;
    let first_try = |submission| {
        let outcome = judge(submission);
        if !is_starved(&outcome) {
            bar.inc(1);
        }
        outcome
    };
    // To rayon, 0 threads means one for each core.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.unwrap_or(0)).build()?;
    let mut outcomes: Vec<_> =
        pool.install(|| submissions.par_iter().with_max_len(1).map(first_try).collect());

    for (submission, outcome) in submissions.iter().zip(&mut outcomes) {
        if is_starved(outcome) {
            *outcome = judge(submission);
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    Ok(outcomes)
}

fn is_starved<Judged>(outcome: &Result<Judged, CheckError>) -> bool {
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
    let judge = |&name: &&'static str| {
        let mut tries = tries.lock().unwrap();
        let is_first_try = !tries.contains(&name);
        tries.push(name);
        match name {
            "starved once" if is_first_try => Err(CheckError::Starved),
            "always starved" => Err(CheckError::Starved),
            _ => Ok(name),
        }
    };
    let outcomes = judge_all(&["starved once", "always starved", "fed"], Some(3), judge).unwrap();
    assert!(matches!(outcomes[..], [Ok("starved once"), Err(CheckError::Starved), Ok("fed")]));
    assert_eq!(tries.into_inner().unwrap()[3..], ["starved once", "always starved"]);
}
