mod figures;
mod slips;

use dice_core::{Category, FullHouseRule, Roll};

use super::{Findings, Handout};
use crate::conversation::{Failure, Pace, Subject};
use figures::{Figure, Figures};
use lab_dialogue::CheckId;

pub(super) const HANDOUT: Handout = Handout {
    name: "yahtzee",
    file_names: &["Yahtzee"],
    // The first six are in the order of `Category::ALL`.
    checks: &[
        (CheckId::new("three-of-a-kind"), "three of a kind has the right odds"),
        (CheckId::new("four-of-a-kind"), "four of a kind has the right odds"),
        (CheckId::new("five-of-a-kind"), "five of a kind has the right odds"),
        (CheckId::new("full-house"), "a full house has the right odds"),
        (CheckId::new("small-straight"), "a small straight has the right odds"),
        (CheckId::new("large-straight"), "a large straight has the right odds"),
        (CheckId::new("random"), "the figures change from run to run"),
    ],
    messages: &[
        (CheckId::new("three-of-a-kind"), "Three of a kind:"),
        (CheckId::new("four-of-a-kind"), "Four of a kind:"),
        (CheckId::new("five-of-a-kind"), "Five of a kind:"),
        (CheckId::new("full-house"), "Full house:"),
        (CheckId::new("small-straight"), "Small straight:"),
        (CheckId::new("large-straight"), "Large straight:"),
    ],
    by_eye: "the methods isThreeOfAKind to isLargeStraight, the use of containsAll, and the style rules",
    judge: |subject, _| crate::conversation::judge(subject, judge),
};

const ROLLS: f64 = 1e6;
/// Chance takes a figure this many standard errors out less than once in 10^8.
const TOLERANCE: f64 = 6.0;
/// Past this many, more runs are made. "Exactly four" is only 5.5 out in a single run.
const SUSPICIOUS: f64 = 3.0;
const MOST_RUNS: usize = 4;
/// How rarely chance alone may make all the runs alike.
const ALIKE_BY_CHANCE: f64 = 1e-7;
const MOST_REPEATS: f64 = 8.0;

fn judge<'a>(subject: &'a Subject<'a>, findings: &mut Findings) {
    if let Err(failure) = judge_runs(subject, findings) {
        findings.record(HANDOUT.checks[0].0.name(), Err(failure));
        findings.stop_at(HANDOUT.checks[0].0.name());
    }
}

/// Fails if some run gives no figures that can be judged.
fn judge_runs<'a>(subject: &'a Subject<'a>, findings: &mut Findings) -> Result<(), Failure> {
    let (first, transcript) = run(subject)?;
    let failure = |detail: String| Failure { detail, transcript: transcript.clone() };
    if slips::is_integer_division(&first) {
        let detail = "Every figure is cut down to a whole number: a full house, at nearly 4%, shows as 3.\n\
                      That comes of dividing one integer by another: multiply by 100.0 first.";
        return Err(failure(detail.to_owned()));
    }
    let mut runs = vec![first];
    let repeats = repeats_to_prove_fixed(&first);
    let mut is_fixed = !add_new_run(subject, &mut runs, repeats.unwrap_or(1))?;
    if is_fixed && repeats.is_none() {
        findings.note("random", "too few digits are printed to tell whether the figures change");
        is_fixed = false;
    }
    let detail = "The figures were the same in runs more than a second apart.\n\
                  They should come from new random rolls: look for fixed text or a fixed seed.";
    findings.record("random", if is_fixed { Err(failure(detail.to_owned())) } else { Ok(()) });

    let is_suspicious = |runs: &[Figures]| {
        let fits =
            |index, errors| mean(runs, index).is_none_or(|figure| is_right(figure, index, errors));
        (0..6).any(|index| !fits(index, SUSPICIOUS) && fits(index, TOLERANCE))
    };
    while (2..MOST_RUNS).contains(&runs.len())
        && is_suspicious(&runs)
        && add_new_run(subject, &mut runs, 1)?
    {}

    for (index, category) in Category::ALL.into_iter().enumerate() {
        let (id, figure) = (HANDOUT.checks[index].0.name(), mean(&runs, index));
        if figure.is_some_and(|figure| is_right(figure, index, TOLERANCE)) {
            findings.record(id, Ok(()));
            continue;
        }
        let slip = figure.and_then(|figure| slips::explain(category, figure));
        let exact = exact_percent(|roll| category.matches(roll, FullHouseRule::TwoFaces));
        let detail = match figure {
            None => format!(
                "No figure was found. There should be a line like \"{category}: {exact:.4}%\"."
            ),
            Some(figure) => format!(
                "{category} came to {:.4}%; a million fair rolls give {exact:.4}%, give or take {:.4}.{}",
                figure.value,
                figure.margin(exact, TOLERANCE),
                slip.map_or(String::new(), |slip| format!(
                    "\nThat is the figure for {}.",
                    slip.cause
                )),
            ),
        };
        findings.record(id, Err(failure(detail)));
        if slip.is_some_and(|slip| slip.affects_all) {
            findings.stop_at(id);
            break;
        }
    }
    Ok(())
}

