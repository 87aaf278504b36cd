//! Reading the six figures from a simulation's output.

use std::collections::BTreeMap;
use std::ops::Range;

use dice_core::Category;
use lab_text::regex;

use crate::yahtzee::experiment::Experiment;
use crate::yahtzee::odds;

/// The figure for each category that has one.
pub(crate) type Figures = BTreeMap<Category, Figure>;

/// A printed percentage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figure {
    pub(crate) value: f64,
    /// What a 1 in the last place is worth.
    pub(crate) last_digit: f64,
}

/// How a number is written, from the least like a percentage to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Form {
    /// A whole number, or a count or a fraction that its row also has as a percentage.
    Other,
    /// Such as `20,084`, whose comma may group thousands.
    MaybeGrouped,
    Decimal,
    Percentage,
}

/// A number that may be a category's figure.
#[derive(Clone, Copy)]
struct Candidate {
    figure: Figure,
    form: Form,
    /// Whether its label is the category's name, and not just "Yahtzee", which may be a title.
    is_named: bool,
    /// Whether it is called the expected figure, as opposed to the simulated one.
    is_theory: bool,
}

/// Finds each category's figure.
pub(crate) fn read(text: &str, experiment: Experiment) -> Figures {
    // How far a figure is from the exact one is no figure itself.
    let deviation =
        regex!(r"(?i)\b(off by|error|diff|difference|deviation)[ :=]+[-+]?\d*[.,]\d+ ?%");
    let text = deviation.replace_all(text, "");
    // A label and the indented lines under it may make one row.
    let mut figures = read_rows(&regex!(r"\n[ \t]+").replace_all(&text, " "), experiment);
    // A figure in its label's own row is the surer one.
    figures.extend(read_rows(&text, experiment));
    figures
}

/// Finds the figures that stand after their label, before it, or alone on the line below.
fn read_rows(text: &str, experiment: Experiment) -> Figures {
    let mut best = BTreeMap::<Category, Candidate>::new();
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    for (number, line) in lines.iter().enumerate() {
        let mut labels = labels(line);
        let is_named = !labels.is_empty();
        if !is_named && let Some(found) = regex!(r"(?i)yaht?zee").find(line) {
            labels.push((Category::FiveOfAKind, found.range()));
        }
        let below = lines.get(number + 1).filter(|line| !line.contains(char::is_alphabetic));
        for (position, (category, label)) in labels.iter().enumerate() {
            let end = labels.get(position + 1).map_or(line.len(), |(_, next)| next.start);
            let after = &line[label.end..end];
            let before = if labels.len() == 1 { &line[..label.start] } else { "" };
            let mut is_theory = regex!(r"(?i)^\D*(expected|exact\b|theor)").is_match(after);
            let places = [after, before, below.unwrap_or(&"")];
            for (figure, form) in places.map(|place| numbers(place, experiment)).concat() {
                let candidate = Candidate { figure, form, is_named, is_theory };
                let may_count = is_named || form != Form::Other;
                if may_count
                    && best.get(category).is_none_or(|held| candidate.beats(held, *category))
                {
                    best.insert(*category, candidate);
                }
                is_theory = false;
            }
        }
    }
    best.into_iter().map(|(category, candidate)| (category, candidate.figure)).collect()
}

impl Candidate {
    /// Whether it is likelier to be the simulated percentage than the `held` one before it.
    fn beats(&self, held: &Self, category: Category) -> bool {
        let rank = (self.form, self.is_named);
        let held_rank = (held.form, held.is_named);
        // In a table, the exact figure is known by its value and its near neighbour.
        let Figure { value, last_digit } = held.figure;
        let is_exact = (value - odds::nearest_right(category, value)).abs() <= last_digit;
        let is_neighbour = (self.figure.value / value - 1.0).abs() < 0.25;
        rank > held_rank || (rank == held_rank && (held.is_theory || (is_exact && is_neighbour)))
    }
}

/// Finds the categories that `line` names, and where.
fn labels(line: &str) -> Vec<(Category, Range<usize>)> {
    // The groups are in the order of `Category::ALL`.
    let label = regex!(
        r"(?ix) (?: (three|3) | (four|4) | (five|5) ) [\W_]* (?:of[\W_]*)? (?:a[\W_]*)? kind
        | (full) [\W_]* house
        | (?: (small|sm|short|little|low) | (large|lg|long|big|high) ) [\W_]* str\w*"
    );
    let mut labels = Vec::new();
    for found in label.captures_iter(line) {
        for (category, group) in Category::ALL.into_iter().zip(found.iter().skip(1)) {
            if let (Some(_), Some(whole)) = (group, found.get(0)) {
                labels.push((category, whole.range()));
            }
        }
    }
    labels
}

