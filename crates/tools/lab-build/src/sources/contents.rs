//! A copy of the student's and the instructor's files, to build from.

use std::path::{Path, PathBuf};
use std::{fs, io};

use lab_code::{Code, Language, Program, extension, is_header};
use lab_process::check_interrupt;
use lab_text::first_few;

use crate::error::BuildError;
use crate::files::{copy, is_free, leads_out_of, read, write};
use crate::note::{Note, NoteKind};
use crate::sources::listing::{self, ListedFile};
use crate::sources::source::{Origin, Source};

/// The extensions of files that only a compiler or a person reads.
const NOT_DATA: [&str; 7] = ["class", "docx", "exe", "h", "hpp", "o", "pdf"];

/// The files that have been copied to one folder.
#[derive(Debug)]
pub(crate) struct Contents {
    /// Where the copies are.
    pub(crate) folder: PathBuf,
    /// The source files, in every language.
    pub(crate) sources: Vec<Source>,
    /// The headers of C and C++.
    headers: Vec<Source>,
    /// The paths of the files that are not source, with those of the headers.
    pub(crate) others: Vec<PathBuf>,
    /// Whether to leave out a student's link to a file that was not handed in, such as the answers.
    pub(crate) refuses_outward_links: bool,
}

impl Contents {
    /// Makes `folder`, with nothing in it.
    pub(crate) fn new(folder: PathBuf) -> io::Result<Self> {
        fs::create_dir_all(&folder)?;
        Ok(Self {
            folder,
            sources: Vec::new(),
            headers: Vec::new(),
            others: Vec::new(),
            refuses_outward_links: false,
        })
    }

    /// Lists its headers by their paths.
    pub(crate) fn headers(&self) -> Vec<(PathBuf, Code)> {
        self.headers.iter().map(|header| (header.path.clone(), header.code.clone())).collect()
    }

    /// Describes the program in this `language` that has the files at `starts`, and is run from the first.
    pub(crate) fn program(&self, language: Language, starts: Vec<PathBuf>) -> Program {
        let mut files = Vec::new();
        for source in self.sources.iter().chain(&self.headers) {
            if language.can_use(source.language()) {
                files.push(source.as_file(language, starts.first() == Some(&source.path)));
            }
        }
        Program { language, files, starts }
    }

    /// Copies the file or folder `root`, with sources and headers as UTF-8.
    pub(crate) fn add(
        &mut self,
        root: &Path,
        origin: Origin,
        notes: &mut Vec<Note>,
    ) -> Result<(), BuildError> {
        let mut listing = listing::list(root, origin)?;
        if self.refuses_outward_links && origin == Origin::Student {
            for link in listing.files.extract_if(.., |file| leads_out_of(root, &file.original)) {
                listing.left_out.push(format!("{} (a link to elsewhere)", link.path.display()));
            }
        }
        for (kind, names) in
            [(NoteKind::Remark, listing.left_out), (NoteKind::TooLarge, listing.too_large)]
        {
            if !names.is_empty() {
                notes
                    .push(Note::new(kind, format!("Not copied: {}.", first_few(names).join(", "))));
            }
        }
        for ListedFile { original, path } in listing.files {
            check_interrupt()?;
            if let Some(language) = Language::of(&path) {
                let source = Source::decode(path, language, &read(&original)?, origin);
                if origin == Origin::Instructor {
                    self.replace_namesakes(&source, notes)?;
                }
                self.add_source(source)?;
                continue;
            }
            if is_header(&path) {
                let header = Source::decode(path.clone(), Language::C, &read(&original)?, origin);
                write(&self.folder.join(&path), &header.bytes())?;
                self.headers.retain(|replaced| replaced.path != path);
                self.headers.push(header);
            } else {
                copy(&original, &self.folder.join(&path))?;
            }
            if origin == Origin::Student {
                self.add_if_source_as_text(&path, notes)?;
            }
            self.others.push(path);
        }
        Ok(())
    }

    /// Lets a program that runs in `to` find its data as it would from any folder above `main`.
    ///
    /// Its author may have run it from any of them. Of two files for one path, the outer is kept.
    pub(crate) fn copy_data_near(&self, main: &Source, to: &Path) -> Result<(), BuildError> {
        let Some(own_folder) = main.path.parent() else { return Ok(()) };
        let mut folder = PathBuf::new();
        for name in own_folder {
            folder.push(name);
            self.copy_data_under(&folder, to)?;
        }
        Ok(())
    }

    /// Copies the data files under `folder` to the same paths under `to`, where those are free.
    pub(crate) fn copy_data_under(&self, folder: &Path, to: &Path) -> Result<(), BuildError> {
        for path in &self.others {
            check_interrupt()?;
            let Ok(within) = path.strip_prefix(folder) else { continue };
            let place = to.join(within);
            let is_data = !extension(path).is_some_and(|found| NOT_DATA.contains(&found.as_str()));
            if is_data && is_free(&place) {
                copy(&self.folder.join(path), &place)?;
            }
        }
        Ok(())
    }

    /// Writes a source to the folder, and lists it.
    pub(crate) fn add_source(&mut self, source: Source) -> io::Result<()> {
        write(&self.folder.join(&source.path), &source.bytes())?;
        self.sources.push(source);
        Ok(())
    }

    /// Takes `Lab4d.java.txt` for `Lab4d.java`, unless that was handed in too.
    fn add_if_source_as_text(&mut self, path: &Path, notes: &mut Vec<Note>) -> io::Result<()> {
        let Some(language) = Language::under_txt(path) else { return Ok(()) };
        let proper = path.with_extension("");
        // Files are listed by name, so the proper one would be there by now.
        if self.folder.join(&proper).exists() {
            notes.push(Note::used_instead_of(proper.display(), path.display()));
            return Ok(());
        }
        notes.push(Note::remark(format!("{} was read as {}.", path.display(), proper.display())));
        let bytes = fs::read(self.folder.join(path))?;
        self.add_source(Source::decode(proper, language, &bytes, Origin::StudentAsText))
    }

    /// Drops the sources that have the same file name as one of the instructor's.
    fn replace_namesakes(&mut self, theirs: &Source, notes: &mut Vec<Note>) -> io::Result<()> {
        let name = theirs.path.file_name();
        let is_in_no_folder = name == Some(theirs.path.as_os_str());
        for replaced in self.sources.extract_if(.., |source| source.path.file_name() == name) {
            if replaced.text() != theirs.text() {
                let text = format!("The instructor's file replaced {}.", replaced.name());
                notes.push(Note::remark(text));
            }
            // An `import` or a `mod` looks for it where the student's was.
            if is_in_no_folder {
                fs::write(self.folder.join(&replaced.path), theirs.bytes())?;
            }
        }
        Ok(())
    }
}
