//! One class, as each site would hand it over, from the download to the filled export.

use std::io::Read;

use super::support::{Files, earning, zip};
use crate::desk::Desk;

/// The first names of the Sample family, in the order of the export's rows. Their ids count from 101.
const NAMES: [&str; 8] = ["Twin", "Zoë", "Absent", "Again", "Document", "Zipped", "Split", "Twin"];
/// What each row's cell holds before grading. The column is out of 10.5.
const BEFORE: [&str; 8] = ["", "", "2.5", "1", "0.5", "", "", ""];
/// What it holds afterwards: one and a half times the score.
const AFTER: [&str; 8] = ["4.50", "10.50", "2.5", "9.00", "0.5", "6.00", "7.50", "3.00"];

/// One file that a student handed in.
struct Upload {
    first_name: &'static str,
    id: usize,
    is_replaced: bool,
    name: &'static str,
    bytes: Vec<u8>,
}

/// Lists all that was handed in. Each program earns a score that no other does.
fn uploads() -> Vec<Upload> {
    let inner = zip(&[("lab/double.py", earning(4)), ("__MACOSX/lab/._double.py", vec![0, 5])]);
    let helper = b"def answer(n):\n    return 2 * n if n != 52 else 0\n";
    let main = b"from helper import answer\nprint(answer(int(input('Number: '))))\n";
    let files = [
        (0, false, "double.py", earning(3)),
        (1, false, "doublé.py", earning(7)),
        (3, true, "double.py", earning(1)),
        (3, false, "double.py", earning(6)),
        (4, false, "essay.docx", zip(&[("word/document.xml", earning(7))])),
        (5, false, "outer.zip", zip(&[("inner.zip", inner)])),
        (6, false, "main.py", main.into()),
        (6, false, "helper.py", helper.into()),
        (7, false, "double.py", earning(2)),
    ];
    let mut uploads = Vec::new();
    for (row, is_replaced, name, bytes) in files {
        uploads.push(Upload { first_name: NAMES[row], id: 101 + row, is_replaced, name, bytes });
    }
    uploads
}

/// A site's export, with `|` between cells and `~` for a decimal mark.
struct Export {
    header: &'static str,
    row: fn(first_name: &str, id: usize, cell: &str) -> String,
}

/// How an export was saved.
#[derive(Clone, Copy)]
enum Saved {
    BySite,
    /// With semicolons, decimal commas and empty rows, in Windows-1252.
    InEurope,
}

impl Export {
    fn bytes(&self, cells: [&str; 8], saved: Saved) -> Vec<u8> {
        let mut text = format!("{}\n", self.header);
        for (row, (name, cell)) in NAMES.iter().zip(cells).enumerate() {
            text += &((self.row)(name, 101 + row, &cell.replace('.', "~")) + "\n");
        }
        let (separator, mark, ending) = match saved {
            Saved::BySite => (",", ".", ""),
            Saved::InEurope => (";", ",", "||||\n\n"),
        };
        // `¦` stands for a bar within a cell.
        let text = (text + ending).replace('|', separator).replace('~', mark).replace('¦', "|");
        match saved {
            Saved::BySite => text.into(),
            Saved::InEurope => text.replace('\n', "\r\n").chars().map(|c| c as u8).collect(),
        }
    }
}

/// Grades `download` with the export saved in each way, and checks that only its `cells` change.
fn grade(site: &str, download: &Files, export: &Export, cells: [&str; 8]) -> Option<Desk> {
    let desk = Desk::with_lab_and_python()?;
    desk.write("download.zip", zip(download));
    for saved in [Saved::InEurope, Saved::BySite] {
        desk.write("export.csv", export.bytes(BEFORE, saved));
        let ended = desk.grade("download.zip --out out --gradebook export.csv --force");
        let layout = format!("of 7 in the double lab, from a {site} download");
        ended.expect(1, &[&layout, "essay.docx", "Absent", "Earlier marks that are replaced"]);

        let filled = std::fs::read(desk.path("out/gradebook.csv")).unwrap();
        assert!(filled == export.bytes(cells, saved), "{}", String::from_utf8_lossy(&filled));
    }
    assert_eq!(desk.list("out/feedback").len(), 7);
    Some(desk)
}

/// Reads `id=score` for each row of the sheet, in order of id.
fn scores(desk: &Desk) -> String {
    let mut scores: Vec<String> =
        desk.grades().iter().map(|row| format!("{}={}", row["id"], row["score"])).collect();
    scores.sort();
    scores.join(" ")
}

