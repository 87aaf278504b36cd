use dice_core::Roll;

use crate::draws::DrawCounts;

/// How often each roll came up. The default is a tally of no rolls.
///
/// ```
/// let tally = yahtzee_sim::Simulation::new(1000, 7).run()?;
/// assert_eq!(tally.count(|roll| roll.sum() >= 5), 1000);
/// # Ok::<(), yahtzee_sim::SimulationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// In the order of [`Roll::all`].
    counts: Vec<u64>,
}

impl Tally {
    /// How many rolls were made, whatever they showed.
    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// How many of the rolls pass `test`, which is called once for each of the 7,776 outcomes.
    ///
    /// ```
    /// use yahtzee_sim::{Roll, Simulation};
    ///
    /// let tally = Simulation::new(1_000_000, 7).run()?;
    /// assert_eq!(tally.count(Roll::is_yahtzee), 769);
    /// println!("{} rolls had two sixes", tally.count(|roll| roll.count(6) == 2));
    /// # Ok::<(), yahtzee_sim::SimulationError>(())
    /// ```
    pub fn count(&self, mut test: impl FnMut(Roll) -> bool) -> u64 {
        let mut passed = 0;
        for (roll, count) in self.iter() {
            if test(roll) {
                passed += count;
            }
        }
        passed
    }

    /// The percentage of the rolls that pass `test`, from 0 to 100, or NaN if none were made.
    ///
    /// ```
    /// let tally = yahtzee_sim::Simulation::new(1_000_000, 7).run()?;
    /// let percent = tally.percent(|roll| roll.is_full_house());
    /// assert_eq!(format!("{percent:.1}%"), "3.9%");
    /// # Ok::<(), yahtzee_sim::SimulationError>(())
    /// ```
    pub fn percent(&self, test: impl FnMut(Roll) -> bool) -> f64 {
        100.0 * self.count(test) as f64 / self.total() as f64
    }

    /// Lists every possible roll in order, with how often it came up.
    ///
    /// ```
    /// let tally = yahtzee_sim::Simulation::new(1000, 7).run()?;
    /// let mut pips = 0;
    /// for (roll, count) in tally.iter() {
    ///     pips += u64::from(roll.sum()) * count;
    /// }
    /// assert!((17_000..18_000).contains(&pips));
    /// # Ok::<(), yahtzee_sim::SimulationError>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Roll, u64)> {
        Roll::all().zip(self.counts.iter().copied())
    }

    /// Adds the rolls of a batch.
    pub(crate) fn add(&mut self, batch: &DrawCounts) {
        for (total, &count) in self.counts.iter_mut().zip(batch.of_rolls()) {
            *total += u64::from(count);
        }
    }
}

impl Default for Tally {
    fn default() -> Self {
        Self { counts: vec![0; Roll::COUNT] }
    }
}
