//! What every language's build starts from, and the steps that they share.

use std::cell::{Cell, OnceCell};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use lab_code::{Language, Program};
use lab_process::{BUILDS, Launch, QuickLaunch, Runner};
use lab_text::first_few;

use crate::confined;
use crate::error::BuildError;
use crate::luck::Luck;
use crate::note::Note;
use crate::recipe::Recipe;
use crate::sources::{Contents, Origin, Source, add_other_spellings};
use crate::tools::{compiler_says, launch, options};
use crate::warnings::Warnings;

/// The copied files of one submission, and a place for what is made from them.
pub(crate) struct Project<'a> {
    /// The file or folder that was handed in. It is only ever read.
    pub(crate) original: &'a Path,
    pub(crate) contents: Contents,
    /// The folder for compiled output. No run works in it.
    pub(crate) output: PathBuf,
    pub(crate) runner: &'a Runner,
    pub(crate) recipe: Recipe<'a>,
    /// The quick way to run what was built, if its toolchain has made one.
    pub(crate) quick: OnceCell<QuickLaunch>,
    /// What its toolchain has found that it leaves to luck.
    pub(crate) luck: Cell<Luck>,
    /// The way to ask for its warnings, if its toolchain has one.
    pub(crate) warnings: Cell<Option<Warnings>>,
    /// The files that were built, with the one that is run first, if only its toolchain knows them.
    pub(crate) built_files: Cell<Vec<PathBuf>>,
}

impl<'a> Project<'a> {
    /// Copies a submission and the instructor's files to a new folder in the runner's.
    pub(crate) fn copy(
        original: &'a Path,
        recipe: Recipe<'a>,
        runner: &'a Runner,
        notes: &mut Vec<Note>,
    ) -> Result<Self, BuildError> {
        let output = dunce::canonicalize(runner.new_folder(BUILDS)?)?;
        let mut contents = Contents::new(output.join("source"))?;
        contents.refuses_outward_links = runner.access().is_some();
        contents.add(original, Origin::Student, notes)?;
        for path in recipe.with {
            contents.add(path, Origin::Instructor, notes)?;
        }
        add_other_spellings(&mut contents)?;
        Ok(Self {
            original,
            contents,
            output,
            runner,
            recipe,
            quick: OnceCell::new(),
            luck: Cell::default(),
            warnings: Cell::default(),
            built_files: Cell::default(),
        })
    }

    /// Lists the other files in the language of `main` that are neither programs nor tests.
    pub(crate) fn parts(&self, main: &Source) -> Vec<&Source> {
        let mut parts = Vec::new();
        for source in &self.contents.sources {
            let is_part = source.language() == main.language()
                && !source.has_main
                && source.path != main.path;
            if is_part && !source.is_draft_beside(main) && !source.is_unit_test() {
                parts.push(source);
            }
        }
        parts
    }

    /// Describes the program that has been built, which is run from `main` and uses any `module`.
    pub(crate) fn program(&self, main: Option<&Source>, module: Option<&Source>) -> Program {
        let mut starts = self.built_files.take();
        if starts.is_empty() {
            starts.extend(main.map(|main| main.path.clone()));
        }
        starts.extend(module.map(|module| module.path.clone()));
        // Only Cargo needs no `main` to be chosen.
        self.contents.program(main.map_or(Language::Rust, Source::language), starts)
    }

    /// Gives the source of the harness for `main`, if the recipe asks for one.
    pub(crate) fn harness_for(&self, main: &Source) -> Result<Option<String>, BuildError> {
        let Some(harness) = self.recipe.harness else { return Ok(None) };
        match harness.source(main, &self.contents.sources) {
            Some(source) => Ok(Some(source)),
            None => Err(BuildError::rejected(format!("No harness fits {}.", main.name()))),
        }
    }

    /// Returns where a compiler is to put the executable.
    pub(crate) fn executable(&self) -> PathBuf {
        self.output.join(format!("submission{EXE_SUFFIX}"))
    }

