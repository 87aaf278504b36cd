//! The public interface, as another program uses it. These tests need no compiler.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use lab_check::{CheckError, Lab, Options, Report, Status, Submission, check};

fn typing() -> Lab {
    "typing".parse().unwrap()
}

fn check_path(path: &Path, options: &Options) -> Result<Report, CheckError> {
    check(typing(), &Submission::Path(path.to_owned()), options)
}

fn ids(report: &Report, status: Status) -> Vec<&'static str> {
    report.checks.iter().filter(|check| check.status == status).map(|check| check.id).collect()
}

#[test]
fn every_lab_parses_from_its_name() {
    let mut names = HashSet::new();
    for lab in Lab::all() {
        assert_eq!(lab.to_string().parse::<Lab>().unwrap(), lab);
        names.insert(lab.to_string());
    }
    for name in ["guess", "guess-simple", "yahtzee", "typing", "twisty", "squares"] {
        assert!(names.contains(name), "{name}");
    }
}

#[test]
fn an_unknown_lab_is_told_the_known_ones() {
    let error = "chess".parse::<Lab>().unwrap_err();
    assert!(error.to_string().contains("twisty"), "{error}");
    assert!(matches!(error, CheckError::UnknownLab(name) if name == "chess"));
}

#[test]
fn the_default_options_are_lenient() {
    let options = Options::default();
    assert!(!options.strict && !options.thorough);
    assert!(options.with.is_empty() && options.skip.is_empty());
    assert_eq!(options.timeout.as_secs(), 5);
}

#[test]
fn a_missing_submission_or_instructors_file_is_unreadable() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("missing.py");
    let error = check_path(&missing, &Options::default()).unwrap_err();
    assert!(matches!(&error, CheckError::Unreadable(path, _) if *path == missing), "{error}");

    let mut options = Options::default();
    options.with.push(missing.clone());
    let error = check_path(folder.path(), &options).unwrap_err();
    assert!(matches!(&error, CheckError::Unreadable(path, _) if *path == missing), "{error}");
}

#[test]
fn a_missing_command_is_not_installed() {
    let submission = Submission::Command("no-such-interpreter".into(), Vec::new());
    let error = check(typing(), &submission, &Options::default()).unwrap_err();
    assert!(matches!(error, CheckError::NotInstalled(name) if name == "no-such-interpreter"));
}

#[test]
fn several_programs_are_listed() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("one.c"), "int main(void) { return 1; }").unwrap();
    fs::write(folder.path().join("two.c"), "int main(void) { return 2; }").unwrap();
    let error = check_path(folder.path(), &Options::default()).unwrap_err();
    let CheckError::SeveralPrograms(files) = error else { panic!("{error}") };
    assert_eq!(files, ["one.c", "two.c"]);
}

#[test]
fn a_folder_with_no_program_fails_to_build() {
    let folder = tempfile::tempdir().unwrap();
    let report = check_path(folder.path(), &Options::default()).unwrap();
    assert!(!report.passed());
    assert_eq!(ids(&report, Status::Fail), ["builds"]);
    assert_eq!((report.checks[0].id, report.count(Status::Skip)), ("builds", 5));
}

#[test]
fn a_status_prints_as_its_word() {
    assert_eq!(format!("{} {} {}", Status::Pass, Status::Fail, Status::Skip), "pass fail skip");
}

/// Programs that are really played. Only Linux sees at once that they wait.
#[cfg(target_os = "linux")]
mod played {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;
    use std::time::Duration;

    use super::*;

