//! Times the simulation beside its peers, and prints the results as Markdown.

mod peers;
mod whole_run;

use peers::{PYTHON, SLICED, SLICED_TWO_THREADS, TALLY, TALLY_TWO_THREADS};
use xshell::{Shell, cmd};

pub(crate) fn run(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "cargo build --release --bin labs --example rust-peers").run()?;
    let times = peers::measure(shell)?;
    let time = |name: &str| times.iter().find(|peer| peer.0 == name).and_then(|peer| peer.1);
    let ratio = |a: Option<f64>, b: Option<f64>| figure(a.zip(b).map(|(a, b)| a / b), 2);
    let (sliced, tally) = (time(SLICED), time(TALLY));

    println!("| way of rolling | ns a roll | ÷ sliced's | ÷ the tally's |");
    println!("|---|---:|---:|---:|");
    for &(name, nanoseconds) in &times {
        let (to_sliced, to_tally) = (ratio(nanoseconds, sliced), ratio(nanoseconds, tally));
        println!("| {name} | {} | {to_sliced} | {to_tally} |", figure(nanoseconds, 3));
    }

    let python = PYTHON.iter().filter_map(|name| time(name)).min_by(f64::total_cmp);
    println!("\n| | sliced | tally |\n|---|---:|---:|");
    println!(
        "| times as fast as the fastest Python | {} | {} |",
        ratio(python, sliced),
        ratio(python, tally)
    );
    println!(
        "| times as fast on two threads as on one | {} | {} |",
        ratio(sliced, time(SLICED_TWO_THREADS)),
        ratio(tally, time(TALLY_TWO_THREADS))
    );
    for rolls in ["1e7", "1e10"] {
        let peak = |method| figure(whole_run::peak_mebibytes(shell, method, rolls), 1);
        println!("| peak MiB at {rolls} rolls | {} | {} |", peak("sliced"), peak("tally"));
    }

    let start_up = whole_run::start_up_ratio(shell)?;
    println!("\n`labs yahtzee` takes {start_up:.2} times as long as `labs --version`.");
    Ok(())
}

fn figure(value: Option<f64>, decimals: usize) -> String {
    value.map_or("not run".to_owned(), |value| format!("{value:.decimals$}"))
}
