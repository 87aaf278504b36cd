use crate::judging::find_weak_checks;
use crate::judging::impostors::Impostor;
use crate::testing::lab;

fn weak(runs: &[&str]) -> Vec<(String, Impostor)> {
    let lab = lab(runs);
    let weak = find_weak_checks(&lab).into_iter();
    weak.map(|(check, impostor)| (check.id.get_ref().clone(), impostor)).collect()
}

#[test]
fn a_lab_with_different_answers_cannot_be_bluffed() {
    for runs in [
        &["«2 8 6»\n{6}", "«9 9 9»\n{9}"][..],
        &["«8»\n{8}", "«12»\n{2}\n{1}"],
        &["«4»\nRoot: {2}", "«-4»\n{Invalid}"],
        &["«1»\n| *", "«2»\n| *\n| **"],
        &["«1»\n{heads}\n--- or ---\n{tails}"],
        &["{Hello, world}"],
        &["«1»\n{1}", "«2»\n| 1\n| 1 2"],
        &["«0»\n{No numbers}", "? «1»\n? «0»\nMean {1}"],
        &["«level»\nIs {level}", "«ab c»\nIs {\"c ba\"}"],
    ] {
        assert_eq!(weak(runs), [], "{runs:?}");
    }
}

#[test]
fn an_echo_passes_a_lab_that_marks_only_its_input() {
    assert_eq!(weak(&["«Al»\nHello, {Al}"]), [("run-0".to_owned(), Impostor::Echo)]);
}

#[test]
fn every_value_at_once_passes_marks_that_are_too_wide() {
    let passed = ["run-0", "run-1"].map(|id| (id.to_owned(), Impostor::Everything));
    assert_eq!(weak(&["«20»\n{5 +- 3}", "«30»\n{6 +- 3}"]), passed);
}
