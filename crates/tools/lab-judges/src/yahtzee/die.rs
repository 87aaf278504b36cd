//! The class `Die`, which the handout leaves to the course to supply.

use lab_text::regex;

/// Says how to get `Die.java`, if the `rejection` of a program shows that it lacks that file.
pub fn how_to_get_die(rejection: &str) -> Option<&'static str> {
    // With advice on a `package` line, the file is there.
    let is_missing = regex!(r"symbol: +(class|variable) Die\b").is_match(rejection)
        && !rejection.contains("`package ");
    is_missing.then_some(
        "The class Die is missing. `labs new yahtzee` makes a folder with a Die.java in it.\n\
         Put that, or your course's own, beside your program, and check the whole folder. Or add --with Die.java.",
    )
}
