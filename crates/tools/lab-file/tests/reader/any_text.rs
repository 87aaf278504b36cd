//! No text panics the reader or hangs it.

use lab_file::{Handout, MOST_BYTES};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Picks something that lab files are made of, or that is likely to upset a reader.
fn any_piece() -> impl Strategy<Value = &'static str> {
    let markdown = [
        "\n", "\n", "\n\n", "+++\n", "# ", "---\n", "```run", "```run\n", "```\n", "~~~", "````",
        "> ", "- ", "    ", "\t", " ", "<!--", "&amp;",
    ];
    let marks = ["{", "}", "{{", "|", "| ", "\"", "'", "..", "+-", "1", "-", "1e999"];
    let steps = ["«", "»", "<<", ">>", "^D", "...", "…", "--- or ---"];
    let words = ["## Check\n", "=", " hidden", " points=", "[points]"];
    let characters = ["é", "\u{a0}", "“", "\0", "\r"];
    select([&markdown[..], &marks, &steps, &words, &characters].concat())
}

const VALID: &str = "+++\ntimeout = 2\nwith = [\"a\"]\n[points]\none = 2\n+++\n# Lab\n\n## One\n\n```run id=one args=\"a b\"\n\
                     N: «5»\n{1.5 +- 2} {a|\"b\"} {{\n| *\n--- or ---\n{1..6}\n...\n```\n\n- ## Two\n  ```run hidden\n  {7}\n  ```\n";

/// Reads `text`, and shows any mistake.
fn read(text: &str) -> bool {
    let outcome = Handout::read(text);
    if let Err(mistake) = &outcome {
        assert!(mistake.render("lab.md", text).len() > 10);
    }
    outcome.is_ok()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_heap_of_pieces(pieces in prop::collection::vec(any_piece(), 0..40)) {
        read(&pieces.concat());
        read(&format!("# A\n```run {}\n```\n", pieces.concat()));
    }

    #[test]
    fn any_slips_in_a_valid_file(edits in prop::collection::vec((any::<Index>(), 0..4_usize, any_piece()), 1..5)) {
        let mut text = VALID.to_owned();
        for (at, length, piece) in edits {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.ceil_char_boundary(start + length), piece);
        }
        read(&text);
    }
}

#[test]
fn the_file_that_slips_are_made_in_is_valid() {
    assert!(read(VALID));
}

/// Work that grew with the square of the size would take minutes here.
#[test]
fn large_files_of_one_piece() {
    for piece in ["{{", "«1»\n", "{", "> ", "[", "# A\n"] {
        let heap = piece.repeat(MOST_BYTES / 8 / piece.len());
        assert!(!read(&heap));
        assert!(!read(&format!("# A\n```run\n{heap}\n```\n")));
    }
    assert!(!read(&format!("+++\nwith = {}\n+++\n", "[".repeat(MOST_BYTES / 2))));
}
