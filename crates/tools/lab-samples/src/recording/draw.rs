//! Drawing the input of runs from lines such as `{1..99} {add|remove}`.

use dice_core::Generator;
use lab_file::{Number, Piece, Value, check_storable, read_marked_line};

/// How often an input is drawn again because an earlier run has it.
const MOST_REDRAWS: usize = 100;
/// Past this, floating point no longer counts in ones.
const LARGEST: f64 = 1e15;

/// Draws up to `runs` different inputs, each with a line for each of the `templates`.
pub fn draw_inputs(
    templates: &[String],
    runs: usize,
    seed: Option<u64>,
) -> Result<Vec<Vec<String>>, String> {
    let mut generator = seed.map_or_else(Generator::new, Generator::from_seed);
    let mut inputs = Vec::new();
    for _ in 0..runs {
        for _ in 0..MOST_REDRAWS {
            let mut lines = Vec::new();
            for template in templates {
                let line = draw_line(template, &mut generator);
                lines.push(line.map_err(|reason| format!("in --type {template:?}: {reason}"))?);
            }
            if !inputs.contains(&lines) {
                inputs.push(lines);
                break;
            }
        }
    }
    Ok(inputs)
}

/// Replaces each mark of `template` with a value that is drawn from it.
fn draw_line(template: &str, generator: &mut Generator) -> Result<String, String> {
    let mut line = String::new();
    for piece in read_marked_line(template)? {
        line += &match piece {
            Piece::Wording(text) => text,
            Piece::NoAnswer => String::new(),
            Piece::Mark(mark) if matches!(mark.values[..], [Value::Words(_)]) => {
                return Err("write a range as `{1..99}`, and a choice as `{a|b}`".to_owned());
            }
            Piece::Mark(mark) => {
                let value = generator.choose(&mark.values).expect("a mark has a value");
                draw_value(value, generator)?
            }
        };
    }
    check_storable(&line)?;
    Ok(line)
}

/// Writes one choice of a mark, and draws a number if that choice is a range.
fn draw_value(value: &Value, generator: &mut Generator) -> Result<String, String> {
    match value {
        Value::Number(number) => Ok(number.to_string()),
        Value::Words(text) | Value::Exactly(text) => Ok(text.clone()),
        Value::Between { low, high } => draw_between(low, high, generator),
        Value::Near { .. } => Err("write a range as `{1..99}`".to_owned()),
    }
}

/// Draws a number with as many decimals as an end of its range has.
fn draw_between(low: &Number, high: &Number, generator: &mut Generator) -> Result<String, String> {
    let decimals = low.decimals.max(high.decimals).max(0);
    let scale = 10_f64.powi(decimals);
    let low = (low.value * scale).round();
    let high = (high.value * scale).round();
    if !(low.abs() < LARGEST && high.abs() < LARGEST) {
        return Err("the ends of a range may have at most 15 digits".to_owned());
    }
    let drawn = generator.between(low as i64, high as i64) as f64 / scale;
    Ok(format!("{drawn:.*}", decimals as usize))
}
