//! Times the simulation beside its peers, and prints the results as Markdown.

mod peers;
mod whole_run;

use xshell::{Shell, cmd};

use peers::{GENERATOR, JAVA, ONE_THREAD, PYTHON, RANDOM_RANGE, TWO_THREADS};

pub(crate) fn run(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "cargo build --release --bin labs --example rust-peers").run()?;
    let times = peers::measure(shell)?;
    let time = |name: &str| times.iter().find(|peer| peer.0 == name).and_then(|peer| peer.1);
    let ratio = |a: Option<f64>, b: Option<f64>| Some(a? / b?);
    let ours = time(ONE_THREAD);

    println!("| way of rolling | ns a roll | times ours |\n|---|---:|---:|");
    for &(name, nanoseconds) in &times {
        println!("| {name} | {} | {} |", figure(nanoseconds), figure(ratio(nanoseconds, ours)));
    }

    let python = PYTHON.iter().filter_map(|name| time(name)).min_by(f64::total_cmp);
    println!("\n| ratio | goal | measured | |\n|---|---:|---:|---|");
    at_least("`random_range` to ours", 2.5, ratio(time(RANDOM_RANGE), ours));
    at_least("the fastest Python to ours", 5.0, ratio(python, ours));
    at_least("Java to ours", 300.0, ratio(time(JAVA), ours));
    at_most("ours to the generator alone", 2.3, ratio(ours, time(GENERATOR)));
    at_least("one thread to two", 1.8, ratio(ours, time(TWO_THREADS)));
    at_most("`labs yahtzee` to `labs --version`", 3.0, Some(whole_run::start_up_ratio(shell)?));

    let [small, large] =
        ["1e7", "1e10"].map(|rolls| figure(whole_run::peak_mebibytes(shell, rolls)));
    println!("\nPeak memory in MiB: {small} at 10^7 rolls, {large} at 10^10.");
    Ok(())
}

fn at_least(name: &str, goal: f64, measured: Option<f64>) {
    goal_row(name, &format!("≥ {goal}"), measured, |measured| measured >= goal);
}

fn at_most(name: &str, goal: f64, measured: Option<f64>) {
    goal_row(name, &format!("≤ {goal}"), measured, |measured| measured <= goal);
}

fn goal_row(name: &str, goal: &str, measured: Option<f64>, is_met: impl Fn(f64) -> bool) {
    let verdict =
        measured.map_or("", |measured| if is_met(measured) { "met" } else { "**missed**" });
    println!("| {name} | {goal} | {} | {verdict} |", figure(measured));
}

fn figure(value: Option<f64>) -> String {
    value.map_or("not run".to_owned(), |value| format!("{value:.2}"))
}
