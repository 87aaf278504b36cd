/// Writes a count with its unit, in the plural if need be: "1 time", "2 times".
pub(crate) fn counted(count: u64, unit: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {unit}{plural}")
}