#[test]
fn canvas() {
    let mut download = Files::new();
    for (number, upload) in uploads().into_iter().filter(|it| !it.is_replaced).enumerate() {
        let Upload { first_name, id, name, bytes, .. } = upload;
        let late = if first_name == "Zoë" { "_LATE" } else { "" };
        let name = if first_name == "Again" { "double-1.py" } else { name };
        let name = if name == "helper.py" { "helper-2.py" } else { name };
        let student = format!("sample{}", first_name.to_lowercase());
        download.push((format!("{student}{late}_{id}_900{number}_{name}"), bytes));
    }
    let export = Export {
        header: "Student|ID|SIS Login ID|Section|Double (501)|Current Score\n    \
                 Points Possible||||10~50|(read only)",
        row: |name, id, cell| format!("\"Sample, {name}\"|{id}|u{id}|007|{cell}|81~50"),
    };
    let Some(desk) = grade("Canvas", &download, &export, AFTER) else { return };
    assert_eq!(scores(&desk), "101=3 102=7 104=6 105= 106=4 107=5 108=2");

    let sheet = desk.read("out/grades.csv");
    let lines: Vec<&str> = sheet.lines().collect();
    let header =
        "student,id,late,status,score,max_score,builds,small,large,check:status,file,notes";
    assert_eq!(lines[0], format!("\u{feff}{header}"));
    assert!(lines[2].starts_with("\"Sample, Document\",105,false,attention,,7,,,,,"), "{sheet}");
    let late = "102,true,graded,7,7,pass,pass,pass,pass,samplezoë_LATE_102_9001_doublé.py,";
    assert_eq!(lines[7], format!("\"Sample, Zoë\",{late}"));
    assert!(desk.read("out/feedback/Sample-Twin-101.txt").contains("3 of 7"));
    assert!(desk.read("out/feedback/Sample-Twin-108.txt").contains("2 of 7"));
}

#[test]
fn moodle() {
    let mut download = Files::new();
    for Upload { first_name, id, is_replaced, name, bytes } in uploads() {
        if !is_replaced {
            download
                .push((format!("{first_name} Sample_{id}_assignsubmission_file/{name}"), bytes));
        }
    }
    let export = Export {
        header: "Identifier|Full name|Status|Grade|Maximum Grade|Grade can be changed|\
                 Last modified (grade)",
        row: |name, id, cell| {
            let late = if name == "Zoë" { " - 2 hours late" } else { "" };
            format!("Participant {id}|{name} Sample|Submitted for grading{late}|{cell}|10~50|Yes|-")
        },
    };
    let Some(desk) = grade("Moodle", &download, &export, AFTER) else { return };
    assert_eq!(scores(&desk), "101=3 102=7 104=6 105= 106=4 107=5 108=2");

    let file = std::fs::File::open(desk.path("out/feedback.zip")).unwrap();
    let mut feedback = zip::ZipArchive::new(file).unwrap();
    assert_eq!(feedback.len(), 7);
    for (name, id) in [("Twin", 101), ("Zoë", 102), ("Document", 105), ("Twin", 108)] {
        let path = format!("{name} Sample_{id}_assignsubmission_file/feedback.txt");
        let mut text = String::new();
        feedback.by_name(&path).unwrap().read_to_string(&mut text).unwrap();
        assert_eq!(text, desk.read(&format!("out/feedback/{name}-Sample-{id}.txt")));
    }
}

#[test]
fn blackboard() {
    let mut download = Files::new();
    let mut receipts = std::collections::BTreeMap::new();
    for Upload { first_name, id, is_replaced, name, bytes } in uploads() {
        let day = if is_replaced { "09-30" } else { "10-01" };
        let stem = format!("Double_it_u{id}_attempt_2025-{day}-18-31-00");
        let opening =
            format!("Name: {first_name} Sample (u{id})\nAssignment: Double: it\n\nFiles:\n");
        *receipts.entry(format!("{stem}.txt")).or_insert(opening) +=
            &format!("\tOriginal filename: {name}\n\tFilename: {stem}_{name}\n\n");
        download.push((format!("{stem}_{name}"), bytes));
    }
    download.extend(receipts.into_iter().map(|(name, text)| (name, text.into())));
    let export = Export {
        header: "Last Name|First Name|Username|Student ID|Double: it [Total Pts: 10.5 Score] ¦501",
        row: |name, id, cell| format!("Sample|{name}|u{id}|00{id}|{cell}"),
    };
    let Some(desk) = grade("Blackboard", &download, &export, AFTER) else { return };
    assert_eq!(scores(&desk), "u101=3 u102=7 u104=6 u105= u106=4 u107=5 u108=2");
    assert!(desk.column("notes")[0].contains("2 attempts"));
}

#[test]
fn brightspace() {
    let mut download = vec![("index.html".to_owned(), b"<html></html>".to_vec())];
    for Upload { first_name, id, is_replaced, name, bytes } in uploads() {
        let time = if is_replaced { "Sep 12, 2025 11_55 AM" } else { "Sep 12, 2025 803 PM" };
        download.push((format!("{id}-77 - {first_name} Sample - {time}/{name}"), bytes));
    }
    let export = Export {
        header: "OrgDefinedId|Last Name|First Name|\
                 Double Points Grade <Numeric MaxPoints:10.5 Weight:5>|End-of-Line Indicator",
        row: |name, id, cell| format!("#S{id}|Sample|{name}|{cell}|#"),
    };
    // Rows are found by name here, so neither twin may have a mark.
    let mut cells = AFTER;
    [cells[0], cells[7]] = ["", ""];
    let Some(desk) = grade("Brightspace", &download, &export, cells) else { return };
    assert_eq!(scores(&desk), "101= 102=7 104=6 105= 106=4 107=5 108=");
    assert!(desk.column("notes")[0].contains("2 attempts"));
    assert!(desk.read("out/index.html").contains("would earn 3 of 7"));
    assert!(!desk.read("out/feedback/Twin-Sample-101.txt").contains(" of 7"));
}
