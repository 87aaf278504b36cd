//! Finding a submission's source files, and the one among them that starts the program.

use std::fs;
use std::path::{Path, PathBuf};

use lab_text::regex;
use walkdir::WalkDir;

use crate::error::BuildError;

pub(crate) const KINDS: &str = "source in Java, Python, C, C++ or Rust (.java, .py, .c, .cpp, .rs)";
pub(crate) const OTHER_LANGUAGES: &str =
    "For another language, give the command that runs it in place of the path: -- node guess.js";

/// What editors, archivers and build tools leave in a folder.
const CLUTTER: [&str; 6] =
    ["__MACOSX", "__pycache__", "node_modules", "target", "venv", "CMakeFiles"];
const MOST_FILES: usize = 2000;
const LARGEST_FILE: u64 = 1 << 20;

/// A language that submissions can be built from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    /// Java.
    Java,
    /// Python 3.
    Python,
    /// C.
    C,
    /// C++.
    CPlusPlus,
    /// Rust.
    Rust,
}

#[derive(Debug)]
pub(crate) struct Source {
    /// Within the build folder.
    pub(crate) path: PathBuf,
    pub(crate) language: Language,
    pub(crate) text: String,
    pub(crate) has_main: bool,
    pub(crate) is_instructors: bool,
}

impl Language {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cc" | "cpp" | "cxx" | "c++" => Some(Self::CPlusPlus),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }
}

impl Source {
    pub(crate) fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The text without its comments and string literals.
    pub(crate) fn code(&self) -> String {
        let hidden = regex!(r#"(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"#);
        hidden.replace_all(&self.text, " ").into_owned()
    }

    /// So that a compiler cannot take a name such as `-o.c` or `@x.java` for an option.
    pub(crate) fn argument(&self) -> PathBuf {
        Path::new(".").join(&self.path)
    }
}

/// Copies the submission and then the instructor's files into `folder`, with sources as UTF-8.
pub(crate) fn copy(
    submission: &Path,
    with: &[PathBuf],
    folder: &Path,
) -> Result<Vec<Source>, BuildError> {
    if submission.join("Cargo.toml").exists() {
        return Err(BuildError::CargoProject(submission.to_owned()));
    }
    let mut sources: Vec<Source> = Vec::new();
    let roots =
        std::iter::once((submission, false)).chain(with.iter().map(|path| (path.as_path(), true)));
    for (root, is_instructors) in roots {
        for (from, path) in files(root)? {
            let mut bytes = fs::read(&from).map_err(|error| BuildError::Unreadable(from, error))?;
            if let Some(language) = Language::of(&path) {
                let text = lab_text::decode(&bytes);
                bytes = text.clone().into_bytes();
                sources
                    .retain(|other| !is_instructors || other.path.file_name() != path.file_name());
                sources.push(Source {
                    path: path.clone(),
                    language,
                    text,
                    has_main: false,
                    is_instructors,
                });
            }
            let to = folder.join(path);
            fs::create_dir_all(to.parent().unwrap_or(folder))?;
            fs::write(to, bytes)?;
        }
    }
    for index in 0..sources.len() {
        sources[index].has_main = has_main(&sources[index], &sources);
    }
    Ok(sources)
}

pub(crate) fn choose_main<'a>(
    sources: &'a [Source],
    file_names: &[&str],
) -> Result<&'a Source, BuildError> {
    let mut mains: Vec<&Source> = sources.iter().filter(|source| source.has_main).collect();
    let mut prefer = |test: &dyn Fn(&Source) -> bool| {
        if mains.iter().any(|source| test(source)) {
            mains.retain(|source| test(source));
        }
    };
    prefer(&|source| !source.is_instructors);
    prefer(&|source| !is_test(source, sources));
    for name in file_names.iter().chain(&["Main"]) {
        prefer(&|source| source.stem().replace(['_', '-', ' '], "").eq_ignore_ascii_case(name));
    }
    match (&mains[..], sources) {
        ([main], _) => Ok(main),
        ([], []) => Err(BuildError::Rejected(format!(
            "There is no {KINDS} of up to 1 MiB here.\n{OTHER_LANGUAGES}"
        ))),
        ([], _) => {
            Err(BuildError::Rejected("There is no `main` to start the program from.".to_owned()))
        }
        _ => {
            let names = mains.iter().map(|main| lab_text::escape(&main.path.to_string_lossy()));
            Err(BuildError::SeveralPrograms(names.collect()))
        }
    }
}

fn has_main(source: &Source, all: &[Source]) -> bool {
    if source.language != Language::Python {
        return regex!(r"(?m)(^|\bint|\bvoid|\bfn|\bauto)\s*\bmain\s*\(").is_match(&source.code());
    }
    // Any Python file can be run, so take those that nothing but a test imports.
    let stem = source.stem();
    let imports_it = |other: &Source| {
        let mut imports = regex!(r"(?m)^\s*(import|from)\s.*").find_iter(&other.text);
        imports.any(|line| line.as_str().split([' ', ',', '.']).any(|word| word == stem))
    };
    let mut others =
        all.iter().filter(|other| other.language == Language::Python && other.path != source.path);
    stem != "__init__" && !others.any(|other| imports_it(other) && !is_test(other, all))
}

/// `guess_test` is a test only beside `guess`: a program may well be called `typing_test`.
fn is_test(source: &Source, all: &[Source]) -> bool {
    let stem = source.stem();
    let tested = regex!(r"(?i)_?test(s|er)?$").replace(&stem, "");
    regex!(r"(?i)^(conf)?test").is_match(&stem)
        || (tested != stem && all.iter().any(|other| other.stem() == tested))
}

/// Each file at or under `root`, with its path from there.
fn files(root: &Path) -> Result<Vec<(PathBuf, PathBuf)>, BuildError> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || CLUTTER.contains(&name.as_ref()))
    };
    let mut found = Vec::new();
    for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(root).to_owned();
            BuildError::Unreadable(
                path,
                error.into_io_error().unwrap_or(std::io::ErrorKind::Other.into()),
            )
        })?;
        if fs::metadata(entry.path()).is_ok_and(|file| file.is_file() && file.len() <= LARGEST_FILE)
        {
            let inner = entry.path().strip_prefix(root).ok().filter(|_| entry.depth() > 0);
            found.push((
                entry.path().to_owned(),
                inner.unwrap_or(entry.file_name().as_ref()).to_owned(),
            ));
        }
        if found.len() > MOST_FILES {
            return Err(BuildError::Rejected(format!(
                "This folder has over {MOST_FILES} files; give only the program's."
            )));
        }
    }
    Ok(found)
}