/// Finds the numbers in `text`, leaving out any that is only another's count or fraction.
fn numbers(text: &str, experiment: Experiment) -> Vec<(Figure, Form)> {
    let number =
        regex!(r"(?i)\d{1,3}(?:,\d{3}){2,}|(\d*)(?:([.,])(\d+))?(?:e([-+]?\d+))?\s*(%|percent)?");
    let mut numbers = Vec::new();
    for found in number.captures_iter(text) {
        let [whole, point, decimals, exponent, percent] =
            [1, 2, 3, 4, 5].map(|group| found.get(group).map_or("", |part| part.as_str()));
        let exponent: i32 = exponent.parse().unwrap_or(0);
        let Ok(value) = format!("{whole}.{decimals}e{exponent}").parse() else { continue };
        let last_digit = 10_f64.powf(f64::from(exponent) - decimals.len() as f64);
        let form = match (point, decimals.len()) {
            _ if !percent.is_empty() => Form::Percentage,
            ("", _) => Form::Other,
            (",", 3) => Form::MaybeGrouped,
            _ => Form::Decimal,
        };
        numbers.push((Figure { value, last_digit }, form));
    }
    let all = numbers.clone();
    numbers.retain(|&(figure, form)| {
        form == Form::Percentage
            || !all.iter().any(|&(other, _)| figure.stands_for(other, experiment))
    });
    numbers
}

impl Figure {
    /// Whether this is `percentage` written as a fraction, or as a count of the rolls.
    fn stands_for(self, percentage: Self, experiment: Experiment) -> bool {
        let is_fraction = self.value < 0.25 && percentage.is_about(100.0 * self.value);
        // Out of 10,000, a percentage looks like its own count written as a fraction.
        self.counts(percentage, experiment) || (is_fraction && !percentage.counts(self, experiment))
    }

    /// Whether this is the count of rolls that gives `percentage`.
    fn counts(self, percentage: Self, experiment: Experiment) -> bool {
        // `213.345` and `213,345` may both be a count with its thousands grouped.
        let is_grouped = self.value >= 1.0 && (self.last_digit - 0.001).abs() < 1e-9;
        let count = if is_grouped { self.value * 1000.0 } else { self.value };
        // Out of 100,000, a percentage with three decimals looks like its own count.
        self != percentage && percentage.is_about(100.0 * count / f64::from(experiment.rolls))
    }

    /// Whether `value` could be printed as this.
    fn is_about(self, value: f64) -> bool {
        (value - self.value).abs() < self.last_digit.min(self.value / 10.0)
    }

    /// Whether no whole number of the experiment's rolls gives this percentage.
    pub(crate) fn is_between_counts(self, experiment: Experiment) -> bool {
        let nearest = (self.value / experiment.one_roll()).round() * experiment.one_roll();
        // A `float` may have been added up one roll at a time.
        (self.value - nearest).abs() > self.last_digit + 1e-4 * self.value
    }
}

#[test]
fn figures_are_read_in_any_layout() {
    let text = "Yahtzee odds from 1,000,000 rolls\n3 of a kind: 213345 times (21.3345 %)\n\
                2,0084% were FourOfAKind\nYahtzee: 7.58E-2\nfull-house\n3.95\n\
                Small straight: 15%, large straight: 3%";
    let figures = read(text, Experiment::of(&Default::default()));
    let values: Vec<f64> = figures.values().map(|figure| figure.value).collect();
    assert_eq!(values, [21.3345, 2.0084, 0.0758, 3.95, 15.0, 3.0]);
}

#[test]
fn the_simulated_percentage_is_taken_over_the_rest_of_its_row() {
    for (row, simulated) in [
        ("expected 21.3%, simulated 0.5%", 0.5),
        ("21.2963 21.3345", 21.3345),
        ("21.3345% (expected 21.2963%)", 21.3345),
        ("21.30%, off by 0.00%", 21.3),
        ("| 213,345 | 21.3345 |", 21.3345),
        ("| 213.345 | 21,33 |", 21.33),
        ("| 21.334 | 213,345 |", 21.334),
        ("| 426,690 | 21.3345 |", 21.3345),
        ("213345.0 0.213345 21.3345", 21.3345),
        ("213345 21", 21.0),
        ("21,334", 21.334),
        ("21.3345 (off by 0.04%)", 21.3345),
        ("\n  count: 213345\n  odds: 21.3345%", 21.3345),
    ] {
        let figures = read(&format!("Three of a kind: {row}"), Experiment::of(&Default::default()));
        assert_eq!(figures[&Category::ThreeOfAKind].value, simulated, "{row}");
    }
}

#[test]
fn a_count_is_known_by_the_number_of_rolls() {
    for (rolls, row, simulated) in [
        (1000, "213 21", 21.0),
        (10_000, "8 0.08", 0.08),
        (100_000, "21.334", 21.334),
        (100_000, "21,334 21.334", 21.334),
    ] {
        let experiment = Experiment { rolls, five_is_full_house: None };
        let figures = read(&format!("Three of a kind: {row}"), experiment);
        assert_eq!(figures[&Category::ThreeOfAKind].value, simulated, "{row}");
    }
}
