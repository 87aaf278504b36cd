//! All that the results are written from. Its text has no character that a terminal would obey.

use std::fmt;

use lab_check::cli::class::Class;
use lab_check::{Check, Report, Status};
use lab_text::escape;

use crate::concern::{Concern, Remedy, sentence};
use crate::download::{Download, Site, Student};
use crate::folder::Progress;
use crate::gradebook::{Match, Matching};
use crate::judging::JudgedWork;
use crate::names::{FileNames, moodle_folder, short_list, sort_key};

/// The id of the check that a report has only if the program does not compile.
pub(crate) const BUILDS: &str = "builds";

/// The outcome of one `labs grade`.
pub(crate) struct ClassResults {
    pub(crate) lab: String,
    /// Where the download came from, if its layout is a site's.
    pub(crate) site: Option<Site>,
    /// What was noticed in the download that is about no one student.
    pub(crate) remarks: Vec<String>,
    /// The checks that were asked for, without verdicts.
    pub(crate) checks: Vec<Check>,
    pub(crate) max_score: f64,
    /// What the handout grades that those checks do not show.
    pub(crate) by_eye: Option<String>,
    /// The students, in the download's order.
    pub(crate) entries: Vec<StudentResult>,
}

/// One student's part in the results. It prints as their name and id.
pub(crate) struct StudentResult {
    /// The export's spelling if there is one, since a download may run the words together.
    pub(crate) name: String,
    /// Empty if the download has none.
    pub(crate) id: String,
    pub(crate) is_late: bool,
    /// Whether there is an export, and it has no row for them.
    pub(crate) lacks_row: bool,
    /// What they handed in, as the download names it.
    pub(crate) files: String,
    /// The name of their file in `feedback/`, which is no one else's.
    pub(crate) feedback_file: String,
    /// The folders in which Moodle would take their feedback back: one for each person whose work
    /// the export shows this to be.
    pub(crate) feedback_folders: Vec<String>,
    /// The remarks of the download and of the report.
    pub(crate) notes: Vec<String>,
    /// Why their grade is worth a look, if they have one.
    pub(crate) looks: Vec<String>,
    /// Why they need attention, if they do.
    pub(crate) concerns: Vec<Concern>,
    /// What the checker found. For a score, use [`StudentResult::grade`].
    pub(crate) report: Option<Report>,
}

impl ClassResults {
    /// Joins each student to what was `judged` of their work, and to their place in any export.
    pub(crate) fn new(
        class: &Class,
        download: &Download,
        judged: Vec<JudgedWork>,
        matching: Option<&Matching>,
    ) -> Self {
        let mut file_names = FileNames::default();
        let mut entries = Vec::new();
        for (index, (student, judged)) in download.students.iter().zip(judged).enumerate() {
            let in_export = matching.map(|matching| &matching.students[index]);
            entries.push(StudentResult::new(student, judged, in_export, &mut file_names));
        }
        let mut remarks = download.remarks.clone();
        if let Some(matching) = matching {
            remarks.extend_from_slice(&matching.remarks);
        }
        let blank = class.blank_report();
        Self {
            lab: class.lab().to_string(),
            site: download.site,
            remarks: remarks.iter().map(|remark| sentence(remark)).collect(),
            max_score: blank.max_score(),
            checks: blank.checks,
            by_eye: class.by_eye().as_deref().map(escape),
            entries,
        }
    }

    /// Names the download's layout.
    pub(crate) fn layout(&self) -> String {
        match self.site {
            Some(site) => format!("a {site} download"),
            None => "a download with a file or folder for each student".to_owned(),
        }
    }

    /// Lists the students in order of name.
    pub(crate) fn by_name(&self) -> Vec<&StudentResult> {
        let mut entries: Vec<&StudentResult> = self.entries.iter().collect();
        entries.sort_by_cached_key(|entry| sort_key(&entry.name));
        entries
    }

    /// Tells whether a fault that is no student's kept any work from being judged.
    pub(crate) fn progress(&self) -> Progress {
        for concern in self.entries.iter().flat_map(|entry| &entry.concerns) {
            if matches!(
                concern.remedy,
                Remedy::GradeAgain | Remedy::MendMachine | Remedy::ReportFault
            ) {
                return Progress::Hindered;
            }
        }
        Progress::Complete
    }

    /// Counts the students of whom `is_such` holds.
    pub(crate) fn count(&self, is_such: fn(&StudentResult) -> bool) -> usize {
        self.entries.iter().filter(|entry| is_such(entry)).count()
    }
}

impl StudentResult {
    /// Joins what the download, the checker and any export say of one student.
    fn new(
        student: &Student,
        judged: JudgedWork,
        in_export: Option<&Match>,
        file_names: &mut FileNames,
    ) -> Self {
        let no_export = Match::default();
        let found = in_export.unwrap_or(&no_export);
        let name = match found.name() {
            Some(name) if student.problem.is_none() => name,
            _ => &student.name,
        };
        let mut concerns = Vec::from_iter(judged.concern);
        if let Some(cause) = student.problem.as_ref().or(found.doubt.as_ref()) {
            concerns.push(Concern::new(Remedy::LookUp, cause));
        }

        let mut notes = [student.notes.clone(), judged.notes].concat();
        notes.extend(judged.report.iter().flat_map(|report| report.notes.clone()));
        if found.is_group {
            let members: Vec<String> = found.people.iter().map(|it| it.name.clone()).collect();
            notes.push(format!("The group's mark is for {}", members.join("; ")));
        }
        let id = student.id.as_deref().unwrap_or_default();
        Self {
            name: escape(name),
            id: escape(id),
            is_late: student.is_late || found.people.iter().any(|person| person.is_late),
            lacks_row: in_export.is_some_and(Match::is_missing),
            files: escape(&short_list(&student.files)),
            feedback_file: file_names.next(name, id),
            feedback_folders: feedback_folders(student, found),
            notes: notes.iter().map(|note| sentence(note)).collect(),
            looks: if concerns.is_empty() { judged.looks } else { Vec::new() },
            concerns,
            report: judged.report,
        }
    }

    /// Gives the report that is their grade, unless they need attention.
    pub(crate) fn grade(&self) -> Option<&Report> {
        if self.concerns.is_empty() { self.report.as_ref() } else { None }
    }

    /// Whether they have no grade until a person has looked.
    pub(crate) fn needs_attention(&self) -> bool {
        self.grade().is_none()
    }

    /// Finds the check `id` in their grade.
    pub(crate) fn check(&self, id: &str) -> Option<&Check> {
        self.grade()?.checks.iter().find(|check| check.id == id)
    }

    /// Gives their verdict on the check `id`, if they have a grade.
    pub(crate) fn status(&self, id: &str) -> Option<Status> {
        if id == BUILDS && self.check(id).is_none() {
            return self.grade().map(|_| Status::Pass);
        }
        self.check(id).map(|check| check.status)
    }
}

/// Names a Moodle folder for each person in `found`. A group's own folder is nobody's.
fn feedback_folders(student: &Student, found: &Match) -> Vec<String> {
    let mut folders = Vec::new();
    for person in &found.people {
        folders.push(match &student.feedback_folder {
            Some(own) if !found.is_group => own.clone(),
            _ => moodle_folder(&person.name, &person.id),
        });
    }
    folders
}

impl fmt::Display for StudentResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.id.is_empty() || self.id == self.name {
            write!(f, "{}", self.name)
        } else {
            write!(f, "{} ({})", self.name, self.id)
        }
    }
}
