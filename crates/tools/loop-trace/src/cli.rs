//! The command line. Internal: it may change in any release.

mod arguments;
mod check;
mod csv;
mod diagnostic;
mod files;
mod grid;
mod json;
mod markdown;
mod screen;
mod source;
mod text;

use std::io::{self, Write};
use std::process::ExitCode;

pub use arguments::Args;
use arguments::Format;
use grid::Grid;
use source::Source;

use crate::error::TraceError;
use crate::marking::Key;
use crate::options::Options;
use crate::table::{Table, trace};

/// Traces or marks what `args` names.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    args.validate()?;
    let source = args.source()?;
    let options = args.options()?;
    if !args.check.is_empty() {
        let key = Key::new(&source.text, options.request())
            .map_err(|error| diagnostic::explain(&TraceError(error), &source))?;
        diagnostic::warn_of_missing_input(key.exception());
        return check::run(&key, &args);
    }

    let table =
        trace(&source.text, &options).map_err(|error| diagnostic::explain(&error, &source))?;
    let failure = table.error.as_ref().map(|error| diagnostic::explain(error, &source));
    let print = || {
        let grid = grid_for(&args, &options, &table)?;
        lab_cli::print_with(|out| write(out, &args, &source, &table, &grid))
    };
    match failure {
        None => print()?,
        // A program that never ends has no worksheet.
        Some(failure) if args.blank && table.is_cut_short() => return Err(failure),
        // An exception is part of the answer, which a worksheet keeps to itself.
        Some(_) if args.blank => {
            diagnostic::warn_of_missing_input(table.error.as_ref().map(|error| &error.0));
            print()?;
        }
        Some(failure) => {
            print()?;
            return Err(failure);
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The rows and columns to be shown of `table`.
fn grid_for<'a>(args: &Args, options: &Options, table: &'a Table) -> anyhow::Result<Grid<'a>> {
    let grid = Grid::of_table(table, options, args.format);
    let grid =
        if table.is_cut_short() && args.format == Format::Text { grid.abridged() } else { grid };
    if args.format != Format::Json {
        grid.check_size()?;
    }
    Ok(if args.blank { grid.emptied() } else { grid })
}

fn write(
    out: &mut dyn Write,
    args: &Args,
    source: &Source,
    table: &Table,
    grid: &Grid<'_>,
) -> io::Result<()> {
    let has_code = args.code || args.blank;
    match args.format {
        Format::Text => {
            text::write_code(out, source)?;
            text::write(out, grid)?;
            if args.screen {
                screen::write(out, table)?;
            }
            Ok(())
        }
        Format::Markdown => {
            if has_code {
                markdown::write_code(out, source)?;
            }
            markdown::write(out, grid)
        }
        Format::Csv => {
            if has_code {
                csv::write_code(out, source)?;
            }
            csv::write(out, grid)
        }
        Format::Json => json::write_table(out, table),
    }
}
