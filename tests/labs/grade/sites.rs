//! One class, as each site would hand it over, from the download to the site's own marks.

use super::importers::{self, Marks};
use super::support::{Files, earning, zip};
use crate::desk::Desk;

/// The first names of the Sample family, in the order of the export's rows. Their ids count from 101.
const NAMES: [&str; 8] = ["Twin", "Zoë", "Absent", "Again", "Document", "Zipped", "Split", "Twin"];
/// What each row's cell holds in the export. The column is out of 10.5.
const EXPORTED: [&str; 8] = ["", "", "2.5", "1", "0.5", "", "", "3"];
/// What is scored, by student: one and a half times what each program earns.
const SCORED: [(usize, f64); 6] =
    [(101, 4.5), (102, 10.5), (104, 9.0), (106, 6.0), (107, 7.5), (108, 0.0)];
/// Those whom staff mark on the site after the export. Their work is absent, or needs attention.
const MARKED_SINCE: [usize; 2] = [103, 105];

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
        (7, false, "double.py", earning(0)),
    ];
    let mut uploads = Vec::new();
    for (row, is_replaced, name, bytes) in files {
        uploads.push(Upload { first_name: NAMES[row], id: 101 + row, is_replaced, name, bytes });
    }
    uploads
}

/// A site's export, with `|` between cells and `~` for a decimal mark, and how it takes one back.
struct Export {
    header: &'static str,
    row: fn(first_name: &str, id: usize, cell: &str) -> String,
    import: fn(&[u8], &mut Marks),
}

impl Export {
    /// Writes it as the site does.
    fn by_site(&self) -> Vec<u8> {
        self.text(",", ".").into()
    }

    /// Saves it again with semicolons, a decimal comma and empty rows, in Windows-1252.
    fn resaved(&self) -> Vec<u8> {
        let text = self.text(";", ",") + ";;;;\n\n";
        text.replace('\n', "\r\n").chars().map(|character| character as u8).collect()
    }

    fn text(&self, separator: &str, mark: &str) -> String {
        let mut text = format!("{}\n", self.header);
        for (row, (name, cell)) in NAMES.iter().zip(EXPORTED).enumerate() {
            text += &((self.row)(name, 101 + row, cell) + "\n");
        }
        // `¦` stands for a bar within a cell.
        text.replace('|', separator).replace('~', mark).replace('¦', "|")
    }
}

/// Gives the marks that the site has by the time of the import. Every essay's is new.
fn marks_by_now() -> Marks {
    let mut marks = Marks::new();
    for (id, cell) in (101..).zip(EXPORTED) {
        marks.insert((id, "Essay"), 80.0);
        if MARKED_SINCE.contains(&id) {
            marks.insert((id, "Double"), 8.0);
        } else if let Ok(mark) = cell.parse() {
            marks.insert((id, "Double"), mark);
        }
    }
    marks
}

/// Grades `download` with the export saved in each way, and checks that importing the result
/// changes only what was `scored`.
fn grade(site: &str, download: &Files, export: &Export, scored: &[(usize, f64)]) -> Option<Desk> {
    let desk = Desk::with_lab_and_python()?;
    desk.write("download.zip", zip(download));
    let column = if site == "Moodle" { "Grade" } else { "Double" };
    let mut expected = marks_by_now();
    expected.extend(scored.iter().map(|&(id, mark)| ((id, "Double"), mark)));
    for bytes in [export.by_site(), export.resaved()] {
        desk.write("export.csv", bytes);
        let ended = desk.grade(&format!(
            "download.zip --out out --gradebook export.csv --column {column} --force"
        ));
        let layout = format!("of 7 in the double lab, from a {site} download");
        ended.expect(1, &[&layout, "essay.docx", "Absent", "(1 to 9"]);

        let mut marks = marks_by_now();
        (export.import)(desk.read("out/gradebook.csv").as_bytes(), &mut marks);
        assert_eq!(marks, expected);
    }
    assert_eq!(desk.list("out/feedback").len(), 7);
    for &(id, mark) in scored {
        let report = report_for(&desk, id);
        assert!(report.contains(NAMES[id - 101]), "{report}");
        assert!(report.contains(&format!("Score: {} of 7", mark / 1.5)), "{report}");
    }
    Some(desk)
}

