//! What publishing removes, and what it keeps.

use std::fs;
use std::io::Write;
use std::path::Path;

use walkdir::WalkDir;

use crate::folder::manifest::MANIFEST;
use crate::folder::{Draft, Progress, Published};

/// Publishes a sheet and one student's feedback, which both say `text`.
fn publish(folder: &Path, text: &str, progress: Progress) -> Published {
    let draft = Draft::new(folder).unwrap();
    for name in ["grades.csv", "feedback/a.txt"] {
        draft.add(name, |file| file.write_all(text.as_bytes())).unwrap();
    }
    draft.publish(progress).unwrap()
}

/// Lists each file under `folder` as `path=contents`, apart from the lists of what was written.
fn files(folder: &Path) -> String {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.unwrap();
        if entry.file_type().is_file() && entry.file_name() != MANIFEST {
            let path = entry.path().strip_prefix(folder).unwrap().display().to_string();
            let text = fs::read_to_string(entry.path()).unwrap();
            files.push(format!("{}={text}", path.replace('\\', "/")));
        }
    }
    files.join(" ")
}

#[test]
fn unchanged_results_are_replaced_without_trace() {
    let out = tempfile::tempdir().unwrap();
    publish(out.path(), "old", Progress::Complete);
    assert_eq!(publish(out.path(), "new", Progress::Complete).earlier, None);
    assert_eq!(files(out.path()), "feedback/a.txt=new grades.csv=new");
    assert_eq!(fs::read_dir(&out).unwrap().count(), 3);
}

#[test]
fn each_edit_is_kept_in_a_folder_of_its_own() {
    let out = tempfile::tempdir().unwrap();
    publish(out.path(), "old", Progress::Complete);
    for edit in ["one", "two"] {
        fs::write(out.path().join("feedback/a.txt"), edit).unwrap();
        publish(out.path(), "new", Progress::Complete);
    }
    assert_eq!(
        files(out.path()),
        "earlier-1/feedback/a.txt=one earlier-2/feedback/a.txt=two feedback/a.txt=new grades.csv=new"
    );
}

#[test]
fn everything_is_kept_without_a_list_that_can_be_read() {
    for change in [("format 1", "format 2"), ("\t", " "), ("\n", "")] {
        let out = tempfile::tempdir().unwrap();
        publish(out.path(), "old", Progress::Complete);
        let list = out.path().join(MANIFEST);
        fs::write(&list, fs::read_to_string(&list).unwrap().replace(change.0, change.1)).unwrap();
        let earlier = publish(out.path(), "new", Progress::Complete).earlier.unwrap();
        assert_eq!(files(&earlier), "feedback/a.txt=old grades.csv=old");
    }
}

/// The checksum is the one that is published for CRC-32 of these digits.
#[test]
fn a_list_of_the_first_format_is_read() {
    let out = tempfile::tempdir().unwrap();
    fs::write(out.path().join("index.html"), "123456789").unwrap();
    let list = "labs grade results, format 1\ncbf43926 9\tindex.html\n";
    fs::write(out.path().join(MANIFEST), list).unwrap();
    publish(out.path(), "new", Progress::Complete);
    assert_eq!(files(out.path()), "feedback/a.txt=new grades.csv=new");
}

#[test]
fn a_hindered_run_keeps_the_earlier_results_whole() {
    let out = tempfile::tempdir().unwrap();
    publish(out.path(), "old", Progress::Complete);
    let earlier = publish(out.path(), "new", Progress::Hindered).earlier.unwrap();
    assert_eq!(files(&earlier), "feedback/a.txt=old grades.csv=old");
}

#[cfg(unix)]
#[test]
fn nothing_is_removed_through_a_link() {
    let out = tempfile::tempdir().unwrap();
    publish(out.path(), "old", Progress::Complete);
    let shared = out.path().join("shared");
    fs::rename(out.path().join("feedback"), &shared).unwrap();
    std::os::unix::fs::symlink(&shared, out.path().join("feedback")).unwrap();
    publish(out.path(), "new", Progress::Complete);
    assert_eq!(files(out.path()), "feedback/a.txt=new grades.csv=new shared/a.txt=old");
}
