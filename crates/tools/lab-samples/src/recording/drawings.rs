//! Finding the drawings in replies.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use lab_text::regex;

use crate::recording::reply::Reply;

/// Makes each drawing exact, unless every one of several `runs` has it, as it would a border.
pub(crate) fn mark(replies: &mut [Reply], runs: usize) {
    let text_of = |reply: &Reply, rows: &[Range<usize>]| {
        reply.reading.text[rows[0].start..rows[rows.len() - 1].end].to_owned()
    };
    let mut runs_with: HashMap<String, HashSet<usize>> = HashMap::new();
    for reply in replies.iter() {
        for rows in find(reply) {
            runs_with.entry(text_of(reply, &rows)).or_default().insert(reply.run);
        }
    }
    for reply in replies {
        for rows in find(reply) {
            let is_in_every_run = runs_with[&text_of(reply, &rows)].len() == runs;
            // With one run to go by, a lone row is more likely a rule than a drawing.
            let is_decoration = is_in_every_run && (runs > 1 || rows.len() == 1);
            if !is_decoration && !reply.has_mark_in(rows[0].start..rows[rows.len() - 1].end) {
                reply.drawn.extend(rows);
            }
        }
    }
}

/// Lists the rows of each drawing in `reply`.
pub(crate) fn find(reply: &Reply) -> Vec<Vec<Range<usize>>> {
    let text = &reply.reading.text;
    let could_be_row = |line: &Range<usize>| {
        !text[line.clone()].trim().is_empty()
            && !has_word(&text[line.clone()])
            && !reply.is_in_prompt(line.start)
    };
    let mut drawings = Vec::new();
    for block in reply.lines().split(|line| !could_be_row(line)) {
        let rows: Vec<&str> = block.iter().map(|line| text[line.clone()].trim_end()).collect();
        if is_drawing(&rows) {
            drawings.push(block.to_vec());
        }
    }
    drawings
}

/// Whether `line` has two different letters side by side.
fn has_word(line: &str) -> bool {
    let characters: Vec<char> = line.chars().collect();
    characters.windows(2).any(|pair| pair[0] != pair[1] && pair.iter().all(|c| c.is_alphabetic()))
}

/// Whether `rows` without words are a picture, and not a column of numbers or a sum.
fn is_drawing(rows: &[&str]) -> bool {
    let numbers_in = |row: &&str| regex!(r"-?\d+(\.\d+)?").find_iter(row).count();
    let ink_in =
        |row: &&str| row.chars().filter(|c| !c.is_whitespace() && !c.is_ascii_digit()).count();
    let differ =
        |measure: fn(&str) -> usize| rows.iter().any(|row| measure(row) != measure(rows[0]));

    let is_centred = differ(|row| row.len() - row.trim_start().len()) && differ(str::len);
    let is_row_of_letters =
        matches!(rows, [row] if regex!(r"^\s*[A-Za-z]([ ,]+[A-Za-z])*$").is_match(row));
    let is_inked = rows.iter().all(|row| ink_in(row) > 0)
        && rows.iter().map(ink_in).sum::<usize>() > 2 * rows.iter().map(numbers_in).sum::<usize>();
    let counts: Vec<usize> = rows.iter().map(numbers_in).collect();
    let is_stepped = rows.len() > 1
        && counts.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
        && rows.iter().all(|row| ink_in(row) == 0);
    is_centred || is_stepped || (is_inked && !is_row_of_letters)
}