    const TUTOR: &str = r#"
        printf 'TUTOR\n~~~~~\n\n'
        attempts=0 right=0
        while [ $right -lt 2 ]; do
            printf "Type 'Fred': "
            read -r line
            attempts=$((attempts + 1))
            case $line in
                Fred) echo 'Correct!'; right=$((right + 1)) ;;
                *) echo 'Wrong' ;;
            esac
        done
        printf 'You took %s attempts.\nBYE\n~~~\n\n' $attempts"#;

    fn check_script(script: &str, options: &Options) -> Report {
        let submission = Submission::Command("sh".into(), vec!["-c".into(), script.into()]);
        check(typing(), &submission, options).unwrap()
    }

    #[test]
    fn a_correct_program_passes_every_check() {
        let report = check_script(TUTOR, &Options::default());
        assert!(report.passed(), "{report:#?}");
        let passed = ["heading", "replies", "case", "repeats", "attempts"];
        assert_eq!(ids(&report, Status::Pass), passed);
        assert!(report.checks.iter().all(|check| check.detail.is_empty()));
        assert!(report.notes.iter().any(|note| note.contains("Try again")), "{report:#?}");
    }

    #[test]
    fn a_fault_comes_with_its_evidence_unless_it_is_skipped() {
        let any_case = TUTOR.replace("Fred)", "[Ff][Rr][Ee][Dd])");
        let mut options = Options::default();
        let report = check_script(&any_case, &options);
        assert_eq!(ids(&report, Status::Fail), ["case"]);
        let failed = &report.checks[2];
        assert_eq!(failed.title, "takes the wrong case as a miss");
        assert!(failed.detail.contains("«fRED»") && failed.transcript.contains("Correct!"));

        options.skip.push("case".to_owned());
        let report = check_script(&any_case, &options);
        assert_eq!((report.passed(), report.checks.len()), (true, 4));
    }

    #[test]
    fn strict_adds_the_wording() {
        let mut options = Options::default();
        options.strict = true;
        assert_eq!(ids(&check_script(TUTOR, &options), Status::Fail), ["wording"]);
    }

    #[test]
    fn a_program_that_sleeps_past_the_timeout_fails() {
        let mut options = Options::default();
        options.timeout = Duration::from_millis(200);
        let report = check_script("sleep 1000", &options);
        assert!(!report.passed());
        assert!(report.checks.iter().any(|check| check.detail.contains("0.2 s")), "{report:#?}");
    }

    #[test]
    fn a_program_that_the_system_will_not_start_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let script = folder.path().join("script");
        fs::write(&script, "#!/no/such/shell\n").unwrap();
        fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
        let submission = Submission::Command(script.into(), Vec::new());
        let error = check(typing(), &submission, &Options::default()).unwrap_err();
        assert!(matches!(error, CheckError::System(_)), "{error}");
    }

    /// A test cannot change its own PATH, so this one runs itself again with another.
    #[test]
    fn a_compiler_that_compiles_nothing_is_an_error() {
        if let Some(source) = std::env::var_os("SOURCE_FOR_THE_STUB") {
            let error = check_path(Path::new(&source), &Options::default()).unwrap_err();
            assert!(matches!(error, CheckError::BrokenToolchain(_)), "{error}");
            return;
        }
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("tutor.c");
        fs::write(&source, "int main(void) { return 0; }").unwrap();
        std::os::unix::fs::symlink("/bin/false", folder.path().join("cc")).unwrap();
        let mut again = Command::new(std::env::current_exe().unwrap());
        again.arg("a_compiler_that_compiles_nothing");
        again.env("PATH", folder.path()).env("SOURCE_FOR_THE_STUB", source);
        let printed = String::from_utf8(again.output().unwrap().stdout).unwrap();
        assert!(printed.contains("ok. 1 passed"), "{printed}");
    }
}

#[test]
fn a_lab_file_loads_with_its_points() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sums.md");
    fs::write(&path, "# Adds\n```run points=2.5\n{3}\n```\n# Carries\n```run\n{10}\n```\n")
        .unwrap();
    let lab = Lab::load(&path).unwrap();
    assert_eq!(lab.to_string(), "sums");
    assert!(Lab::all().all(|built_in| built_in != lab));

    let mut options = Options::default();
    options.only = vec!["adds".to_owned()];
    let report = check(lab, &Submission::Path(folder.path().to_owned()), &options).unwrap();
    let worth: Vec<_> = report.checks.iter().map(|check| (check.id, check.max_points())).collect();
    assert_eq!(worth, [("builds", 0.0), ("adds", 2.5)]);
    assert_eq!((report.score(), report.max_score()), (0.0, 2.5));

    fs::write(&path, "# Adds\n```run\n{3\n```\n").unwrap();
    assert!(
        matches!(Lab::load(&path), Err(CheckError::BadLabFile(text)) if text.contains("sums.md:3:1"))
    );
}

#[test]
fn an_error_that_ends_main_is_a_sentence() {
    let error = "dice".parse::<Lab>().unwrap_err();
    assert!(format!("{error:?}").starts_with("there is no lab \"dice\""));
}

/// The root package tests the same command line in depth.
#[cfg(feature = "cli")]
#[test]
fn the_binary_runs_alone_and_confines_where_the_system_can() {
    let command = || std::process::Command::new(env!("CARGO_BIN_EXE_lab-check"));
    let help = String::from_utf8(command().arg("--help").output().unwrap().stdout).unwrap();
    assert!(help.contains("Usage: lab-check <LAB> <PATH>... [OPTIONS]"));
    let run = command().args(["twisty", "README.md", "--confine"]).output().unwrap();
    let error = String::from_utf8(run.stderr).unwrap();
    let is_beyond_the_system = error.contains("cannot confine") && !error.contains("a trial ended");
    assert!(run.status.code() == Some(1) || is_beyond_the_system, "{error}");
}
