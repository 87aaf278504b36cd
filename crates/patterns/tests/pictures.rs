//! The pictures, as snapshots and by their properties.

use insta::assert_snapshot;
use patterns::{Grid, SizeError, Squares, Twisty, framed};

fn rows(picture: impl ToString) -> Vec<Vec<char>> {
    picture.to_string().split('\n').map(|row| row.chars().collect()).collect()
}

/// Follows both strands from column to column, without the picture's own arithmetic.
fn check_strands(length: usize, width: usize) {
    let rows = rows(Twisty::new(length, width).unwrap());
    assert_eq!(rows.len(), width);
    assert!(rows.iter().all(|row| row.len() == length));

    let down = (0..width).map(|row| (row, true));
    let up = (0..width).rev().map(|row| (row, false));
    let hash_strand = down.chain(up).cycle();
    for (column, (hash_row, hash_falls)) in (0..length).zip(hash_strand) {
        let slash_row = width - 1 - hash_row;
        let mut expected = vec![' '; width];
        if hash_falls {
            expected[slash_row] = '/';
            expected[hash_row] = '#';
        } else {
            expected[hash_row] = '#';
            expected[slash_row] = '\\';
        }
        let found: Vec<char> = rows.iter().map(|row| row[column]).collect();
        assert_eq!(found, expected, "column {column} of {length} by {width}");
    }
}

#[test]
fn every_twisty_is_two_unbroken_strands() {
    let mut accepted = 0;
    for length in 0..=90 {
        for width in 0..=90 {
            if Twisty::new(length, width).is_ok() {
                check_strands(length, width);
                accepted += 1;
            }
        }
    }
    assert_eq!(accepted, 3240);
}

#[test]
fn twisties() {
    for (length, width) in [(39, 7), (45, 4), (5, 5), (80, 1), (9, 2)] {
        let twisty = Twisty::new(length, width).unwrap();
        assert_snapshot!(format!("twisty_{length}_by_{width}"), framed(twisty));
    }
}

#[test]
fn squares() {
    for size in [1, 3, 5, 9] {
        assert_snapshot!(format!("squares_{size}"), framed(Squares::new(size).unwrap()));
    }
}

#[test]
fn each_square_is_a_border_round_the_one_before() {
    for size in 2..=9 {
        let digit = char::from_digit(size as u32, 10).unwrap();
        let mut expected = rows(Squares::new(size - 1).unwrap());
        for row in &mut expected {
            row.insert(0, digit);
            row.push(digit);
        }
        expected.insert(0, vec![digit; 2 * size - 1]);
        expected.push(vec![digit; 2 * size - 1]);
        assert_eq!(rows(Squares::new(size).unwrap()), expected);
    }
}

#[test]
fn a_bad_size_says_which() {
    assert_eq!(Twisty::new(81, 1), Err(SizeError::Length(81)));
    assert_eq!(Twisty::new(4, 5), Err(SizeError::Width { length: 4, width: 5 }));
    assert_eq!(Squares::new(0), Err(SizeError::Size(0)));
    assert_eq!(Squares::new(10), Err(SizeError::Size(10)));
}

#[test]
fn main_prints_an_error_as_a_sentence() {
    let error = Squares::new(10).unwrap_err();
    assert_eq!(format!("{error:?}"), "the size must be from 1 to 9, not 10");
    let error = Twisty::new(81, 1).unwrap_err();
    assert_eq!(format!("{error:?}"), "the length must be from 1 to 80, not 81");
}

#[test]
fn a_stored_grid_asks_for_each_character_once_in_reading_order() {
    let mut letters = 'a'..='z';
    let grids: Vec<Grid> = vec![
        Grid::from_fn(2, 3, |_, _| letters.next().unwrap()),
        Grid::from_fn(2, 0, |_, _| '*'),
        Grid::from_fn(0, 2, |_, _| '*'),
    ];
    for (grid, expected) in grids.iter().zip(["abc\ndef", "\n", ""]) {
        assert_eq!(grid.to_string(), expected);
    }
    assert_eq!(letters.next(), Some('g'));
}

/// The root package tests the same command line in depth.
#[cfg(feature = "cli")]
#[test]
fn the_binary_runs_alone() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_patterns"));
    insta_cmd::assert_cmd_snapshot!(command.args(["squares", "--echo"]).pass_stdin("2\n"));
}
