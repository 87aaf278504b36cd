//! Signals, a full disk, and zips that cannot be opened.

use std::process::Command;

use super::support::{earning, zip};
use crate::desk::Desk;
use crate::support::stop_with;
use crate::tools::PYTHON;

/// Stands in for a full disk: no file can grow past a few kilobytes, and the page is larger.
const FULL_DISK: &str = "trap '' XFSZ; ulimit -f 6";

#[test]
fn a_signal_leaves_the_finished_students_graded_and_spares_earlier_results() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    let started = desk.path("started");
    desk.write("class/b.py", format!("import time\nopen({started:?}, 'w')\ntime.sleep(999)"));
    desk.write("class/c.py", earning(7));
    let words = "grade double.md class --out out --force --jobs 1 --timeout 999 --unconfined";
    for (signal, score, folder) in [("TERM", 7, "out"), ("INT", 3, "out/stopped-1")] {
        desk.write("class/a.py", earning(score));
        let ended = stop_with(signal, &mut desk.command(words), || started.exists());
        std::fs::remove_file(&started).unwrap();

        ended.expect(130, &["Graded 1 of 3", "Not reached", "b; c", &format!("in {folder}:")]);
        desk.check_nothing_is_left();
        assert_eq!(desk.column("score"), ["7", "", ""]);
        assert_eq!(desk.list(&format!("{folder}/feedback")), ["a.txt", "b.txt", "c.txt"]);
        assert!(desk.read(&format!("{folder}/feedback/a.txt")).contains(&format!("{score} of 7")));
        assert!(desk.read(&format!("{folder}/index.html")).ends_with("</html>"));
    }
    assert_eq!(desk.results(), ["feedback", "grades.csv", "index.html", "stopped-1"]);
}

#[test]
fn a_missing_toolchain_spares_the_earlier_results() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("class/a.py", earning(7));
    desk.grade("class --out out").expect(0, &[]);
    let sheet = desk.read("out/grades.csv");
    desk.grade_after("export PATH=/nowhere", "class --out out --force").expect(1, &["earlier-1"]);
    assert_eq!(desk.read("out/earlier-1/grades.csv"), sheet);
}

#[test]
fn a_full_disk_leaves_no_file_and_spares_the_earlier_results() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("class/a.py", earning(7));
    desk.grade_after("trap '' XFSZ; ulimit -f 0", "class --out out")
        .expect(2, &["could not write"]);
    desk.grade_after(FULL_DISK, "class --out out").expect(2, &["no new results"]);
    assert!(desk.list("out").is_empty());

    desk.grade("class --out out").expect(0, &[]);
    let earlier = desk.snapshot("out");
    desk.write("class/a.py", earning(1));
    desk.grade_after(FULL_DISK, "class --out out --force").expect(2, &["no new results"]);
    assert!(desk.snapshot("out") == earlier);
}

#[test]
fn no_room_to_unpack_is_the_machines_fault() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("class/a/double.py", earning(7));
    desk.write("class/a/data.txt", vec![b'x'; 1 << 20]);
    desk.write("class/b.py", earning(7));
    let ended = desk.grade_after("trap '' XFSZ; ulimit -f 500", "class --out out");
    ended.expect(1, &["A fault of this computer"]);
    assert_eq!(desk.column("score"), ["", "7"]);
}

#[test]
fn a_damaged_or_oversized_zip_costs_only_its_student() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    let whole = zip(&[("double.py", earning(7))]);
    desk.write("class/cut.zip", &whole[..whole.len() / 2]);
    desk.write("class/whole.zip", whole);
    // Python packs these 256 MiB much sooner than a debug build could.
    let pack = "import sys, zipfile\n\
                with zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as z:\n \
                with z.open('double.py', 'w') as file:\n  \
                for _ in range(256): file.write(bytes(1 << 20))";
    let packed = Command::new(PYTHON).args(["-c", pack]).arg(desk.path("class/huge.zip")).status();
    assert!(packed.unwrap().success());

    let memory_cap = "ulimit -d 131072";
    let ended = desk.grade_after(memory_cap, "class --out out --jobs 2");
    ended.expect(1, &["damaged", "200 MiB"]);
    assert_eq!(desk.column("student"), ["cut", "huge", "whole"]);
    assert_eq!(desk.column("score"), ["", "", "7"]);
}