/// Also returns the transcript.
fn run<'a>(subject: &'a Subject<'a>) -> Result<(Figures, String), Failure> {
    let mut conversation = subject.start(Pace::Computation);
    let mut figures = figures::read(&conversation.reply.text);
    if figures == Figures::default() && conversation.is_waiting() {
        // The only thing that it could sensibly be asking for.
        figures = figures::read(&conversation.send(ROLLS).text);
    }
    conversation.check_healthy()?;
    if figures == Figures::default() {
        return Err(conversation.unexpected("print six lines like \"Three of a kind: 21.3345%\""));
    }
    Ok((figures, conversation.failure("").transcript))
}

/// Runs the program until it prints something new, letting the clock move on up to `waits` times.
fn add_new_run<'a>(
    subject: &'a Subject<'a>,
    runs: &mut Vec<Figures>,
    waits: usize,
) -> Result<bool, Failure> {
    for attempt in 0..=waits {
        if attempt > 0 {
            subject.let_a_second_pass();
        }
        let figures = run(subject)?.0;
        if !runs.contains(&figures) {
            runs.push(figures);
            return Ok(true);
        }
    }
    Ok(false)
}

/// How many more identical runs would rule out chance, unless that is too many.
fn repeats_to_prove_fixed(figures: &Figures) -> Option<usize> {
    // The categories overlap, so only the most telling one is relied on. No printed value is
    // likelier than its width times the peak of the normal curve.
    let chance = |(figure, category): (&Option<Figure>, Category)| {
        let spread =
            standard_error(exact_percent(|roll| category.matches(roll, FullHouseRule::TwoFaces)));
        let figure = (*figure)?;
        let unit = figure.last_digit.max(100.0 / ROLLS);
        Some(unit / (spread * std::f64::consts::TAU.sqrt())).filter(|_| figure.value > 0.0)
    };
    let alike = figures.iter().zip(Category::ALL).filter_map(chance).fold(1.0, f64::min);
    let repeats = (ALIKE_BY_CHANCE.ln() / alike.ln()).ceil();
    (1.0..=MOST_REPEATS).contains(&repeats).then_some(repeats as usize)
}

fn mean(runs: &[Figures], index: usize) -> Option<Figure> {
    let figures: Vec<Figure> = runs.iter().filter_map(|figures| figures[index]).collect();
    let count = figures.len() as f64;
    (count > 0.0).then(|| Figure {
        value: figures.iter().map(|figure| figure.value).sum::<f64>() / count,
        last_digit: figures.iter().map(|figure| figure.last_digit).fold(0.0, f64::max),
        runs: count,
    })
}

fn is_right(figure: Figure, index: usize, errors: f64) -> bool {
    [FullHouseRule::TwoFaces, FullHouseRule::FiveOfAKindToo].into_iter().any(|rule| {
        figure.is_near(exact_percent(|roll| Category::ALL[index].matches(roll, rule)), errors)
    })
}

fn exact_percent(test: impl Fn(Roll) -> bool) -> f64 {
    100.0 * Roll::all().filter(|&roll| test(roll)).count() as f64 / Roll::COUNT as f64
}

fn standard_error(percent: f64) -> f64 {
    (percent * (100.0 - percent) / ROLLS).sqrt()
}