    /// Makes the command that runs a compiled program, in a folder that holds only its data.
    pub(crate) fn launch_compiled(
        &self,
        program: &Path,
        arguments: Vec<OsString>,
    ) -> Result<Launch, BuildError> {
        let folder = self.output.join("data");
        fs::create_dir(&folder)?;
        self.contents.copy_data_under(Path::new(""), &folder)?;
        Ok(launch(program, arguments, &folder))
    }

    /// Makes the same command for the [executable](Self::executable) that a compiler has made.
    pub(crate) fn launch_executable(&self) -> Result<Launch, BuildError> {
        let command = self.launch_compiled(&self.executable(), Vec::new())?;
        confined::help_executable(command, self.runner)
    }

    /// Puts the data files that were handed in near `main` where the runs of `launch` look for them.
    pub(crate) fn with_nearby_data(
        &self,
        main: &Source,
        launch: Launch,
    ) -> Result<Launch, BuildError> {
        if let Some(folder) = &launch.folder {
            self.contents.copy_data_near(main, folder)?;
        }
        Ok(launch)
    }

    /// Runs `compiler` among the copied files with each list of arguments, until one succeeds.
    ///
    /// If none does, the submission is rejected with the fewest complaints that it got.
    pub(crate) fn compile(
        &self,
        compiler: &Path,
        attempts: &[Vec<OsString>],
    ) -> Result<(), BuildError> {
        self.compile_or_add(compiler, attempts, "").map(drop)
    }

    /// Does the same, but then tries the best attempt again with any options of `last_resort`.
    ///
    /// Gives the arguments that succeeded.
    pub(crate) fn compile_or_add(
        &self,
        compiler: &Path,
        attempts: &[Vec<OsString>],
        last_resort: &str,
    ) -> Result<Vec<OsString>, BuildError> {
        let mut failures = Vec::new();
        for arguments in attempts {
            let output =
                self.runner.run_tool(&launch(compiler, arguments, &self.contents.folder))?;
            if output.succeeded {
                return Ok(arguments.clone());
            } else if output.timed_out {
                return Err(compiler_says(&output.text).into());
            }
            failures.push((arguments.clone(), output.text));
        }
        let best = failures.into_iter().min_by_key(|(_, output)| badness(output));
        let (arguments, output) = best.unwrap_or_default();
        if last_resort.is_empty() {
            return Err(compiler_says(&output).into());
        }
        self.compile_or_add(compiler, &[[options(last_resort), arguments].concat()], "")
    }
}

/// Ranks the `output` of a failed compilation. The lowest says most about the program.
fn badness(output: &str) -> (bool, usize) {
    // Output that mentions the standard is about our choice of one, and not about the program.
    (output.contains("-std="), output.matches("error").count())
}

/// Compiles `main` with its `parts`, or else alone, since a file that it never uses may be broken.
pub(crate) fn with_parts_or_alone(
    main: &Source,
    parts: &[&Source],
    notes: &mut Vec<Note>,
    mut compile: impl FnMut(&[&Source]) -> Result<(), BuildError>,
) -> Result<(), BuildError> {
    let together = compile(&[&[main], parts].concat());
    if parts.is_empty() || !matches!(together, Err(BuildError::Rejected(_))) {
        return together;
    }
    second_try(together, compile(&[main]))?;
    let names = first_few(parts.iter().map(|part| part.name())).join(", ");
    notes.push(Note::remark(format!(
        "{} does not compile together with {names}, so only what it uses was compiled.",
        main.name()
    )));
    Ok(())
}

/// Gives what came of the `second` way to compile, unless that was rejected like the `first`.
///
/// The first rejection is then kept, since it is about the program as it was handed in.
pub(crate) fn second_try(
    first: Result<(), BuildError>,
    second: Result<(), BuildError>,
) -> Result<(), BuildError> {
    if matches!(second, Err(BuildError::Rejected(_))) { first } else { second }
}
