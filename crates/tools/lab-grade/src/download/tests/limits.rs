use std::fs::File;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::{FullFileOptions, SimpleFileOptions};

use crate::download::tests::{HEADER, Opened, folder, patch, zip};

const TOO_LARGE: &str = "The work is over 200 MiB when unpacked.";
const TOO_MANY: &str = "The work has over 20000 files and folders.";

/// Makes a small zip of one file of a MiB of zeros.
fn mebibyte() -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer.start_file("zeros", SimpleFileOptions::default()).unwrap();
    writer.write_all(&vec![0; 1 << 20]).unwrap();
    writer.finish().unwrap().into_inner()
}

/// Makes a zip of `count` empty files, whose names start with `start`.
fn empty_files(start: &str, count: usize) -> Vec<u8> {
    zip(&(0..count).map(|number| (format!("{start}{number}"), "")).collect::<Vec<_>>())
}

#[test]
fn the_size_is_that_of_all_a_students_zips() {
    let bytes = mebibyte();
    let names = ["ada/1.zip", "ada/2.zip", "bob/1.zip", "bob/2.zip"];
    let folder = folder(&names.map(|name| (name, &bytes)));
    File::create(folder.path().join("ada/a.mp4")).unwrap().set_len((198 << 20) + 1).unwrap();
    File::create(folder.path().join("bob/b.mp4")).unwrap().set_len(198 << 20).unwrap();
    let class = Opened::folder(folder);
    assert_eq!(class.refusal(0), TOO_LARGE);
    assert!(class.unpack(1, tempfile::tempdir().unwrap().path()).is_ok());
}

#[test]
fn a_header_that_understates_the_size_is_caught() {
    let lying = patch(mebibyte(), HEADER, 24, &1_u32.to_le_bytes());
    assert_eq!(Opened::zip(&[("ada.zip", lying)]).refusal(0), "zeros is damaged.");
}

#[test]
fn a_bloated_header_counts_as_several_entries() {
    let mut options = FullFileOptions::default();
    options.add_extra_field(0x9999, vec![0; 60_000], true).unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..50 {
        writer.start_file(number.to_string(), options.clone()).unwrap();
    }
    let bloated = writer.finish().unwrap().into_inner();
    assert_eq!(Opened::zip(&[("ada.zip", bloated)]).refusal(0), TOO_MANY);
}

#[test]
fn a_large_file_in_a_folder_is_refused() {
    let folder = folder(&[("bob.py", "")]);
    File::create(folder.path().join("ada.mp4")).unwrap().set_len((200 << 20) + 1).unwrap();
    assert_eq!(Opened::folder(folder).refusal(0), TOO_LARGE);
}

#[test]
fn files_folders_and_directories_count() {
    let deep: Vec<_> = (0..700).map(|n| (format!("{n}/{}a", "d/".repeat(28)), "")).collect();
    let class = Opened::zip(&[
        ("ada.zip", empty_files("", 20_001)),
        ("bob.zip", zip(&deep)),
        ("cy.zip", empty_files(&format!(".git/{}", "n".repeat(60_000)), 300)),
    ]);
    for index in 0..3 {
        assert_eq!(class.refusal(index), TOO_MANY);
    }
}

#[test]
fn what_tools_made_does_not_count() {
    let class = Opened::zip(&[
        ("ada/a.py", Vec::new()),
        ("bob.py", Vec::new()),
        ("ada/env.zip", empty_files("env/lib/site-packages/", 20_001)),
        ("ada/git.zip", empty_files(".git/objects/", 20_001)),
        ("ada/target/debug/a", Vec::new()),
    ]);
    assert_eq!(
        class.unpacked(0),
        [
            "a.py=",
            "Not unpacked: target (made by a tool), env/env/lib/site-packages (made by a tool)."
        ]
    );
}
