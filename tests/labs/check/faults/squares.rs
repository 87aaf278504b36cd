use crate::support::check_fault;

const SQUARES: &str = "squares/squares.cpp";

#[test]
fn squares_numbered_from_0() {
    check_fault(SQUARES, &[(")) + 1", "))")], "draws", "Row 1, column 1");
}

#[test]
fn a_negative_size_asked_again() {
    check_fault(SQUARES, &[("return 2;", "")], "negative", "print ERROR and end");
}
