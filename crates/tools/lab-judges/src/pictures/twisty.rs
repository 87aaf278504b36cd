//! The judge of Twisty, which asks for a length and a width and draws two twisted strands.

mod dialogue;
mod rejections;
#[cfg(test)]
mod tests;

use dialogue::{Size, draw};
use lab_dialogue::{
    CheckId, Failure, Findings, Judge, JudgeOptions, Pace, ProcessError, Refusal, Subject, Variant,
    Verdict, texts,
};
use patterns::Twisty;
use rejections::{BAD_INTEGER, TOO_LONG, TOO_WIDE};

use crate::pictures::picture::Drawing;

const ODD_WIDTH: CheckId = CheckId::new("odd-width");
const EVEN_WIDTH: CheckId = CheckId::new("even-width");
const EDGES: CheckId = CheckId::new("edges");

/// The lab, with its checks and its judge.
pub const JUDGE: Judge = Judge {
    name: "twisty",
    keys: &["max-length"],
    validate,
    checks,
    messages: |_| {
        texts(&[
            (ODD_WIDTH, "Input your desired length:"),
            (ODD_WIDTH, "Input your desired width:"),
            (BAD_INTEGER, "Error: please type in an integer."),
            (TOO_WIDE, "Error: Please input an integer smaller than the length."),
        ])
    },
    judge,
};

/// The least that `max-length` may be, which leaves room for the widest picture that is asked for.
const SHORTEST_LIMIT: usize = 10;
/// The most that `max-length` may be.
const LONGEST_LIMIT: usize = 500;

// The handout's examples, then sizes that end in each kind of cross, whole or cut short.
const ODD_EXAMPLE: Size = Size { length: 39, width: 7 };
const EVEN_EXAMPLE: Size = Size { length: 45, width: 4 };
const MORE_ODD: [Size; 2] = [Size { length: 18, width: 7 }, Size { length: 12, width: 3 }];
const MORE_EVEN: [Size; 2] = [Size { length: 22, width: 8 }, Size { length: 10, width: 2 }];

/// What a program draws for the odd widths, or for the even ones.
struct Widths {
    /// Its picture of the handout's example.
    example: Drawing,
    /// The failure of the first picture to be wrong, if any is. The example is one of them.
    result: Result<(), Failure>,
}

/// Gives the greatest length that the lab allows.
fn max_length(variant: &Variant) -> usize {
    variant.max_length.map_or(Twisty::MAX_LENGTH, |length| length as usize)
}

/// Refuses a greatest length that cannot be judged.
fn validate(variant: &Variant) -> Result<(), Refusal> {
    let length = max_length(variant);
    let reason = if length < SHORTEST_LIMIT {
        format!(
            "It must be at least {SHORTEST_LIMIT}, or there is no room to see the strands twist."
        )
    } else if length > LONGEST_LIMIT {
        format!("It can be at most {LONGEST_LIMIT}, the width of the terminal that programs get.")
    } else {
        return Ok(());
    };
    Err(Refusal::new("max-length", reason))
}

/// Lists the checks.
fn checks(variant: &Variant) -> Vec<(CheckId, String)> {
    let longest = max_length(variant);
    texts(&[
        (ODD_WIDTH, "draws odd widths"),
        (EVEN_WIDTH, "draws even widths"),
        (EDGES, &format!("draws length {longest} and width 1")),
        (BAD_INTEGER, "asks again after something that is not an integer"),
        (TOO_LONG, &format!("asks again after a length over {longest}")),
        (TOO_WIDE, "asks again after a width over the length"),
    ])
}

/// Asks for pictures of several sizes, and then gives bad answers.
fn judge(subject: &Subject<'_>, options: JudgeOptions<'_>) -> Result<Findings, ProcessError> {
    let longest = max_length(options.variant);
    let odd_size = fit(ODD_EXAMPLE, longest);
    let even_size = fit(EVEN_EXAMPLE, longest);
    let mut findings = Findings::default();
    let odd_example = subject.get_past_opening(Pace::Dialogue, 1..=longest as i64, || {
        dialogue::try_to_draw(subject, odd_size)
    })?;
    let odd = draw_more(subject, odd_example, &MORE_ODD, longest)?;
    let even = draw_more(subject, draw(subject, even_size)?, &MORE_EVEN, longest)?;
    if let Err(failure) = &odd.result
        && !odd.are_drawn()
        && !even.are_drawn()
    {
        findings.stop_at(ODD_WIDTH, failure.clone());
        return Ok(findings);
    }
    findings.record(ODD_WIDTH, odd.result.clone());
    // The even widths are skipped, and not blamed, for blank lines that the odd ones have too.
    if !even.example.has_only_stray_blank_lines() || !odd.example.has_only_stray_blank_lines() {
        findings.record(EVEN_WIDTH, even.result.clone());
    }
    subject.announce(&findings)?;

    // The greatest length is tried at the kind of width that works best, so that only the length is new.
    let is_even_better = !odd.are_drawn() || (odd.result.is_err() && even.result.is_ok());
    let (width, better) = if is_even_better { (6, &even) } else { (7, &odd) };
    let longest_drawing = draw(subject, Size { length: longest, width })?;
    let mut edges = edge(&format!("Length {longest}"), &longest_drawing, better);
    if !matches!(edges, Verdict::Fail(_)) && odd.are_drawn() {
        let narrowest = edge("Width 1", &draw(subject, Size { length: longest, width: 1 })?, &odd);
        if narrowest != Verdict::Pass {
            edges = narrowest;
        }
    }
    findings.record(EDGES, edges);
    subject.announce(&findings)?;

    // The program's own picture, right or wrong, shows which size it took.
    let (size, own) = if odd.are_drawn() { (odd_size, odd) } else { (even_size, even) };
    rejections::judge(subject, size, longest, &own.example.found, &mut findings)?;
    Ok(findings)
}

/// Shortens `size` to less than the `longest` length allowed, which is left to `edges`.
fn fit(size: Size, longest: usize) -> Size {
    Size { length: size.length.min(longest - 1), ..size }
}

/// Goes on from an `example` to other sizes, until a picture is wrong.
fn draw_more(
    subject: &Subject<'_>,
    example: Drawing,
    sizes: &[Size],
    longest: usize,
) -> Result<Widths, ProcessError> {
    let mut result = example.check();
    for &size in sizes {
        if result.is_ok() {
            result = draw(subject, fit(size, longest))?.check();
        }
    }
    Ok(Widths { example, result })
}

impl Widths {
    /// Whether the example got any picture, right or wrong.
    fn are_drawn(&self) -> bool {
        !self.example.found.is_empty()
    }
}

/// Judges the picture at one `limit`, unless it only repeats a fault of the widths `alike`.
fn edge(limit: &str, drawing: &Drawing, alike: &Widths) -> Verdict {
    let Err(failure) = drawing.check() else { return Verdict::Pass };
    if drawing.found.is_empty() && drawing.transcript.check_healthy().is_ok() {
        let detail = format!("{limit} was refused, but is allowed.\nIt should draw the picture.");
        Verdict::Fail(drawing.transcript.failure(detail))
    } else if drawing.found.is_empty() || alike.result.is_ok() {
        Verdict::Fail(failure)
    } else {
        Verdict::Skip
    }
}
