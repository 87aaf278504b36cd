use insta::assert_snapshot;

use crate::support::{check_refused, run, transcript};

#[test]
fn the_handouts_samples() {
    let samples =
        [1, 2, 3].map(|number| transcript(&format!("trace --sample {number} --format csv"), ""));
    assert_snapshot!(samples.join("\n\n"));
}

#[test]
fn a_marked_table_sets_the_status() {
    let mark = |table| run("trace --sample 2 --check -", table).status;
    assert_eq!(mark("Line,counter,Output\n1,9,\n2,,Message 0\n7,,Message 2\n"), Some(0));
    assert_eq!(mark("Line,counter,Output\n1,9,\n2,,Message 0\n"), Some(1));
}

#[test]
fn bad_options_are_refused() {
    check_refused("trace", "required");
    check_refused("trace --sample 4", "from 1 to 3");
    check_refused("trace nowhere.java", "nowhere.java");
    check_refused("trace - --input -", "only one");
    check_refused("trace --sample 1 --input a.txt", "cannot be used with");
    check_refused("trace --sample 1 --check a.csv --blank", "cannot be used with");
}
