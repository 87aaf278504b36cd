//! The instructor's files that a student gets, and those that a student must not.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use lab_build::KEPT_FOR_CHECKS;
use lab_code::Language;
use lab_file::{Handout, Spanned};
use walkdir::WalkDir;

use crate::starter::folder::Folder;
use crate::starter::not_meant::reason_to_keep_back;

/// The files that one lab file names.
pub(crate) struct InstructorFiles<'a> {
    handout: &'a Handout,
    /// The folder that its paths start from.
    base: &'a Path,
    /// The real paths of the lab file, the reference, and the drivers of hidden runs alone.
    secrets: Vec<PathBuf>,
}

/// A file to hand out.
struct FileToHandOut {
    original: PathBuf,
    /// Its path within the folder that was named, or its name if it was named itself.
    path: PathBuf,
}

impl<'a> InstructorFiles<'a> {
    /// Works out which files of the `lab_file`'s are secret.
    pub(crate) fn new(handout: &'a Handout, lab_file: &'a Path) -> Self {
        let base = lab_file.parent().unwrap_or(Path::new(""));
        let mut secrets = vec![lab_file.to_owned()];
        secrets.extend(handout.settings.reference.iter().map(|path| base.join(path.get_ref())));
        for driver in handout.runs().filter_map(|run| run.driver_path()) {
            if !handout.runs().any(|run| !run.is_hidden && run.driver_path() == Some(driver)) {
                secrets.push(base.join(driver));
            }
        }
        let secrets = secrets.iter().filter_map(|path| path.canonicalize().ok()).collect();
        Self { handout, base, secrets }
    }

    /// Tells the lab's language from a driver, or else from the reference.
    pub(crate) fn language(&self) -> Option<Language> {
        let mut drivers = self.handout.runs().filter_map(|run| run.driver_path());
        drivers.find_map(Language::of).or_else(|| {
            let reference = self.base.join(self.handout.settings.reference.as_ref()?.get_ref());
            let files = lab_build::files_in(&reference).unwrap_or_else(|_| vec![reference]);
            files.iter().find_map(|file| Language::of(file))
        })
    }

    /// Adds the lab's own `starter`, unless the student wants a `language` that it is not in.
    pub(crate) fn add_starter(
        &self,
        starter: &Path,
        language: Option<Language>,
        folder: &mut Folder,
    ) -> anyhow::Result<()> {
        let mut sources = Vec::new();
        for FileToHandOut { original, path } in self.list(starter, folder)? {
            if Language::of(&path)
                .is_some_and(|found| language.is_none_or(|wanted| wanted == found))
            {
                sources.push(path.clone());
            }
            folder.add_copy(path, original);
        }
        ensure!(
            language.is_none() || !sources.is_empty(),
            "this lab has a starter of its own, in another language; leave out --language"
        );
        if let [only] = &sources[..] {
            folder.to_edit = Some(only.clone());
        }
        Ok(())
    }

    /// Adds what the students' lab file needs, and returns each path with the one that replaces it.
    ///
    /// That is kept apart, where it is not taken for the student's work. The files of `with` also
    /// go beside the program, which cannot be built by hand without them.
    pub(crate) fn add_needed_files(
        &self,
        folder: &mut Folder,
    ) -> anyhow::Result<BTreeMap<PathBuf, String>> {
        let with: Vec<&Path> =
            self.handout.settings.with.iter().map(|path| &**path.get_ref()).collect();
        let shown_runs = self.handout.runs().filter(|run| !run.is_hidden);
        let mut places = BTreeMap::new();
        for named in with.iter().copied().chain(shown_runs.filter_map(|run| run.driver_path())) {
            if places.contains_key(named) {
                continue;
            }
            let place = place_for(named, &places);
            let is_folder = self.base.join(named).is_dir();
            for FileToHandOut { original, path } in self.list(named, folder)? {
                let kept =
                    if is_folder { Path::new(&place).join(&path) } else { PathBuf::from(&place) };
                folder.add_copy(kept, original.clone());
                if with.contains(&named) && !folder.paths().any(|other| is_namesake(other, &path)) {
                    folder.add_copy(path, original);
                }
            }
            places.insert(named.to_owned(), place);
        }
        Ok(places)
    }

    /// Keeps a copy of any starter apart, so that rules can tell what the student wrote.
    ///
    /// Its path is added to the `places`, with the one that replaces it.
    pub(crate) fn keep_starter(
        &self,
        folder: &mut Folder,
        places: &mut BTreeMap<PathBuf, String>,
    ) -> anyhow::Result<()> {
        let Some(named) = self.handout.settings.starter.as_ref().map(Spanned::get_ref) else {
            return Ok(());
        };
        let place = place_for(Path::new("starter"), places);
        for FileToHandOut { original, path } in self.list(named, folder)? {
            if Language::of_code_in(&path).is_some() {
                folder.add_copy(Path::new(&place).join(path), original);
                places.entry(named.clone()).or_insert(place.clone());
            }
        }
        Ok(())
    }

    /// Lists the files at or under the path `named`, unless a secret is among them.
    ///
    /// What was not meant to be handed out is named to the `folder` instead.
    fn list(&self, named: &Path, folder: &mut Folder) -> anyhow::Result<Vec<FileToHandOut>> {
        let root = self.base.join(named);
        let mut walk = WalkDir::new(&root).follow_links(true).sort_by_file_name().into_iter();
        let mut files = Vec::new();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                // An editor's lock may be a link that leads nowhere.
                Err(error)
                    if error.depth() > 0
                        && error.path().and_then(reason_to_keep_back).is_some() =>
                {
                    continue;
                }
                Err(error) => bail!("could not read the lab's {named:?}: {error}"),
            };
            let shown = entry.path().strip_prefix(self.base).unwrap_or(entry.path());
            if entry.depth() == 0 {
                folder.kept_back.remove(shown);
            } else if let Some(reason) = reason_to_keep_back(entry.path()) {
                folder.kept_back.insert(shown.to_owned(), reason);
                if entry.file_type().is_dir() {
                    walk.skip_current_dir();
                }
                continue;
            }
            let real = entry
                .path()
                .canonicalize()
                .with_context(|| format!("could not read {:?}", entry.path()))?;
            ensure!(
                !self.secrets.contains(&real),
                "the lab's {named:?} would give {:?} to the students; keep that outside it",
                entry.path()
            );
            if entry.file_type().is_file() {
                let path = match entry.path().strip_prefix(&root) {
                    Ok(within) if entry.depth() > 0 => within.to_owned(),
                    _ => PathBuf::from(entry.file_name()),
                };
                files.push(FileToHandOut { original: entry.into_path(), path });
            }
        }
        Ok(files)
    }
}

/// Chooses where the file or folder `named` is kept: under its own name, and apart from the others.
fn place_for(named: &Path, places: &BTreeMap<PathBuf, String>) -> String {
    let name = named.file_name().unwrap_or("files".as_ref()).to_string_lossy();
    let place = format!("{KEPT_FOR_CHECKS}/{name}");
    if places.values().any(|other| other.eq_ignore_ascii_case(&place)) {
        return format!("{KEPT_FOR_CHECKS}/{}/{name}", places.len());
    }
    place
}

/// Whether `other` is the starter's own copy of `path`. A source file may lie in any folder.
fn is_namesake(other: &Path, path: &Path) -> bool {
    let has_its_name = Language::of(path).is_some() && other.file_name() == path.file_name();
    other == path || (has_its_name && !other.starts_with(KEPT_FOR_CHECKS))
}
