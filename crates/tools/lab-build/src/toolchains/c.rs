//! Building C and C++, whatever standard the compiler takes by default.

mod windows;

use std::collections::{BTreeSet, HashSet};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use lab_code::c::{FILL_HEADER, fill, with_narrow_characters};
use lab_code::{Code, Language};
use lab_process::{Connection, Launch, RUN_NUMBER, Runner};
use lab_text::regex;

use crate::error::BuildError;
use crate::luck::Luck;
use crate::note::Note;
use crate::project::{Project, second_try, with_parts_or_alone};
use crate::sources::{Origin, Source};
use crate::tools::{find, launch, options};
use crate::warnings::{self, Warnings};

/// How one of the two languages is compiled.
struct Dialect {
    language: Language,
    /// The usual name of its compiler, and two others.
    compilers: [&'static str; 3],
    /// The options that it always gets. `-x` overrules an extension such as `.Cpp`.
    options: &'static str,
    /// The standards to try, in order, under names that older compilers know too.
    standards: &'static [&'static str],
    /// Whether its compilers take a `main` that returns nothing.
    allows_void_main: bool,
    /// The options to add to the likeliest standard, if none takes the program as it is.
    last_resort: &'static str,
}

const C: Dialect = Dialect {
    language: Language::C,
    compilers: ["cc", "gcc", "clang"],
    // gcc 10 stopped taking a variable defined in a header, and gcc 14 made errors of the warnings.
    options: "-x c -fcommon -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
        -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-return-type \
        -Wno-declaration-missing-parameter-type",
    standards: &[
        "-std=gnu11",
        // Before gcc 13, even C23 needs the header for `bool`.
        "-std=gnu2x -include stdbool.h",
        // This leaves names such as `getline` and `random` to the program, as Windows does.
        "-std=c11",
        // Before gcc 9 there is no C23 to ask for.
        "-std=gnu11 -include stdbool.h",
        // Since C99, a function that is only `inline` cannot be called unless it is optimised.
        "-std=gnu11 -fgnu89-inline",
        // These leave `restrict`, and then `inline`, to the program.
        "-std=gnu89",
        "-std=c89",
    ],
    allows_void_main: true,
    last_resort: "",
};

const C_PLUS_PLUS: Dialect = Dialect {
    language: Language::CPlusPlus,
    compilers: ["c++", "g++", "clang++"],
    options: "-x c++",
    // Under `using namespace std`, each standard takes names such as `size` from older programs.
    standards: &["-std=gnu++17", "-std=gnu++2a", "-std=gnu++2b", "-std=gnu++14", "-std=gnu++98"],
    allows_void_main: false,
    // With Visual C++ or Apple's compiler, `<iostream>` brings these in.
    last_resort: "-include algorithm -include climits -include cmath -include cstring \
        -include iomanip -include limits -include numeric",
};

/// Fills what [`fill`] cannot, and marks the objects whose members it can. It needs gcc 12 or clang 8.
const FILL_THE_REST: &str = "-ftrivial-auto-var-init=pattern";

/// Windows has its maths in the C library, and clang there would look for an `m.lib`.
const MATH_LIBRARY: &str = if cfg!(windows) { "" } else { "-lm" };

/// On a pipe, C would keep its prompts back until the buffer is full.
const UNBUFFERED: &str = "#include <stdio.h>\n\
    __attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }\n";

/// A `time` that is a second further on in each run, so that no run need wait for a new seed.
///
/// Every program gets it. It is weak and has another name in C, so it cannot clash with anything of
/// the program's. It includes no header, since those would take longer to compile than it does.
const ADVANCED_CLOCK: &str = r#"#ifdef __LP64__
char *read_variable(const char *name) __asm__("getenv");
int read_clock(long seconds_and_fraction[2], void *zone) __asm__("gettimeofday");
long advanced_time(long *result) __asm__("time") __attribute__((weak));
long advanced_time(long *result) {
    const char *digit = read_variable("RUN_NUMBER");
    long run = 0, now[2];
    while (digit && *digit) run = 10 * run + (*digit++ - '0');
    read_clock(now, 0);
    if (result) *result = now[0] + run;
    return now[0] + run;
}
#endif
"#;

/// A real `main`, to follow Visual C++'s `void main`, which the option [`RENAME_MAIN`] has renamed.
const CALL_VOID_MAIN: &str = "
#undef main
static void labs_call(void (*start)(), int, char **) { start(); }
template <class Words> void labs_call(void (*start)(int, Words), int count, char **words) {
    start(count, (Words) words);
}
int main(int count, char **words) { labs_call(labs_void_main, count, words); }
";
const RENAME_MAIN: &str = "-Dmain=labs_void_main";

