//! The figures of several runs: their means, their spread, and whether more runs are needed.

use std::f64::consts::TAU;

use dice_core::Category;

use crate::yahtzee::experiment::Experiment;
use crate::yahtzee::figures::Figures;
use crate::yahtzee::odds;

/// Chance takes a mean this many standard errors out less than 4 times in 10^9.
pub(crate) const TOLERANCE: f64 = 6.0;
/// Past this many, more runs are made. "Exactly four" is only 5.5 out in a single run.
const SUSPICIOUS: f64 = 3.0;
/// How many runs are made at least, unless the figures are plainly right.
const RUNS_IN_DOUBT: usize = 4;
const MOST_RUNS: usize = 16;
/// Short runs are made until they add up to a million rolls, or there are this many.
const MOST_SHORT_RUNS: usize = 32;
/// A rule for a full house is ruled out when its figure is this many standard errors away.
const RULED_OUT: f64 = 4.5;
/// A category that comes up less often than this in a run is too skewed to show the spread.
const FEWEST_HITS_FOR_SPREAD: f64 = 100.0;
/// How rarely chance alone may make all the runs alike.
const ALIKE_BY_CHANCE: f64 = 1e-7;
const MOST_REPEATS: f64 = 8.0;
/// How rarely chance alone may make the spread too wide, each time that it is measured.
const WIDE_BY_CHANCE: f64 = 1e-8;
/// The most that the categories' overlap can multiply a sum of their variances by.
const OVERLAP: f64 = 1.75;
/// The square of half a last digit, in usual errors: `(1/4) / (1/3)` at most.
const MOST_FROM_ROUNDING: f64 = 0.75;

/// The figures of one or more runs, no two of them the same.
pub(crate) struct Sample {
    runs: Vec<Figures>,
    pub(crate) experiment: Experiment,
}

/// The mean of one category's figures.
#[derive(Clone, Copy)]
pub(crate) struct Mean {
    pub(crate) value: f64,
    /// What a 1 in the last printed place is worth.
    pub(crate) last_digit: f64,
    /// Its standard error, as a multiple of that of one correct run.
    pub(crate) noise: f64,
    pub(crate) experiment: Experiment,
}

/// How widely the figures vary from run to run. The number is a multiple of the usual spread.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spread {
    Usual,
    Undecided(f64),
    TooWide(f64),
}

/// How far the figures lie from their means, summed over all runs and categories.
#[derive(Default)]
struct Scatter {
    /// The sum of the squared distances, each measured in usual errors.
    squares: f64,
    /// What that sum averages for a correct program. With enough digits printed, it is `degrees`.
    expected: f64,
    /// The degrees of freedom.
    degrees: f64,
    /// How much of `squares` is put down to the last printed digit.
    rounding: f64,
}

impl Scatter {
    /// Whether a correct program would hardly ever scatter so widely.
    fn is_beyond_chance(&self) -> bool {
        // Chernoff's bound on the chance that a chi-squared sum is `ratio` times its mean.
        let ratio = (self.squares - self.rounding) / (OVERLAP * self.degrees);
        let chance = (ratio * (1.0 - ratio).exp()).powf(self.degrees / 2.0);
        ratio > 1.0 && chance < WIDE_BY_CHANCE
    }
}

impl Mean {
    /// Gives how far off it may be. A whole last digit is allowed, as some programs do not round.
    pub(crate) fn margin(self, exact: f64, standard_errors: f64) -> f64 {
        let by_chance = standard_errors * self.experiment.standard_error(exact) * self.noise;
        by_chance + self.experiment.skew() * self.noise.powi(2) + self.last_digit
    }

    /// Whether it is within its margin of `exact`.
    pub(crate) fn is_near(self, exact: f64, standard_errors: f64) -> bool {
        (self.value - exact).abs() <= self.margin(exact, standard_errors)
    }

    /// Gives how far chance and the last digit usually take one run's figure from `exact`.
    fn usual_error(self, exact: f64) -> f64 {
        (self.experiment.standard_error(exact).powi(2) + self.last_digit.powi(2) / 3.0).sqrt()
    }
}