/// Reads the feedback whose file is named for the student with this `id`.
fn report_for(desk: &Desk, id: usize) -> String {
    let names = desk.list("out/feedback");
    let name = names.iter().find(|name| name.ends_with(&format!("{id}.txt"))).unwrap();
    desk.read(&format!("out/feedback/{name}"))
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
        header: "Student|ID|SIS Login ID|Section|Double (501)|Essay (502)|Current Score\n    \
                 Points Possible||||10~50|100|(read only)",
        row: |name, id, cell| format!("\"Sample, {name}\"|{id}|u{id}|007|{cell}||81~50"),
        import: importers::canvas::import,
    };
    let Some(desk) = grade("Canvas", &download, &export, &SCORED) else { return };
    assert_eq!(scores(&desk), "101=3 102=7 104=6 105= 106=4 107=5 108=0");

    let sheet = desk.read("out/grades.csv");
    let lines: Vec<&str> = sheet.lines().collect();
    let header =
        "student,id,late,status,score,max_score,builds,small,large,check:status,file,notes";
    assert_eq!(lines[0], format!("\u{feff}{header}"));
    assert!(lines[2].starts_with("\"Sample, Document\",105,false,attention,,7,,,,,"), "{sheet}");
    let late = "102,true,graded,7,7,pass,pass,pass,pass,samplezoë_LATE_102_9001_doublé.py,";
    assert_eq!(lines[7], format!("\"Sample, Zoë\",{late}"));
}

/// When the marks that the export has were given.
const BEFORE_EXPORT: &str = "2 March 2026 9:15";

/// Says when Moodle last had a grade for the student with this `id`.
fn last_graded(id: usize) -> &'static str {
    if MARKED_SINCE.contains(&id) {
        "9 March 2026 9:15"
    } else if EXPORTED[id - 101].is_empty() {
        "-"
    } else {
        BEFORE_EXPORT
    }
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
            let time = if cell.is_empty() { "-" } else { BEFORE_EXPORT };
            format!(
                "Participant {id}|{name} Sample|Submitted for grading{late}|{cell}|10~50|Yes|{time}"
            )
        },
        import: |file, marks| importers::moodle::import(file, marks, last_graded),
    };
    let Some(desk) = grade("Moodle", &download, &export, &SCORED) else { return };
    assert_eq!(scores(&desk), "101=3 102=7 104=6 105= 106=4 107=5 108=0");
    assert_eq!(desk.column("late"), ["false", "false", "false", "false", "false", "false", "true"]);

    let reports = [101, 102, 104, 105, 106, 107, 108].map(|id| (id, report_for(&desk, id)));
    assert_eq!(importers::moodle::deliver(&desk.path("out/feedback.zip")), reports.into());
    assert!(desk.read("out/index.html").contains("Upload gradebook.csv before"));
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
        header: "Last Name|First Name|Username|Student ID|Double [Total Pts: 10.5 Score] ¦501|\
                 Essay [Total Pts: 100 Score] ¦502",
        row: |name, id, cell| {
            let cell = if name == "Again" { "Needs Grading(1)" } else { cell };
            format!("Sample|{name}|u{id}|00{id}|{cell}|")
        },
        import: importers::blackboard::import,
    };
    let Some(desk) = grade("Blackboard", &download, &export, &SCORED) else { return };
    assert_eq!(scores(&desk), "u101=3 u102=7 u104=6 u105= u106=4 u107=5 u108=0");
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
                 Double Points Grade <Numeric MaxPoints:10.5 Weight:5>|\
                 Essay Points Grade <Numeric MaxPoints:100>|End-of-Line Indicator",
        row: |name, id, cell| format!("#S{id}|Sample|{name}|{cell}||#"),
        import: importers::brightspace::import,
    };
    // Rows are found by name here, so neither twin may have a mark.
    let Some(desk) = grade("Brightspace", &download, &export, &SCORED[1..5]) else { return };
    assert_eq!(scores(&desk), "101= 102=7 104=6 105= 106=4 107=5 108=");
    assert!(desk.column("notes")[0].contains("2 attempts"));
    assert!(desk.read("out/index.html").contains("would earn 3 of 7"));
    assert!(!desk.read("out/feedback/Twin-Sample-101.txt").contains(" of 7"));
}
