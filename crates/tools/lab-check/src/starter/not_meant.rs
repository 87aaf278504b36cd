//! Knowing what tools leave in an instructor's folder. It was not meant for the students, and
//! may be of a time when the starter held the solution.

use std::path::Path;

use lab_text::regex;

/// Says why the file or folder at `path` is not handed out, if it is not.
pub(super) fn reason_to_keep_back(path: &Path) -> Option<&'static str> {
    let name = path.file_name()?.to_string_lossy();
    let backup = regex!(
        r"^(#.*#|__history|__recovery|nppBackup|.*(~|\.(autosave|bak|orig|rej|save(\.\d+)?|sw[a-p])))$"
    );
    if name.starts_with('.') && !is_a_projects_setting(&name) {
        Some("hidden")
    } else if backup.is_match(&name)
        || path.ends_with(".idea/shelf")
        || path.ends_with(".idea/workspace.xml")
    {
        Some("an editor's backup")
    } else if path.is_file() && lab_build::is_spare_copy(path) {
        Some("a copy of a source file")
    } else if is_compiled(path, &name) {
        Some("build output")
    } else {
        None
    }
}

/// Whether a hidden file or folder with this `name` says how to edit or build a project.
///
/// Only these are handed out, since any editor may keep its history under a hidden name.
fn is_a_projects_setting(name: &str) -> bool {
    let setting = regex!(concat!(
        r"^\.(git(attributes|hub|ignore|keep|lab-ci\.yml)|editorconfig|devcontainer|replit|idea|name|vscode",
        r"|classpath|project|settings|mvn|cargo|clang(d|-format|-tidy)|flake8|nvmrc|python-version",
        r"|(eslint|prettier|pylint)rc(\.\w+)?)$",
    ));
    setting.is_match(name)
}

/// Whether a compiler made what is at `path`, which has this `name`.
///
/// An object file or an executable that has no source beside it may well be meant.
fn is_compiled(path: &Path, name: &str) -> bool {
    let always =
        regex!(r"^(target|__pycache__|CMakeFiles|cmake-build-.*|a\.(out|exe)|.*\.(class|pyc))$");
    let is_output_folder = path.is_dir() && ["Debug", "Release", "build", "obj"].contains(&name);
    let with_source = regex!(r"^[^.]+(\.(i|ii|s|o|obj|exe|out))?$");
    let has_source = ["c", "cc", "cpp", "rs"].iter().any(|it| path.with_extension(it).is_file());
    always.is_match(name)
        || is_output_folder
        || (with_source.is_match(name) && path.is_file() && has_source)
}