impl Sample {
    /// Starts with one run.
    pub(crate) fn new(first: Figures, experiment: Experiment) -> Self {
        Self { runs: vec![first], experiment }
    }

    /// Adds a run unless it repeats one, and tells whether it did.
    pub(crate) fn add_if_new(&mut self, figures: Figures) -> bool {
        let is_new = !self.runs.contains(&figures);
        if is_new {
            self.runs.push(figures);
        }
        is_new
    }

    /// Counts the different runs.
    pub(crate) fn runs(&self) -> usize {
        self.runs.len()
    }

    /// Whether there are enough runs for every verdict.
    pub(crate) fn is_settled(&self) -> bool {
        let fewest = self.experiment.runs_for_a_million().min(MOST_SHORT_RUNS);
        if self.runs() < fewest || (self.runs() < MOST_RUNS && self.could_show_the_rule()) {
            return false;
        }
        match self.runs() {
            ..2 => false,
            2..RUNS_IN_DOUBT => self.is_plainly_right(),
            RUNS_IN_DOUBT..MOST_RUNS => !matches!(self.spread(), Spread::Undecided(_)),
            MOST_RUNS.. => true,
        }
    }

    /// Whether the lab has a rule for a full house, and the figures fit the other one as well.
    pub(crate) fn fits_both_rules(&self) -> bool {
        let rejected = self.experiment.rejected_full_house();
        let (Some(rejected), Some(mean)) = (rejected, self.mean(Category::FullHouse)) else {
            return false;
        };
        mean.is_near(self.experiment.expected(Category::FullHouse), TOLERANCE)
            && mean.is_near(rejected, RULED_OUT)
    }

    /// Whether the figures fit both rules for a full house, and more runs could tell them apart.
    fn could_show_the_rule(&self) -> bool {
        let Some(mean) = self.mean(Category::FullHouse) else { return false };
        let at_best = Mean { noise: (MOST_RUNS as f64).powf(-0.5), ..mean };
        let margin = at_best.margin(odds::exact(Category::FullHouse), RULED_OUT);
        self.fits_both_rules() && margin < odds::exact(Category::FiveOfAKind)
    }

    /// Whether the figures are finer than the lab's number of rolls can make them.
    ///
    /// One figure may have been misread, and one that never changes may be the exact one. A wrong
    /// one has a fault of its own.
    pub(crate) fn is_too_fine(&self) -> bool {
        let mut categories = 0;
        for category in Category::ALL {
            let Some(mean) = self.mean(category) else { continue };
            if !mean.is_near(odds::exact(category), TOLERANCE) {
                continue;
            }
            let figures = self.runs.iter().filter_map(|run| run.get(&category));
            let mut too_fine = figures.filter(|figure| figure.is_between_counts(self.experiment));
            if let Some(first) = too_fine.next()
                && too_fine.any(|other| other.value != first.value)
            {
                categories += 1;
            }
        }
        categories >= 2
    }

    /// Gives how many new seconds the program gets in which to print something new.
    pub(crate) fn ticks_to_wait(&self) -> usize {
        if self.runs() == 1 { self.repeats_to_prove_fixed().unwrap_or(1) } else { 1 }
    }

    /// Works out how many more identical runs would rule out chance, unless that is too many.
    pub(crate) fn repeats_to_prove_fixed(&self) -> Option<usize> {
        // The categories overlap, so only the most telling one is relied on. No printed value is
        // likelier than its width times the peak of the normal curve.
        let mut alike: f64 = 1.0;
        for (&category, figure) in self.runs.first()? {
            if figure.value > 0.0 {
                let width = figure.last_digit.max(self.experiment.one_roll());
                let standard_error = self.experiment.standard_error(odds::exact(category));
                alike = alike.min(width / (standard_error * TAU.sqrt()));
            }
        }
        let repeats = (ALIKE_BY_CHANCE.ln() / alike.ln()).ceil();
        if (1.0..=MOST_REPEATS).contains(&repeats) { Some(repeats as usize) } else { None }
    }

