//! The judge of Twisty, which asks for a length and a width and draws two twisted strands.

mod dialogue;
mod rejections;
#[cfg(test)]
mod tests;

use lab_dialogue::{
    CheckId, Failure, Findings, Judge, Pace, ProcessError, Settings, Subject, Verdict, texts,
};

use crate::picture::Drawing;
use dialogue::{Size, draw};

const ODD_WIDTH: CheckId = CheckId::new("odd-width");
const EVEN_WIDTH: CheckId = CheckId::new("even-width");
const EDGES: CheckId = CheckId::new("edges");
const BAD_INTEGER: CheckId = CheckId::new("bad-integer");
const TOO_LONG: CheckId = CheckId::new("too-long");
const TOO_WIDE: CheckId = CheckId::new("too-wide");

/// The lab, with its checks and its judge.
pub const JUDGE: Judge = Judge {
    name: "twisty",
    keys: &[],
    validate: |_| Ok(()),
    checks: |_| {
        texts(&[
            (ODD_WIDTH, "draws odd widths"),
            (EVEN_WIDTH, "draws even widths"),
            (EDGES, "draws length 80 and width 1"),
            (BAD_INTEGER, "asks again after something that is not an integer"),
            (TOO_LONG, "asks again after a length over 80"),
            (TOO_WIDE, "asks again after a width over the length"),
        ])
    },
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

// The handout's examples, then sizes that end in each kind of cross, whole or cut short.
const ODD_EXAMPLE: Size = Size { length: 39, width: 7 };
const EVEN_EXAMPLE: Size = Size { length: 45, width: 4 };
const MORE_ODD: [Size; 2] = [Size { length: 18, width: 7 }, Size { length: 12, width: 3 }];
const MORE_EVEN: [Size; 2] = [Size { length: 22, width: 8 }, Size { length: 10, width: 2 }];

/// What a program draws for the odd widths, or for the even ones.
struct Widths {
    /// Its picture of the handout's example.
    example: Drawing,
    /// The first of its pictures to be wrong, the example included.
    fault: Option<Failure>,
}

fn judge(subject: &Subject<'_>, _: Settings<'_>) -> Result<Findings, ProcessError> {
    let mut findings = Findings::default();
    let first_step = || dialogue::try_to_draw(subject, ODD_EXAMPLE);
    let odd_example = subject.get_past_opening(Pace::Dialogue, 1..=80, first_step)?;
    let odd = draw_more(subject, odd_example, &MORE_ODD)?;
    let even = draw_more(subject, draw(subject, EVEN_EXAMPLE)?, &MORE_EVEN)?;
    if let Some(failure) = &odd.fault
        && !odd.are_drawn()
        && !even.are_drawn()
    {
        findings.stop_at(ODD_WIDTH, failure.clone());
        return Ok(findings);
    }
    findings.record(ODD_WIDTH, odd.verdict());
    findings.record(EVEN_WIDTH, even_width(&even, &odd));

    // Length 80 is tried at the kind of width that works best, so that only the length is new.
    let is_even_better = !odd.are_drawn() || (odd.fault.is_some() && even.fault.is_none());
    let (width, better) = if is_even_better { (6, &even) } else { (7, &odd) };
    let mut edges = edge("Length 80", &draw(subject, Size { length: 80, width })?, better);
    if !matches!(edges, Verdict::Fail(_)) && odd.are_drawn() {
        let narrowest = edge("Width 1", &draw(subject, Size { length: 80, width: 1 })?, &odd);
        if narrowest != Verdict::Pass {
            edges = narrowest;
        }
    }
    findings.record(EDGES, edges);

    // The program's own picture, right or wrong, shows which size it took.
    let (size, own) = if odd.are_drawn() { (ODD_EXAMPLE, odd) } else { (EVEN_EXAMPLE, even) };
    let verdicts = rejections::judge(subject, size, &own.example.found)?;
    findings.record(BAD_INTEGER, verdicts.bad_integer);
    findings.record(TOO_LONG, verdicts.too_long);
    findings.record(TOO_WIDE, verdicts.too_wide);
    Ok(findings)
}

/// Goes on from an `example` to other sizes, until a picture is wrong.
fn draw_more(
    subject: &Subject<'_>,
    example: Drawing,
    sizes: &[Size],
) -> Result<Widths, ProcessError> {
    let mut fault = example.check().err();
    for &size in sizes {
        if fault.is_none() {
            fault = draw(subject, size)?.check().err();
        }
    }
    Ok(Widths { example, fault })
}

impl Widths {
    /// Whether the example got any picture, right or wrong.
    fn are_drawn(&self) -> bool {
        !self.example.found.is_empty()
    }

    /// Fails if any picture was wrong.
    fn verdict(&self) -> Verdict {
        self.fault.clone().map_or(Verdict::Pass, Verdict::Fail)
    }
}

/// Judges the even widths, without blaming them for blank lines that the odd ones have too.
fn even_width(even: &Widths, odd: &Widths) -> Verdict {
    if even.example.has_only_stray_blank_lines() && odd.example.has_only_stray_blank_lines() {
        return Verdict::Skip;
    }
    even.verdict()
}

/// Judges the picture at one `limit`, unless it only repeats a fault of the widths `alike`.
fn edge(limit: &str, drawing: &Drawing, alike: &Widths) -> Verdict {
    let Err(failure) = drawing.check() else { return Verdict::Pass };
    if drawing.found.is_empty() && drawing.transcript.check_healthy().is_ok() {
        let detail = format!("{limit} was refused, but is allowed.\nIt should draw the picture.");
        Verdict::Fail(drawing.transcript.failure(detail))
    } else if drawing.found.is_empty() || alike.fault.is_none() {
        Verdict::Fail(failure)
    } else {
        Verdict::Skip
    }
}
