//! What the results are called.

use crate::folder::manifest::MANIFEST;

pub(crate) const SHEET: &str = "grades.csv";
pub(crate) const FEEDBACK: &str = "feedback";
pub(crate) const FEEDBACK_ZIP: &str = "feedback.zip";
pub(crate) const GRADEBOOK: &str = "gradebook.csv";
pub(crate) const PAGE: &str = "index.html";
/// All that grading may write. Whatever has one of these names makes way for new results.
pub(super) const RESULTS: [&str; 6] = [MANIFEST, FEEDBACK, FEEDBACK_ZIP, GRADEBOOK, SHEET, PAGE];
