use crate::support::check_fault;

const TWISTY: &str = "twisty/handout.py";

#[test]
fn hash_at_every_crossing() {
    let edit = (
        "if offset == row:",
        "if offset == row == width - 1 - row: print('#', end='')\n        elif offset == row:",
    );
    check_fault(TWISTY, &[edit], "odd-width", "Row 4, column 11");
}

#[test]
fn even_widths_on_one_line() {
    check_fault(
        TWISTY,
        &[("    print()", "    if width % 2: print()")],
        "even-width",
        "rows is 1, and should be 4",
    );
}

#[test]
fn a_crash_on_bazooka() {
    check_fault(
        TWISTY,
        &[("except ValueError", "except KeyError")],
        "bad-integer",
        "crashed: ValueError",
    );
}

#[test]
fn endless_output_on_bazooka() {
    // Long lines, so that even on slow pipes the limit on output comes before that on time.
    let edit = ("print(\"  Error: please", "while True: print(' ' * 999, \"  Error: please");
    check_fault(TWISTY, &[edit], "bad-integer", "printed without end");
}

#[test]
fn a_bad_answer_left_unread_in_java() {
    let edit = ("in.next();", "System.out.println(\"Error: please type in an integer.\");");
    check_fault("twisty/Twisty.java", &[edit], "bad-integer", "call next()");
}

#[test]
fn the_answer_after_a_rejection_is_swallowed() {
    for swallow in ["input()", "input('Input your desired width: ')"] {
        let edit = format!("print(complaint)\n        if name == 'width': {swallow}");
        check_fault(TWISTY, &[("print(complaint)", &edit)], "too-wide", "thrown away");
    }
}
