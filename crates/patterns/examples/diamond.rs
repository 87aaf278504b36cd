//! A pattern of one's own, with a snapshot test. Change it, then run `cargo insta test --review`.

use patterns::Grid;

fn diamond(radius: usize) -> Grid {
    let side = 2 * radius + 1;
    Grid::from_fn(side, side, |row, column| {
        let distance = row.abs_diff(radius) + column.abs_diff(radius);
        if distance <= radius { '*' } else { ' ' }
    })
}

fn main() {
    println!("{}", diamond(5));
}

#[test]
fn a_small_diamond() {
    // The frame makes a missing or extra trailing space show.
    insta::assert_snapshot!(patterns::framed(diamond(2)));
}
