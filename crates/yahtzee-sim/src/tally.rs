use dice_core::Roll;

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
    /// How many rolls were made.
    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// How many of the rolls pass `test`, which is called once for each of the 7,776 outcomes.
    pub fn count(&self, mut test: impl FnMut(Roll) -> bool) -> u64 {
        let mut passed = 0;
        for (roll, count) in self.iter() {
            if test(roll) {
                passed += count;
            }
        }
        passed
    }

    /// The percentage of the rolls that pass `test`, or NaN if none were made.
    pub fn percent(&self, test: impl FnMut(Roll) -> bool) -> f64 {
        100.0 * self.count(test) as f64 / self.total() as f64
    }

    /// Lists every possible roll in order, with how often it came up.
    pub fn iter(&self) -> impl Iterator<Item = (Roll, u64)> {
        Roll::all().zip(self.counts.iter().copied())
    }

    /// Adds `counts`, which are in the order of [`Roll::all`]. Any past the last roll are ignored.
    pub(crate) fn add_counts(&mut self, counts: &[impl Into<u64> + Copy]) {
        for (total, &count) in self.counts.iter_mut().zip(counts) {
            *total += count.into();
        }
    }

    /// Returns this tally with the rolls of `other` added.
    pub(crate) fn merge(mut self, other: &Self) -> Self {
        self.add_counts(&other.counts);
        self
    }
}

impl Default for Tally {
    fn default() -> Self {
        Self { counts: vec![0; Roll::COUNT] }
    }
}
