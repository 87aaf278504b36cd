//! The root package tests the same command line in depth.

#[test]
fn the_binary_runs_alone_and_confines_where_the_system_can() {
    let desk = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(desk.path().join("class/absent")).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_lab-grade"));
    let run = command.args(["twisty", "class", "--out", "out"]).current_dir(&desk).output();
    let error = String::from_utf8(run.unwrap().stderr).unwrap();
    let is_beyond_the_system = error.contains("cannot confine") && !error.contains("a trial ended");
    assert!(desk.path().join("out/grades.csv").exists() || is_beyond_the_system, "{error}");
}
