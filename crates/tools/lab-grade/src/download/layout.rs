//! Telling which site a download came from, and in which of its folders the class is.

use std::collections::BTreeSet;

use lab_text::{first_few, regex};
use regex_lite::Captures;

use crate::download::canvas::FitTest;
use crate::download::entry::{Entry, EntryKind};
use crate::download::item::{Item, items};
use crate::download::paths::{escapes, join, shown, split_first};
use crate::download::site::Site;
use crate::download::student::SortedItems;
use crate::download::{blackboard, brightspace, canvas, moodle, plain};

/// How one site names what is in its download.
struct Layout {
    site: Site,
    /// Reads an item's name, if it is in this site's form.
    label: fn(&str) -> Option<Captures<'_>>,
    /// Sorts the items by student.
    read: fn(Vec<Item>, FitTest<'_>) -> SortedItems,
}

/// Canvas is last, as the others' names can have its form by chance.
const LAYOUTS: &[Layout] = &[
    Layout { site: Site::Moodle, label: moodle::label, read: |items, _| moodle::read(items) },
    Layout {
        site: Site::Blackboard,
        label: blackboard::label,
        read: |items, _| blackboard::read(items),
    },
    Layout {
        site: Site::Brightspace,
        label: brightspace::label,
        read: |items, _| brightspace::read(items),
    },
    Layout { site: Site::Canvas, label: canvas::label, read: canvas::read },
];
/// How many outer folders the class is looked for in.
const MOST_WRAPPERS: usize = 8;

/// Sorts the entries of a whole download by student.
pub(crate) fn read(
    entries: Vec<Entry>,
    is_zip: bool,
    fit: FitTest<'_>,
) -> (Option<Site>, SortedItems) {
    let wrapper = find_wrapper(&entries, is_zip);
    let (items, mut strays) = items_in(&wrapper, entries);
    let names: BTreeSet<&str> = items.iter().map(|item| item.name.as_str()).collect();
    let layout = layout_of_most(&names);
    let mut remarks =
        if layout.is_none() { remarks_without_site(&wrapper, &items) } else { vec![] };

    let mut sorted = match layout {
        Some(layout) => (layout.read)(items, fit),
        None => plain::read(items),
    };
    sorted.doubt_alike(|student| student.id.clone(), "Another submission has the same id.");

    strays.append(&mut sorted.strays);
    for stray in strays {
        remarks.push(format!("{} is no student's, and was left out.", shown(&stray)));
    }
    sorted.remarks.append(&mut remarks);
    (layout.map(|layout| layout.site), sorted)
}

/// Finds the site whose form an item's name has.
fn site_of(name: &str) -> Option<Site> {
    LAYOUTS.iter().find(|layout| (layout.label)(name).is_some()).map(|layout| layout.site)
}

/// Finds the layout whose form over half of the names have.
fn layout_of_most(names: &BTreeSet<&str>) -> Option<&'static Layout> {
    let mut votes = Vec::new();
    for &name in names {
        if name != brightspace::INDEX && !name.starts_with('.') {
            votes.push(site_of(name));
        }
    }
    LAYOUTS.iter().find(|layout| {
        let count = votes.iter().filter(|&&vote| vote == Some(layout.site)).count();
        count * 2 > votes.len()
    })
}

/// The names directly within one folder.
#[derive(Default)]
struct FolderNames<'a> {
    names: BTreeSet<&'a str>,
    folders: BTreeSet<&'a str>,
}

impl<'a> FolderNames<'a> {
    /// Finds the names in `folder`, apart from hidden ones.
    fn of(folder: &str, entries: &'a [Entry]) -> Self {
        let mut level = Self::default();
        for entry in entries {
            let Some(path) = within(folder, &entry.path) else { continue };
            let (name, rest) = split_first(path);
            if name.is_empty() || name.starts_with('.') {
                continue;
            }
            level.names.insert(name);
            if !rest.is_empty() || matches!(entry.kind, EntryKind::Folder) {
                level.folders.insert(name);
            }
        }
        level
    }

    /// Finds the folder that could hold the class, if nothing beside it could be a student's program.
    fn only_folder(&self) -> Option<&'a str> {
        let folder = *self.folders.first()?;
        if self.folders.len() > 1 || folder == "src" {
            return None;
        }
        let paperwork = regex!(r"(?i)\.(csv|tsv|xlsx?|ods|md|pdf|txt)$");
        for &name in &self.names {
            let is_its_zip = name.strip_suffix(".zip") == Some(folder);
            if name != folder && !is_its_zip && !paperwork.is_match(name) {
                return None;
            }
        }
        Some(folder)
    }

    /// Whether this looks more like several students' work than like one project.
    ///
    /// Loose files could be either. A zip of a class often has an outer folder, while a folder is
    /// most likely the one that was meant.
    fn is_class(&self, is_zip: bool) -> bool {
        let zips = self.names.iter().filter(|name| name.ends_with(".zip")).count();
        let is_mostly_projects = (self.folders.len() + zips) * 2 > self.names.len();
        self.names.len() > 1 && !self.folders.contains("src") && (is_zip || is_mostly_projects)
    }
}

/// Finds the path of the folder that the class is in. It is empty if there is no outer folder.
fn find_wrapper(entries: &[Entry], is_zip: bool) -> String {
    let mut folder = String::new();
    let mut without_site = String::new();
    let mut holds_everything = true;
    for _ in 0..=MOST_WRAPPERS {
        let level = FolderNames::of(&folder, entries);
        if layout_of_most(&level.names).is_some() {
            return folder;
        }
        if holds_everything && level.is_class(is_zip) {
            without_site.clone_from(&folder);
        }
        let Some(only) = level.only_folder() else { break };
        holds_everything &= level.names.len() == 1;
        folder = join(&folder, only);
    }
    without_site
}

/// Gives the rest of `path`, if it is in `folder` and its first name does not lead out.
fn within<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    let rest =
        if folder.is_empty() { path } else { path.strip_prefix(folder)?.strip_prefix('/')? };
    if rest.starts_with('/') || escapes(split_first(rest).0) { None } else { Some(rest) }
}

/// Groups what is in `wrapper` into items, and lists the paths of the files that are not in it.
fn items_in(wrapper: &str, entries: Vec<Entry>) -> (Vec<Item>, Vec<String>) {
    let mut inside = Vec::new();
    let mut outside = Vec::new();
    for Entry { path, kind } in entries {
        match within(wrapper, &path) {
            Some(rest) => inside.push(Entry { path: rest.to_owned(), kind }),
            None if matches!(kind, EntryKind::Folder) => {}
            None => outside.push(path),
        }
    }
    (items(inside), outside)
}

/// Says what was guessed about a download that is from no known site.
fn remarks_without_site(wrapper: &str, items: &[Item]) -> Vec<String> {
    let mut remarks = Vec::new();
    if !wrapper.is_empty() {
        remarks.push(format!("Each file or folder in {} was taken for a student.", shown(wrapper)));
    }
    if let [only] = items {
        let name = shown(&only.name);
        remarks.push(format!(
            "{name} was taken for one student. If it is the class, give it instead."
        ));
    }
    let labelled = items.iter().filter(|item| site_of(&item.name).is_some());
    let labelled: Vec<String> = labelled.map(|item| shown(&item.name)).collect();
    if !labelled.is_empty() {
        let names = first_few(labelled).join(", ");
        remarks.push(format!("Too few names are a course site's to read any as such: {names}."));
    }
    remarks
}
