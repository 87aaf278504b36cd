//! However an export was saved, the site gets the same file.

use crate::gradebook::tests::*;

/// A Canvas export, in which the last cell is Ada's.
const EXPORT: &str = "Student,ID,Section,Lab (5)\n\
                      Points Possible,,,10\n\
                      Zoë,77,\"two\n\"\"lines\"\"\",4\n\
                      Ada,1234,A,\n";
const UPLOAD: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Lab (5)\nAda,1234,,,A,7.50\n";

/// Makes the file for the site from `export`, with a score for Ada.
fn for_ada(export: impl AsRef<[u8]>) -> String {
    filled_text(export, &[student("ada", "1234")])
}

/// Saves each character as the byte of its number.
fn eight_bit(text: &str) -> Vec<u8> {
    text.chars().map(|character| u8::try_from(character).unwrap()).collect()
}

#[test]
fn separators_and_line_ends_make_no_difference() {
    for separator in [",", ";", "\t", "|"] {
        for line_end in ["\n", "\r\n", "\r", "\n\n", "\r\r\n"] {
            let export = EXPORT.replace(',', separator).replace('\n', line_end);
            for export in [&export, export.trim_end(), &format!("{export}\x1a")] {
                assert_eq!(for_ada(export), UPLOAD, "{export:?}");
            }
        }
    }
}

#[test]
fn every_encoding_gives_utf_8_and_a_byte_order_mark_is_kept() {
    assert_eq!(for_ada(eight_bit(&EXPORT.replace("Lab", "Übung"))), UPLOAD.replace("Lab", "Übung"));
    let export = format!("\u{feff}{EXPORT}");
    let upload = format!("\u{feff}{UPLOAD}");
    assert_eq!(for_ada(&export), upload);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(for_ada(Vec::from_iter(export.encode_utf16().flat_map(to_bytes))), upload);
    }
}

#[test]
fn names_in_windows_1252_are_matched() {
    let gradebook = open(eight_bit(BRIGHTSPACE), None).unwrap();
    assert_eq!(outcomes(&gradebook, &[student("Zoë Müller", "1")]), ["Zoë Müller"]);
}

#[test]
fn names_whose_accents_were_spoilt_still_agree_with_an_id() {
    for spoilt in ["ZoÃ«", "Zo?", "Zoe"] {
        let canvas = open(CANVAS.replace("Zoë", spoilt).replace('ü', "u"), Some("501")).unwrap();
        let found = outcomes(&canvas, &[student("mullerzoë", "20456")]);
        assert_eq!(found, [format!("Muller, {spoilt}")]);
        let moodle = open(MOODLE.replace("Zoë", spoilt), None).unwrap();
        let found = outcomes(&moodle, &[student("Zoë Müller", "20456")]);
        assert_eq!(found, [format!("{spoilt} Müller")]);
    }
}

/// The bytes are those that Python's `str.encode` gives. Each first name has the byte of `|` in it.
#[test]
fn names_in_gbk_and_shift_jis_are_matched() {
    let header = b"Last Name|First Name|Lab Points Grade <Numeric MaxPoints:4>|Username\n";
    let exports: [(&[u8], &str); 2] = [
        (
            b"\xd5\xc5|\xd0\xa1\x96||1|a\n\xcd\xf5|\xd0\xe3\xd3\xa2||b\n\xc0\xee|\xba\xc6\xc8\xbb||c\n",
            "小東 张",
        ),
        (b"\xee\xe0\x8b\xb4|\x83|\x81[\x83\x8b|1|a\n\x8eR\x93c|\x91\xbe\x98Y||b\n", "ポール 髙橋"),
    ];
    for (rows, name) in exports {
        let text = filled_text([header, rows].concat(), &[student(name, "1")]);
        assert!(text.ends_with("Indicator\na,3.00,#\n"), "{text}");
    }
}

#[test]
fn titles_empty_rows_and_short_rows_make_no_difference() {
    let export = EXPORT.replace("\nAda", "\n,,,\n \n\nAda");
    assert_eq!(for_ada(format!("sep=,\nCS 101; spring\n\n{export},,,\n")), UPLOAD);
    assert_eq!(for_ada(EXPORT.replace(",A,\n", ",A")), UPLOAD);
}

#[test]
fn a_header_or_a_name_may_have_other_spaces() {
    let ada = [student("Ada Lovelace", "1234")];
    let spaced = BRIGHTSPACE.replace("OrgDefinedId", "Org Defined ID");
    assert!(filled_text(spaced, &ada).starts_with("OrgDefinedId,Username,"));
    assert!(filled_text(MOODLE.replace("Ada ", "Ada\u{a0}"), &ada).ends_with(",7.50\n"));
}

#[test]
fn a_decimal_comma_is_kept_only_for_a_site_that_may_need_it() {
    assert_eq!(for_ada(EXPORT.replace(',', ";").replace(";10", ";10,00")), UPLOAD);
    let text = filled_text(BLACKBOARD.replace("4.25", "4,25"), &[student("", "ada")]);
    assert!(text.ends_with("\"ada\",\"7,50\"\n"), "{text}");
}

#[test]
fn ids_that_became_numbers_are_written_as_the_site_has_them() {
    for id in ["\"1,234\"", "1.234", "1234.0", "\"1,234.00\"", "1\u{a0}234", "001234", "'1234"] {
        let export = EXPORT.replace("1234", id);
        assert_eq!(for_ada(&export), UPLOAD, "{id}");
        assert_eq!(filled_text(export, &[folder("Ada")]), UPLOAD, "{id}");
    }
    let text = filled_text(BLACKBOARD.replace("00417", "417"), &[student("", "00417")]);
    assert!(text.ends_with("\"Turing\",\"Alan\",\"00417\",\"7.50\"\n"), "{text}");
}

#[test]
fn a_file_cut_short_anywhere_is_refused_or_gives_the_right_mark() {
    for (export, column) in [(CANVAS, "501"), (MOODLE, "Grade"), (BLACKBOARD, "501")] {
        for end in 0..export.len() {
            let Ok(gradebook) = open(&export.as_bytes()[..end], Some(column)) else { continue };
            let text = written(&fill(&gradebook, &[folder("zoe")]));
            for row in text.lines().skip(1) {
                assert!(row.contains("Müller") && row.contains("7.50"), "{text}");
            }
        }
    }
}
