//! The root package tests the same command line in depth.

#[test]
fn the_binary_runs_alone() {
    let desk = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(desk.path().join("class/absent")).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_lab-grade"));
    command.args(["twisty", "class", "--out", "out", "--unconfined"]).current_dir(&desk);
    assert!(String::from_utf8(command.output().unwrap().stdout).unwrap().contains("Graded 0 of 1"));
}
