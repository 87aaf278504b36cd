use crate::support::check_fault;

const SQUARES: &str = "squares/squares.cpp";

#[test]
fn squares_numbered_from_0() {
    check_fault(SQUARES, &[(")) + 1", "))")], "draws", "Row 1, column 1");
}

#[test]
fn size_10_accepted() {
    check_fault(SQUARES, &[("size <= 9", "size <= 10")], "out-of-range", "drew a picture for «10»");
}

#[test]
fn a_negative_size_asked_again() {
    check_fault(SQUARES, &[("return 2;", "")], "negative", "print ERROR and end");
}
