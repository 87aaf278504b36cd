use super::grid::{Grid, output_to_show, visible};

pub(super) fn render(grid: &Grid<'_>) -> Result<String, java_values::Limit> {
    grid.check_size()?;
    let mut text = String::new();
    for (index, row) in grid.rows(output_to_show).enumerate() {
        for cell in &row {
            text += "| ";
            push_escaped(&mut text, &visible(cell));
            text.push(' ');
        }
        text += "|\n";
        if index == 0 {
            text += &("|---".repeat(row.len()) + "|\n");
        }
        java_values::Limit::Table.check(text.len())?;
    }
    Ok(text)
}

fn push_escaped(text: &mut String, cell: &str) {
    // Markdown would drop a space at the start, or one after another.
    let mut previous = ' ';
    for character in cell.chars() {
        match character {
            ' ' if previous == ' ' => text.push_str("&nbsp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '&' | '~' | '$' => {
                text.extend(['\\', character])
            }
            _ => text.push(character),
        }
        previous = character;
    }
}