    /// Gives a category's mean, with as much more noise as the runs' spread shows.
    pub(crate) fn mean_at_its_spread(&self, category: Category) -> Option<Mean> {
        let mut mean = self.mean(category)?;
        if let Spread::Undecided(times) | Spread::TooWide(times) = self.spread() {
            mean.noise *= times;
        }
        Some(mean)
    }

    /// Judges how widely the figures vary from run to run.
    pub(crate) fn spread(&self) -> Spread {
        let scatter = self.scatter();
        if is_narrow(scatter.squares, scatter.degrees) {
            return Spread::Usual;
        }
        let times = (scatter.squares / scatter.expected).sqrt();
        if scatter.is_beyond_chance() { Spread::TooWide(times) } else { Spread::Undecided(times) }
    }

    /// Measures the runs against their own means, so that a wrong rule does not widen the spread.
    fn scatter(&self) -> Scatter {
        let mut scatter = Scatter::default();
        for category in Category::ALL {
            let exact = odds::exact(category);
            if exact / self.experiment.one_roll() < FEWEST_HITS_FOR_SPREAD {
                continue;
            }
            // A figure of quite another size has another spread too.
            let mean = self.mean(category).filter(|mean| (mean.value / exact - 1.0).abs() < 0.5);
            let Some(mean) = mean else { continue };
            let values = self.values(category);
            let usual = mean.usual_error(exact);
            for value in &values {
                scatter.squares += ((value - mean.value) / usual).powi(2);
            }
            let count = values.len() as f64;
            scatter.expected +=
                (count - 1.0) * (self.experiment.standard_error(exact) / usual).powi(2);
            scatter.degrees += count - 1.0;
            scatter.rounding += MOST_FROM_ROUNDING * count;
        }
        scatter
    }

    /// Whether every run is so near the exact figures that neither a slip nor few rolls is likely.
    fn is_plainly_right(&self) -> bool {
        let mut squares = 0.0;
        let mut count = 0.0;
        for category in Category::ALL {
            let Some(mean) = self.mean(category) else { continue };
            if !mean.is_near(self.experiment.right(category, mean.value), SUSPICIOUS) {
                return false;
            }
            for run in &self.runs {
                let Some(mut error) = self.error(run, category) else { continue };
                // What the enclosing category's error accounts for is not counted twice.
                if let Some((outer, correlation)) = odds::enclosing(category)
                    && let Some(outer_error) = self.error(run, outer)
                {
                    error =
                        (error - correlation * outer_error) / (1.0 - correlation.powi(2)).sqrt();
                }
                squares += error.powi(2);
                count += 1.0;
            }
        }
        is_narrow(squares, count)
    }

    /// Gives how far one run's figure is from the right one, as a multiple of the usual error.
    fn error(&self, run: &Figures, category: Category) -> Option<f64> {
        let mean = self.mean(category)?;
        let right = self.experiment.right(category, mean.value);
        Some((run.get(&category)?.value - right) / mean.usual_error(right))
    }

    /// Gives a category's mean over the runs that print it, if any does.
    fn mean(&self, category: Category) -> Option<Mean> {
        let figures = self.runs.iter().filter_map(|run| run.get(&category));
        let last_digit = figures.map(|figure| figure.last_digit).reduce(f64::max)?;
        let values = self.values(category);
        let count = values.len() as f64;
        Some(Mean {
            value: values.iter().sum::<f64>() / count,
            last_digit,
            noise: count.powf(-0.5),
            experiment: self.experiment,
        })
    }

    /// Lists what the runs print for a category.
    fn values(&self, category: Category) -> Vec<f64> {
        self.runs.iter().filter_map(|run| Some(run.get(&category)?.value)).collect()
    }
}

/// Whether a sum of squared errors is far likelier from the right number of rolls than from a tenth.
fn is_narrow(squares: f64, degrees: f64) -> bool {
    squares <= degrees.max(2.5 * degrees - 11.0)
}
