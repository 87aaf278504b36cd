//! Reading what Cargo prints: a line of JSON for each fact, among lines meant for people.

use std::path::{Path, PathBuf};

use lab_text::regex;
use serde_json::Value;

/// What `cargo metadata` says about the packages of a project.
#[derive(Debug, Default)]
pub(super) struct Metadata {
    pub(super) packages: Vec<String>,
    pub(super) binaries: Vec<Binary>,
    /// The dependencies that are given by a path at which there is nothing.
    pub(super) missing: Vec<String>,
}

/// A program that a project can build.
#[derive(Debug)]
pub(super) struct Binary {
    pub(super) name: String,
    /// The `Cargo.toml` of its package.
    pub(super) manifest: PathBuf,
    /// Whether it is its package's `default-run`.
    pub(super) is_default: bool,
    /// The file that it starts in.
    pub(super) root: PathBuf,
}

/// How `cargo build` went.
#[derive(Debug, PartialEq)]
pub(super) enum BuildStatus {
    /// It has just compiled this executable.
    Built(PathBuf),
    /// The project's own code has these errors.
    Errors(String),
    /// It stopped for another cause, such as a download that failed, and said this.
    Stopped(String),
}

/// Reads the output of `cargo metadata`, unless it is a complaint.
pub(super) fn metadata(output: &str) -> Option<Metadata> {
    let facts: Value = output.lines().find_map(json)?;
    let mut metadata = Metadata::default();
    for package in facts["packages"].as_array()? {
        metadata.packages.push(package["name"].as_str()?.to_owned());
        for target in package["targets"].as_array()? {
            if target["kind"][0] == "bin" {
                metadata.binaries.push(Binary {
                    name: target["name"].as_str()?.to_owned(),
                    manifest: package["manifest_path"].as_str()?.into(),
                    is_default: package["default_run"] == target["name"],
                    root: target["src_path"].as_str()?.into(),
                });
            }
        }
        for dependency in package["dependencies"].as_array()? {
            if dependency["path"].as_str().is_some_and(|path| !Path::new(path).exists()) {
                metadata.missing.push(dependency["name"].as_str()?.to_owned());
            }
        }
    }
    Some(metadata)
}

/// Reads the output of `cargo build`. An executable that was not compiled anew does not count.
pub(super) fn build_status(output: &str) -> BuildStatus {
    let mut errors = String::new();
    let mut words = String::new();
    for line in output.lines() {
        let Some(fact) = json(line) else {
            words += &format!("{line}\n");
            continue;
        };
        if let Some(executable) = fact["executable"].as_str()
            && fact["fresh"] == false
        {
            return BuildStatus::Built(executable.into());
        }
        if let Some(error) = fact["message"]["rendered"].as_str()
            && fact["message"]["level"] == "error"
        {
            let is_local = fact["package_id"].as_str().is_some_and(|id| id.contains("path+file:"));
            if is_local { errors += error } else { words += error }
        }
    }
    // Cargo gives a path in brackets only for a package that it did not download.
    let own_script_failed = regex!(r"custom build command for `[^`]* \((/|\w:)").is_match(&words);
    if !errors.is_empty() {
        BuildStatus::Errors(errors)
    } else if own_script_failed {
        BuildStatus::Errors(words)
    } else {
        BuildStatus::Stopped(words)
    }
}

/// Parses a `line` that is a JSON object.
fn json(line: &str) -> Option<Value> {
    serde_json::from_str(line).ok().filter(Value::is_object)
}

#[test]
fn only_errors_in_the_projects_own_code_are_its_fault() {
    fn message(source: &str, level: &str) -> String {
        let message = serde_json::json!({ "level": level, "rendered": level });
        format!("{}\n", serde_json::json!({ "package_id": source, "message": message }))
    }
    let own = message("path+file:///a", "warning") + &message("path+file:///a", "error");
    assert_eq!(build_status(&own), BuildStatus::Errors("error".to_owned()));
    assert_eq!(
        build_status(&message("registry+a", "error")),
        BuildStatus::Stopped("error".to_owned())
    );
    assert_eq!(
        build_status(r#"{"executable": "a", "fresh": true}"#),
        BuildStatus::Stopped(String::new())
    );
}
