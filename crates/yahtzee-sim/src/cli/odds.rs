use std::process::ExitCode;

use dice_core::{Category, Chance, Roll, Throws};
use lab_cli::number_in;
use serde::Serialize;

use super::RuleArgs;
use super::format::{self, Format};

const EXAMPLES: &str = "\
Examples:
  {command}
  {command} --throws 3
  {command} --from 2-3-4-5-5 --rerolls 1 --format json";

/// Give the exact odds, for a player who keeps the best dice for each category
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct OddsArgs {
    /// How many throws the player has, from 1 to 3
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = number_in(1..=3_usize))]
    #[arg(conflicts_with_all = ["from", "rerolls"])]
    throws: usize,
    /// Start from this roll, such as 6-2-3-2-2, and say which dice to keep
    #[arg(long, value_name = "ROLL")]
    from: Option<Roll>,
    /// How many throws are left after --from: 1 or 2
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = number_in(1..=2_usize))]
    #[arg(requires = "from")]
    rerolls: usize,
    #[command(flatten)]
    rule: RuleArgs,
    /// How to write the odds
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

struct Odds {
    category: Category,
    chance: Chance,
    keep: Option<Vec<u8>>,
}

/// `K` is a list of faces in JSON, and text in CSV.
#[derive(Serialize)]
struct Record<K> {
    #[serde(serialize_with = "format::serialize_category")]
    category: Category,
    numerator: u64,
    denominator: u64,
    percent: f64,
    keep: Option<K>,
}

#[derive(Serialize)]
struct Document {
    categories: [Record<Vec<u8>>; 6],
}

pub(super) fn run(args: &OddsArgs) -> anyhow::Result<ExitCode> {
    let throws = |count: usize| [Throws::One, Throws::Two, Throws::Three][count - 1];
    let rule = args.rule.rule();
    let odds = Category::ALL.map(|category| match args.from {
        None => Odds { category, chance: category.chance(throws(args.throws), rule), keep: None },
        Some(roll) => {
            let keep = category.best_keep(roll, throws(args.rerolls), rule);
            Odds { category, chance: keep.chance, keep: Some(keep.faces) }
        }
    });
    lab_cli::print(match args.format {
        Format::Text => format::table(&odds.map(Odds::cells)),
        Format::Json => {
            format::json(&Document { categories: odds.map(|odds| odds.record(|faces| faces)) })?
        }
        Format::Csv => format::csv(odds.map(|odds| odds.record(spell)))?,
    })?;
    Ok(ExitCode::SUCCESS)
}

impl Odds {
    fn cells(self) -> Vec<String> {
        let percent = format!("{:.4}%", self.chance.percent());
        let mut cells = vec![self.category.to_string(), self.chance.to_string(), percent];
        // Padded, so that this column lines up on the left.
        cells.extend(self.keep.map(|faces| format!("keep {:<9}", spell(faces))));
        cells
    }

    fn record<K>(self, keep: impl FnOnce(Vec<u8>) -> K) -> Record<K> {
        Record {
            category: self.category,
            numerator: self.chance.numerator(),
            denominator: self.chance.denominator(),
            percent: self.chance.percent(),
            keep: self.keep.map(keep),
        }
    }
}

/// With spaces, since a spreadsheet would take `2-3-4` for a date.
fn spell(faces: Vec<u8>) -> String {
    if faces.is_empty() {
        return "none".to_owned();
    }
    faces.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}
