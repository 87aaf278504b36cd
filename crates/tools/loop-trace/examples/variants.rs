//! One exercise in several variants, each with its answer.

use loop_trace::{Options, TraceError, trace};

fn main() -> Result<(), TraceError> {
    for start in [6, 7, 12] {
        let source = format!("int n = {start}; while (n > 1) n = n % 2 == 0 ? n / 2 : n + 1;");
        let table = trace(&source, &Options::default())?;
        let values: Vec<&str> = table.rows.iter().filter_map(|row| row.value(0)).collect();
        println!("{source}\n  n goes {}", values.join(", "));
    }
    Ok(())
}
