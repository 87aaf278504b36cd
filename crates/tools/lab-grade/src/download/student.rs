//! Who handed something in.

/// One student, as a download shows them. None of the text is escaped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Student {
    /// The name, as the download spells it. With no known site, it is that of a file or folder.
    pub(crate) name: String,
    /// Canvas's user id, Moodle's participant id, Blackboard's username, or Brightspace's first number.
    pub(crate) id: Option<String>,
    /// Whether the site marked the work as late.
    pub(crate) is_late: bool,
    /// What they handed in, under the names that it has in the download.
    pub(crate) files: Vec<String>,
    /// Whether an earlier attempt has files that the latest lacks, and might need.
    pub(crate) is_partial: bool,
    /// Moodle's name for their folder, under which it takes feedback files back.
    pub(crate) feedback_folder: Option<String>,
    /// What staff may like to know, such as which attempt counts.
    pub(crate) notes: Vec<String>,
    /// Why a person must look before there can be a grade, such as a name that two students have.
    pub(crate) problem: Option<String>,
}
