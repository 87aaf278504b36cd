use super::grid::Grid;
use crate::Row;

pub(super) fn render(grid: &Grid<'_>) -> anyhow::Result<String> {
    grid.check_size()?;
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in grid.rows(Row::output_cell) {
        writer.write_record(row.iter().map(|cell| lab_text::csv_cell(cell)))?;
        java_values::Limit::Table.check(writer.get_ref().len())?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}
