//! The `odds` command.

use std::process::ExitCode;

use dice_core::{Category, Roll, Throws};
use lab_cli::number_in;
use serde::Serialize;

use super::format::{self, Format};
use super::rule::RuleArgs;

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

/// One category's odds. `Kept` is a list of faces in JSON, and text in CSV.
#[derive(Serialize)]
struct Odds<Kept = Vec<u32>> {
    #[serde(serialize_with = "format::serialize_category")]
    category: Category,
    numerator: u64,
    denominator: u64,
    percent: f64,
    /// The best dice to keep, if `--from` gave a roll.
    keep: Option<Kept>,
}

/// All that `--format json` prints.
#[derive(Serialize)]
struct AllOdds {
    categories: [Odds; 6],
}

/// Prints the odds of each category.
pub(super) fn run(args: &OddsArgs) -> anyhow::Result<ExitCode> {
    let categories = Category::ALL.map(|category| Odds::new(category, args));
    lab_cli::print(match args.format {
        Format::Text => format::table(&categories.map(Odds::cells)),
        Format::Json => format::json(&AllOdds { categories })?,
        Format::Csv => format::csv(categories.map(Odds::csv_row))?,
    })?;
    Ok(ExitCode::SUCCESS)
}

impl Odds {
    /// Works out the odds of `category` for the turn that `args` describes.
    fn new(category: Category, args: &OddsArgs) -> Self {
        const THROWS: [Throws; 3] = [Throws::One, Throws::Two, Throws::Three];
        let rule = args.rule.rule();
        let (chance, keep) = match args.from {
            None => (category.chance(THROWS[args.throws - 1], rule), None),
            Some(roll) => {
                let keep = category.best_keep(roll, THROWS[args.rerolls - 1], rule);
                (keep.chance, Some(keep.faces))
            }
        };
        Self {
            category,
            numerator: chance.numerator(),
            denominator: chance.denominator(),
            percent: chance.percent(),
            keep,
        }
    }

    /// Makes its row of the text table.
    fn cells(self) -> Vec<String> {
        let fraction = format!("{}/{}", self.numerator, self.denominator);
        let mut cells = vec![self.category.to_string(), fraction, format!("{:.4}%", self.percent)];
        if let Some(faces) = self.keep {
            // Padded, so that this column lines up on the left.
            cells.push(format!("keep {:<9}", spell(faces)));
        }
        cells
    }

    /// Makes its row of the CSV, in which the dice to keep must be one cell.
    fn csv_row(self) -> Odds<String> {
        let Self { category, numerator, denominator, percent, keep } = self;
        Odds { category, numerator, denominator, percent, keep: keep.map(spell) }
    }
}

/// Writes `faces` with spaces between them, since a spreadsheet would take `2-3-4` for a date.
fn spell(faces: Vec<u32>) -> String {
    if faces.is_empty() {
        return "none".to_owned();
    }
    faces.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}
