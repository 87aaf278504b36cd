//! Reading the six figures from a simulation's output.

use super::{is_right, standard_error};
use lab_text::regex;

/// In the order of `Category::ALL`.
pub(super) type Figures = [Option<Figure>; 6];

/// A printed percentage, or the mean of several.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Figure {
    pub(super) value: f64,
    /// What a 1 in the last place is worth.
    pub(super) last_digit: f64,
    pub(super) runs: f64,
}

impl Figure {
    /// A whole last digit is allowed, since some programs cut digits off instead of rounding.
    pub(super) fn margin(self, exact: f64, standard_errors: f64) -> f64 {
        standard_errors * standard_error(exact) / self.runs.sqrt() + self.last_digit
    }

    pub(super) fn is_near(self, exact: f64, standard_errors: f64) -> bool {
        (self.value - exact).abs() <= self.margin(exact, standard_errors)
    }

    pub(super) fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, last_digit: self.last_digit * factor, ..self }
    }
}

pub(super) fn read(text: &str) -> Figures {
    let label = regex!(
        r"(?i)((?:three|3)[\W_]*(?:of[\W_]*)?(?:a[\W_]*)?kind)|((?:four|4)[\W_]*(?:of[\W_]*)?(?:a[\W_]*)?kind)|((?:five|5)[\W_]*(?:of[\W_]*)?(?:a[\W_]*)?kind)|(full[\W_]*house)|((?:small|sm|short|little|low)[\W_]*str\w*)|((?:large|lg|long|big|high)[\W_]*str\w*)"
    );
    // Each category's best candidate so far: a percentage beats a decimal, which beats a count.
    let mut best: [Option<(u8, Figure)>; 6] = [None; 6];
    // Whether that candidate is called the expected figure, as opposed to the simulated one.
    let mut is_theory = [false; 6];
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    for (number, line) in lines.iter().enumerate() {
        let mut labels: Vec<_> = label
            .captures_iter(line)
            .filter_map(|found| {
                (0..6).find_map(|index| Some((index, found.get(index + 1)?.range())))
            })
            .collect();
        let is_named = !labels.is_empty();
        if !is_named {
            // The game's own name for five of a kind, which is also in many a title.
            labels.extend(regex!(r"(?i)yaht?zee").find(line).map(|found| (2, found.range())));
        }
        for (position, (index, place)) in labels.iter().enumerate() {
            let end = labels.get(position + 1).map_or(line.len(), |next| next.1.start);
            let before = if labels.len() == 1 { &line[..place.start] } else { "" };
            let below = lines.get(number + 1).filter(|line| !line.contains(char::is_alphabetic));
            let places = [&line[place.end..end], before, below.unwrap_or(&"")];
            let opens_with_theory = regex!(r"(?i)^\D*(expected|exact\b|theor)").is_match(places[0]);
            for (order, (rank, figure)) in places.into_iter().flat_map(numbers).enumerate() {
                let rank = 2 * rank + u8::from(is_named);
                let beats = |(held_rank, held): (u8, Figure)| {
                    // In a table, the exact figure is known by its value and its near neighbour.
                    let is_rival = is_theory[*index]
                        || (is_right(held, *index, 0.0)
                            && (figure.value / held.value - 1.0).abs() < 0.25);
                    rank > held_rank || (rank == held_rank && is_rival)
                };
                if rank > 0 && best[*index].is_none_or(beats) {
                    is_theory[*index] = opens_with_theory && order == 0;
                    best[*index] = Some((rank, figure));
                }
            }
        }
    }
    best.map(|best| best.map(|(_, figure)| figure))
}

fn numbers(text: &str) -> impl Iterator<Item = (u8, Figure)> {
    let number =
        regex!(r"(?i)\d{1,3}(?:,\d{3}){2,}|(\d*)(?:[.,](\d+))?(?:e([-+]?\d+))?\s*(%|percent)?");
    number.captures_iter(text).filter_map(|found| {
        let part = |index| found.get(index).map_or("", |part| part.as_str());
        let exponent: i32 = part(3).parse().unwrap_or(0);
        let value = format!("{}.{}e{exponent}", part(1), part(2)).parse().ok()?;
        let last_digit = 10_f64.powf(f64::from(exponent) - part(2).len() as f64);
        let rank = if part(4).is_empty() { u8::from(!part(2).is_empty()) } else { 2 };
        Some((rank, Figure { value, last_digit, runs: 1.0 }))
    })
}

#[test]
fn figures_are_read_in_any_layout() {
    let text = "Yahtzee odds from 1,000,000 rolls\n3 of a kind: 213345 times (21.3345 %)\n\
                2,0084% were FourOfAKind\nYahtzee: 7.58E-2\nfull-house\n3.95\n\
                Small straight: 15%, large straight: 3%";
    let values = read(text).map(|figure| figure.unwrap().value);
    assert_eq!(values, [21.3345, 2.0084, 0.0758, 3.95, 15.0, 3.0]);
}

#[test]
fn the_simulated_figure_is_taken_over_the_expected_one() {
    for (figures, simulated) in [
        ("expected 21.3%, simulated 0.5%", 0.5),
        ("21.2963 21.3345", 21.3345),
        ("21.3345% (expected 21.2963%)", 21.3345),
        ("21.30%, off by 0.00%", 21.3),
    ] {
        assert_eq!(read(&format!("Three of a kind: {figures}"))[0].unwrap().value, simulated);
    }
}
