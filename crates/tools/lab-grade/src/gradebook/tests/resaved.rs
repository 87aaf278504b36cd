//! However an export was saved, only the filled cells change.

use crate::gradebook::tests::*;

/// A Canvas export, with `@` for the cell of the student whose id is 1234.
const EXPORT: &str = "Student,ID,Section,Lab (5)\n\
                      Points Possible,,,10\n\
                      Zoë,77,\"two\n\"\"lines\"\"\",4\n\
                      Ada,1234,A,@\n";

/// Checks that filling turns the `@` in `export` from `old` to `new`, once `save` has encoded it.
#[track_caller]
fn check_saved(export: &str, [old, new]: [&str; 2], save: impl Fn(&str) -> Vec<u8>) {
    let gradebook = open(save(&export.replace('@', old)), None).unwrap();
    let filled = fill(&gradebook, &[student("", "1234")]);
    assert_eq!(filled.bytes, save(&export.replace('@', new)), "{export:?}");
}

/// As [`check_saved`], in UTF-8.
#[track_caller]
fn check(export: &str, cell: [&str; 2]) {
    check_saved(export, cell, |text| text.into());
}

#[test]
fn separators_and_line_ends_are_kept() {
    for separator in [",", ";", "\t", "|"] {
        for line_end in ["\n", "\r\n", "\r", "\n\n", "\r\r\n"] {
            let export = EXPORT.replace(',', separator).replace('\n', line_end);
            for export in [&export, export.trim_end(), &format!("{export}\x1a")] {
                check(export, ["", "7.50"]);
                check(export, [" 3 ", "7.50"]);
                check(export, ["\"\"", "\"7.50\""]);
            }
        }
    }
}

#[test]
fn encodings_are_kept() {
    let export = EXPORT.replace("Zoë", "Zoë 𠮷 Ċ");
    check(&export, ["", "7.50"]);
    let export = format!("\u{feff}{export}");
    check(&export, ["", "7.50"]);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        check_saved(&export, ["3", "7.50"], |text| {
            text.encode_utf16().flat_map(to_bytes).collect()
        });
    }
    let broken_utf8 = EXPORT.replace(",A,@", ",\u{e9}@");
    check_saved(&format!("\u{ef}\u{bb}\u{bf}{broken_utf8}"), ["", ",7.50"], eight_bit);
    let high_bytes: String = (0x80..=0xff_u8).map(char::from).collect();
    check_saved(&EXPORT.replace("Zoë", &high_bytes), ["", "7.50"], eight_bit);
}

#[test]
fn names_in_windows_1252_are_matched() {
    let gradebook = open(eight_bit(BRIGHTSPACE), None).unwrap();
    assert_eq!(outcomes(&gradebook, &[student("Zoë Müller", "1")]), ["Zoë Müller"]);
}

/// The bytes are those that Python's `str.encode` gives. Each first name has the byte of `|` in it,
/// and 髙 is in the spelling that would not survive being encoded again.
#[test]
fn names_in_gbk_and_shift_jis_are_matched_and_kept() {
    let header = b"Last Name|First Name|Lab Points Grade <Numeric MaxPoints:4>\n";
    let exports: [(&[u8], &[u8], &str); 2] = [
        (
            b"\xd5\xc5|\xd0\xa1\x96||",
            b"\n\xcd\xf5|\xd0\xe3\xd3\xa2|\n\xc0\xee|\xba\xc6\xc8\xbb|\n",
            "小東 张",
        ),
        (b"\xee\xe0\x8b\xb4|\x83|\x81[\x83\x8b|", b"\n\x8eR\x93c|\x91\xbe\x98Y|\n", "ポール 髙橋"),
    ];
    for (row, rest, name) in exports {
        let gradebook = open([header, row, b"1", rest].concat(), None).unwrap();
        let filled = fill(&gradebook, &[student(name, "1")]);
        assert_eq!(filled.bytes, [header, row, b"3.00", rest].concat(), "{name}");
    }
}

/// Saves each character as the byte of its number.
fn eight_bit(text: &str) -> Vec<u8> {
    text.chars().map(|character| u8::try_from(character).unwrap()).collect()
}

#[test]
fn titles_and_empty_rows_are_kept() {
    let export = EXPORT.replace("\nAda", "\n,,,\n \n\nAda");
    check(&format!("sep=,\nCS 101; spring\n\n{export},,,\n"), ["", "7.50"]);
}

#[test]
fn a_short_row_is_lengthened() {
    check(&EXPORT.replace(",A,@", "@").replace('\n', "\r\n"), ["", ",,7.50"]);
    check(&EXPORT.replace(",@\n", "@"), ["", ",7.50"]);
}

#[test]
fn the_decimal_mark_is_the_files_own() {
    check(&EXPORT.replace(',', ";").replace(";10", ";10,00"), ["", "7,50"]);
    check(&EXPORT.replace(",4", ",\"4,5\""), ["", "\"7,50\""]);
    let with_total = EXPORT.replace("(5)", "(5),Final Score").replace('@', "@,\"92,5\"");
    check(&with_total, ["", "\"7,50\""]);
}

#[test]
fn ids_that_became_numbers_still_fit() {
    for id in ["\"1,234\"", "1.234", "1234.0", "\"1,234.00\"", "1\u{a0}234", "001234", "'1234"] {
        check(&EXPORT.replace("1234", id), ["", "7.50"]);
    }
    let gradebook = open(BLACKBOARD.replace("00417", "417"), None).unwrap();
    assert_eq!(outcomes(&gradebook, &[student("", "00417")]), ["Alan Turing"]);
}

#[test]
fn a_file_cut_short_anywhere_is_refused_or_stays_whole() {
    let students = [folder("ada"), folder("zoe"), folder("grace")];
    for (export, column) in [(CANVAS, "501"), (MOODLE, "Grade"), (BLACKBOARD, "501")] {
        for end in 0..export.len() {
            let Ok(gradebook) = open(&export.as_bytes()[..end], Some(column)) else { continue };
            let filled = fill(&gradebook, &students);
            let again = fill(&open(&filled.bytes, Some(column)).unwrap(), &students);
            assert_eq!(again, Filled { replaced: vec![], ..filled });
        }
    }
}
