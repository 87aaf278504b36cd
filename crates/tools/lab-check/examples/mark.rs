//! A marking scheme of one's own: `mark LAB PATH` gives a mark out of 100.

use lab_check::{Options, Status, Submission, check};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [lab, path] = &arguments[..] else {
        return Err("expected a lab and a path, such as: twisty Twisty.java".into());
    };
    let report = check(lab.parse()?, &Submission::Path(path.into()), &Options::default())?;
    println!("{}", 100 * report.count(Status::Pass) / report.checks.len());
    Ok(())
}
