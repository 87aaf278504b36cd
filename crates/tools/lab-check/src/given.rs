//! What a lab gives its students, and so its rules do not count.

use std::fs;
use std::path::Path;

use lab_code::rules::Given;
use lab_code::{Code, Language};
use lab_file::Settings;

use crate::starter_files::{BuiltInStarter, suits_our_starters};

/// Gathers what a lab with these `settings` gives its students. Its file is in `folder`.
pub(crate) fn given_by(settings: &Settings, folder: &Path) -> Given {
    Given { starter: starter_code(settings, folder), names: settings.file_names.clone() }
}

/// Reads the starter's code in every language.
///
/// A built-in lab's is taken unless the lab has its own. A file that cannot be read gives none.
fn starter_code(settings: &Settings, folder: &Path) -> Vec<Code> {
    let Some(own) = &settings.starter else {
        return match settings.judge.as_ref().and_then(|judge| BuiltInStarter::of(judge.get_ref())) {
            Some(ours) if suits_our_starters(&settings.variant) => ours.code(),
            _ => Vec::new(),
        };
    };
    let mut code = Vec::new();
    for path in lab_build::files_in(&folder.join(own.get_ref())).unwrap_or_default() {
        if let Some(language) = Language::of_code_in(&path)
            && let Ok(bytes) = fs::read(&path)
        {
            code.push(Code::new(lab_text::decode(&bytes), language));
        }
    }
    code
}
