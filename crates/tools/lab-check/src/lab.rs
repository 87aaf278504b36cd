//! A lab that can be checked, and how one is loaded.

use std::fmt;
use std::fs::File;
use std::hash::{Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::OnceLock;

use lab_file::{MOST_BYTES, Mistake, USUAL_NAME};

use crate::built_in::{self, BUILT_IN, BuiltIn};
use crate::definition::Definition;
use crate::error::CheckError;

/// A lab that can be checked. A built-in one parses from its name, and any prints as its name.
///
/// ```
/// let lab: lab_check::Lab = "squares".parse()?;
/// assert_eq!(lab.to_string(), "squares");
/// # Ok::<(), lab_check::CheckError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Lab(&'static Definition);

impl Lab {
    /// Every built-in lab, in the order to do them. Later releases may have more.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..BUILT_IN.len()).map(Self::built_in)
    }

    /// Gives the built-in lab at `index`, whose file is read when it is first asked for.
    fn built_in(index: usize) -> Self {
        static LABS: [OnceLock<Definition>; BUILT_IN.len()] = [const { OnceLock::new() }; _];
        let BuiltIn { judge, file, .. } = BUILT_IN[index];
        let read = || Definition::read(judge.name, Path::new(""), file).expect("a valid lab file");
        Self(LABS[index].get_or_init(read))
    }

    /// Loads a lab file, or the `lab.md` in a folder.
    ///
    /// The lab is named after the file, and a `lab.md` after its folder. It stays in memory until the
    /// program ends, so load it once. Each load gives a lab that is equal only to itself.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, CheckError> {
        let path = file_at(path.as_ref());
        let text = read_text(&path)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        Self::read(&name_of(&path), folder, &text).map_err(|mistake| {
            CheckError::BadLabFile(mistake.render(&path.display().to_string(), &text))
        })
    }

    /// Makes a lab of this `name` from the `text` of a file that lies in `folder`.
    pub(crate) fn read(name: &str, folder: &Path, text: &str) -> Result<Self, Mistake> {
        Ok(Self(Box::leak(Box::new(Definition::read(name, folder, text)?))))
    }

    /// Makes the lab as students may know it, unless all its runs are hidden.
    #[cfg(feature = "cli")]
    pub(crate) fn without_hidden_runs(self) -> Result<Option<Self>, CheckError> {
        let Definition { name, folder, handout, .. } = self.0;
        if handout.is_all_hidden() {
            return Ok(None);
        }
        // Rules need the starter, which stays where it is.
        let mut changes = lab_file::ForStudents::default();
        for path in handout.settings.starter.iter().map(lab_file::Spanned::get_ref) {
            changes.new_paths.insert(path.clone(), path.display().to_string());
        }
        let text = handout.students_file(&changes);
        let lab = text.and_then(|text| Self::read(name, folder, &text));
        lab.map(Some).map_err(|mistake| CheckError::BadLabFile(mistake.message))
    }

    /// Gives all that the checker knows about it.
    pub(crate) fn definition(self) -> &'static Definition {
        self.0
    }

    /// Lists the likely names of the program's file. A variant of a built-in lab takes its names too.
    pub(crate) fn file_names(self) -> Vec<&'static str> {
        let built_in = self.0.judge.and_then(|judge| judge.name.parse().ok());
        let labs = [self].into_iter().chain(built_in);
        labs.flat_map(|lab| &lab.0.handout.settings.file_names).map(String::as_str).collect()
    }
}

/// Gives the lab file that `path` stands for.
pub(crate) fn file_at(path: &Path) -> PathBuf {
    if path.is_dir() { path.join(USUAL_NAME) } else { path.to_owned() }
}

/// Reads a lab file however it was saved, unless it is too large or no text.
fn read_text(path: &Path) -> Result<String, CheckError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| CheckError::Unreadable(path.to_owned(), error))?;
    let text = lab_text::decode(&bytes);
    let fault = if bytes.len() > MOST_BYTES {
        "a lab file may have at most 1 MiB"
    } else if lab_code::Language::of(path).is_some() {
        "this is a program, and not a lab file; the lab comes first, and the solution after it"
    } else if text.contains('\0') || text.starts_with("{\\rtf") {
        "this is not a text file; save the lab as plain text, with a name that ends in .md"
    } else {
        return Ok(text);
    };
    Err(CheckError::BadLabFile(format!("{}: {fault}", path.display())))
}

/// Names the lab in the file at `path`.
fn name_of(path: &Path) -> String {
    let whole = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let name = match whole.parent().and_then(Path::file_name) {
        Some(folder) if path.ends_with(USUAL_NAME) => folder,
        _ => path.file_stem().unwrap_or_default(),
    };
    lab_text::escape(&name.to_string_lossy())
}

impl FromStr for Lab {
    type Err = CheckError;

    fn from_str(name: &str) -> Result<Self, CheckError> {
        let index = built_in::position(name);
        index.map(Self::built_in).ok_or_else(|| CheckError::UnknownLab(name.to_owned()))
    }
}

impl PartialEq for Lab {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Lab {}

impl Hash for Lab {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.name.hash(state);
    }
}

impl fmt::Display for Lab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.name)
    }
}

impl fmt::Debug for Lab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lab({self})")
    }
}
