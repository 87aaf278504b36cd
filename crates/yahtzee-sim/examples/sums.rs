//! Asks the tally a question of one's own: how do the totals of five dice spread?

use yahtzee_sim::{Simulation, SimulationError};

fn main() -> Result<(), SimulationError> {
    let tally = Simulation::new(10_000_000, 7).run()?;
    for sum in 5..=30 {
        let percent = tally.percent(|roll| roll.sum() == sum);
        let bar = "#".repeat((5.0 * percent).round() as usize);
        println!("{sum:2} {percent:5.2}% {bar}");
    }
    Ok(())
}