impl Dialect {
    /// Finds the first of its compilers that is installed, and lets a confined `runner` use it.
    fn find_compiler(&self, runner: &Runner) -> Result<PathBuf, BuildError> {
        for name in self.compilers {
            if let Ok(compiler) = find(name) {
                if let Some(access) = runner.access() {
                    access.allow_toolchain_of(&compiler);
                }
                return Ok(compiler);
            }
        }
        Err(BuildError::NotInstalled(self.compilers[0].to_owned()))
    }

    /// Finds the file whose `void main` its compilers would refuse.
    fn void_main<'a>(&self, files: &[&'a Source]) -> Option<&'a Source> {
        if self.allows_void_main {
            None
        } else {
            files.iter().copied().find(|file| file.code.has_void_main())
        }
    }
}

/// Finds the C compiler, and lets a confined `runner` use it.
pub(crate) fn find_c_compiler(runner: &Runner) -> Result<PathBuf, BuildError> {
    C.find_compiler(runner)
}

/// Compiles and links a C or C++ program.
pub(crate) fn build(
    project: &Project<'_>,
    main: &Source,
    notes: &mut Vec<Note>,
) -> Result<Launch, BuildError> {
    let dialect = if main.language() == Language::C { &C } else { &C_PLUS_PLUS };
    let parts = without_copies(project.parts(main), notes);
    with_parts_or_alone(main, &parts, notes, |files| match compile(project, dialect, files) {
        Err(BuildError::Rejected(_)) if main.may_be_c_plus_plus() => {
            compile(project, &C_PLUS_PLUS, files)
        }
        outcome => outcome,
    })?;
    project.launch_executable()
}

/// Links `driver` with as much of the student's code as fits. Any `main` there has been renamed.
pub(crate) fn build_driver(
    project: &Project<'_>,
    driver: &Source,
    module: Option<&Source>,
    notes: &mut Vec<Note>,
) -> Result<Launch, BuildError> {
    let dialect = if driver.language() == Language::C { &C } else { &C_PLUS_PLUS };
    let mut parts = without_copies(project.parts(driver), notes);
    let mut module = Vec::from_iter(module);
    // The file with the student's `main` may hold functions too, or clash with the driver's.
    let program = module.iter().copied().chain(&project.contents.sources).find(|file| {
        file.has_main && file.language() == driver.language() && file.origin != Origin::Instructor
    });
    let mut everything = [Vec::from_iter(program), parts.clone()].concat();
    for included in driver.included_sources() {
        // A file that nobody handed in is the module, copied under the driver's name for it.
        let named = project.contents.sources.iter().find(|file| file.path.ends_with(&included));
        if let Some(included) = named.or(module.first().copied()) {
            for files in [&mut everything, &mut parts, &mut module] {
                files.retain(|file| file.path != included.path);
            }
        }
    }

    let mut outcome = compile(project, dialect, &[&[driver], &everything[..]].concat());
    for fewer in [parts, module] {
        if matches!(outcome, Err(BuildError::Rejected(_))) && fewer.len() < everything.len() {
            let files = [vec![driver], fewer].concat();
            outcome = second_try(outcome, compile(project, dialect, &files));
        }
    }
    outcome?;
    project.launch_executable()
}

/// Leaves out `dice (1).c` beside `dice.c`, since the two would define everything twice.
fn without_copies<'a>(mut parts: Vec<&'a Source>, notes: &mut Vec<Note>) -> Vec<&'a Source> {
    let names: HashSet<String> = parts.iter().map(|part| part.name()).collect();
    parts.retain(|part| {
        let name = part.name();
        let original = regex!(r"( ?\(\d+\)|( -)? [Cc]opy)(\.\w+)$").replace(&name, "$3");
        let is_copy = original != name && names.contains(original.as_ref());
        if is_copy {
            notes.push(Note::used_instead_of(&original, &name));
        }
        !is_copy
    });
    parts
}

/// Compiles `files` under the first standard that takes them, with their unset variables filled.
///
/// Whether they compile, and what is said if not, is decided by the files as they were written.
fn compile(project: &Project<'_>, dialect: &Dialect, files: &[&Source]) -> Result<(), BuildError> {
    let compiler = dialect.find_compiler(project.runner)?;
    let common = arguments(project, dialect, files)?;
    let mut attempts = Vec::new();
    for standard in dialect.standards {
        attempts.push([options(standard), common.clone()].concat());
    }

    let mut chosen = attempts[0].clone();
    if !compile_filled(project, dialect, files, &compiler, &chosen)? {
        let executable = executable_options("-w", &project.executable());
        for attempt in &mut attempts {
            attempt.extend(executable.clone());
        }
        chosen = project.compile_or_add(&compiler, &attempts, dialect.last_resort)?;
        chosen.truncate(chosen.len() - executable.len());
        compile_filled(project, dialect, files, &compiler, &chosen)?;
    }

    project.built_files.set(files.iter().map(|file| file.path.clone()).collect());
    chosen.extend(executable_options(warnings::OPTIONS, &project.output.join("warned")));
    let instructors = project.contents.sources.iter().filter(|it| it.origin == Origin::Instructor);
    project.warnings.set(Some(Warnings {
        command: launch(&compiler, chosen, &project.contents.folder),
        private_files: instructors.map(Source::name).collect(),
    }));
    Ok(())
}

