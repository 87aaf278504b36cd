use unicode_width::UnicodeWidthStr;

use super::grid::{Grid, output_to_show, visible};

/// A longer cell pushes its own row out of line, rather than widening every row.
const WIDEST_COLUMN: usize = 60;

/// The numbered source, and the table under it.
pub(super) fn render(source: &str, grid: &Grid<'_>) -> Result<String, java_values::Limit> {
    grid.check_size()?;
    let mut text = String::new();
    let lines = source.trim_end().lines();
    let digits = lines.clone().count().to_string().len();
    for (line, number) in lines.zip(1..) {
        text += format!("{number:digits$}  {}", lab_text::escape(&line.replace('\t', "    ")))
            .trim_end();
        text.push('\n');
    }
    text.push('\n');

    let mut widths = Vec::new();
    for row in grid.rows(output_to_show) {
        widths.resize(row.len(), 0);
        for (width, cell) in widths.iter_mut().zip(row).filter(|(width, _)| **width < WIDEST_COLUMN)
        {
            *width = visible(&cell).width().clamp(*width, WIDEST_COLUMN);
        }
    }
    for (index, row) in grid.rows(output_to_show).enumerate() {
        for (cell, width) in row.iter().zip(&widths) {
            let cell = visible(cell);
            let padding =
                if cell.len() > 8 * WIDEST_COLUMN { 0 } else { width.saturating_sub(cell.width()) };
            text += &cell;
            text.extend(std::iter::repeat_n(' ', padding + 2));
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
        if index == 0 {
            text += &(widths.iter().map(|&width| "-".repeat(width)).collect::<Vec<_>>().join("  ")
                + "\n");
        }
        java_values::Limit::Table.check(text.len())?;
    }
    Ok(text)
}
