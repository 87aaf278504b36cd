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
        let key = Key::new(&source.text, &options)
            .map_err(|error| diagnostic::explain(&TraceError(error), &source))?;
        diagnostic::warn_of_missing_input(key.exception.as_ref());
        let all_are_right = check::run(&key, &args)?;
        return Ok(if all_are_right { ExitCode::SUCCESS } else { ExitCode::FAILURE });
    }

    let table =
        trace(&source.text, &options).map_err(|error| diagnostic::explain(&error, &source))?;
    if let Some(error) = &table.error
        && args.blank
    {
        // A program that never ends has no worksheet.
        if table.is_cut_short() {
            return Err(diagnostic::explain(error, &source));
        }
        diagnostic::warn_of_missing_input(Some(&error.0));
    }
    let grid = grid_for(&args, &options, &table)?;
    lab_cli::print_with(|out| write(out, &args, &source, &table, &grid))?;
    match &table.error {
        // An exception is part of the answer, which a worksheet keeps to itself.
        Some(error) if !args.blank => Err(diagnostic::explain(error, &source)),
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// The rows and columns to be shown of `table`.
fn grid_for<'a>(args: &Args, options: &Options, table: &'a Table) -> anyhow::Result<Grid<'a>> {
    let mut grid = Grid::of_table(table, options, args.format);
    if table.is_cut_short() && args.format == Format::Text {
        grid = grid.abridged();
    }
    if args.format != Format::Json {
        grid.check_size()?;
    }
    Ok(if args.blank { grid.emptied() } else { grid })
}

/// Writes the table in the format that `args` asks for, with the code and the screen if they are wanted.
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
            writeln!(out, "{}", source.numbered())?;
            text::write(out, grid)?;
            if args.screen {
                screen::write(out, table)?;
            }
            Ok(())
        }
        Format::Markdown => {
            if has_code {
                // No line can close the fence, since each starts with its number.
                writeln!(out, "```java\n{}```\n", source.numbered())?;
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