/// Compiles `files` with these `arguments`, and with their unset variables filled. Tells if it could.
fn compile_filled(
    project: &Project<'_>,
    dialect: &Dialect,
    files: &[&Source],
    compiler: &Path,
    arguments: &[OsString],
) -> Result<bool, BuildError> {
    let mut luck = Luck::default();
    for file in files {
        let code = file.code.read_as(dialect.language);
        let (filled, variables) = fill(&code, &file.name(), project.contents.headers());
        if file.origin == Origin::Instructor {
            write_source(project, dialect, file, &code)?;
        } else {
            write_source(project, dialect, file, &filled)?;
            luck.variables.extend(variables);
        }
    }
    let header = project.output.join("fill.h");
    fs::write(&header, FILL_HEADER)?;
    let filled = project.executable().with_file_name(format!("filled{EXE_SUFFIX}"));
    let mut command = launch(compiler, arguments, &project.contents.folder);
    command.arguments.extend(["-include".into(), header.into()]);
    // Not optimised: a forgotten `return` or an empty endless loop then acts as it did for its author.
    command.arguments.extend(executable_options("-w", &filled));
    command.arguments.push(FILL_THE_REST.into());
    let mut output = project.runner.run_tool(&command)?;
    if !output.succeeded && output.text.contains(FILL_THE_REST) {
        command.arguments.pop();
        output = project.runner.run_tool(&command)?;
    }

    for file in files {
        write_source(project, dialect, file, &file.code.read_as(dialect.language))?;
    }
    if output.succeeded {
        fs::rename(filled, project.executable())?;
        project.luck.set(luck);
    }
    Ok(output.succeeded)
}

/// Makes `code` what the compiler finds in `file`.
fn write_source(
    project: &Project<'_>,
    dialect: &Dialect,
    file: &Source,
    code: &Code,
) -> io::Result<()> {
    let ending = if dialect.void_main(&[file]).is_some() { CALL_VOID_MAIN } else { "" };
    fs::write(
        project.contents.folder.join(&file.path),
        with_narrow_characters(code).text().to_owned() + ending,
    )
}

/// Gives the last of the compiler's options: these for its `warnings`, and those that make `executable`.
fn executable_options(warnings: &str, executable: &Path) -> Vec<OsString> {
    let mut arguments = options(&format!("{warnings} -pipe {MATH_LIBRARY} -o"));
    arguments.push(executable.into());
    arguments
}

/// Gives the compiler's arguments for `files`, which are the same under every standard.
fn arguments(
    project: &Project<'_>,
    dialect: &Dialect,
    files: &[&Source],
) -> Result<Vec<OsString>, BuildError> {
    let mut arguments = options(dialect.options);
    if dialect.void_main(files).is_some() {
        arguments.push(RENAME_MAIN.into());
    }
    if cfg!(windows) {
        arguments.extend(windows::arguments(project, files)?);
    } else {
        arguments.extend(files.iter().map(|file| file.argument().into()));
    }
    for folder in header_folders(files) {
        // Unlike `-I`, these do not let the student's `time.h` hide `<time.h>`.
        arguments.extend(["-iquote".into(), folder.clone().into()]);
        arguments.extend(["-idirafter".into(), folder.into()]);
    }
    if project.runner.connection() == Connection::Pipes {
        let unbuffered = project.output.join("unbuffered");
        fs::write(&unbuffered, UNBUFFERED)?;
        arguments.push(unbuffered.into());
    }
    if cfg!(target_os = "linux") {
        let clock = project.output.join("clock");
        fs::write(&clock, ADVANCED_CLOCK.replace("RUN_NUMBER", RUN_NUMBER))?;
        arguments.push(clock.into());
    }
    Ok(arguments)
}

/// Lists each folder above one of `files`, and its `include`.
fn header_folders(files: &[&Source]) -> BTreeSet<PathBuf> {
    let mut folders = BTreeSet::new();
    for file in files {
        for folder in file.path.ancestors().skip(1) {
            // Not `join`, whose `.\` for the top folder means nothing to an old MinGW.
            let folder: PathBuf = Path::new(".").iter().chain(folder).collect();
            folders.extend([folder.join("include"), folder]);
        }
    }
    folders
}
