//! A JVM that stays, for a Java program that only computes, reads its input and prints.
//!
//! Loading a program's classes anew resets all that is its own. So it may use only those parts of
//! the JDK that keep nothing: no files, threads, processes, reflection or settings. Nor may it
//! sleep, which fresh runs can do side by side.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use lab_text::regex;
use walkdir::WalkDir;

use super::class_file::{ClassFile, Member};
use crate::files::write;
use crate::tools::options;

/// The package of our own classes. Being in one keeps them from a student's class called `System`.
const PACKAGE: &str = "labs_helpers";
/// The path of the helper's source, from the folder that javac runs in.
pub(crate) const RESIDENT_FILE: &str = "labs_helpers/Resident.java";
pub(crate) const RESIDENT: &str = include_str!("../../java/Resident.java");
const RESIDENT_CLASS: &str = "labs_helpers/Resident";
/// A small heap is soon used again, and so costs few new pages. It is under any fresh run's.
const HEAP_OPTIONS: &str = "-Xms16m -Xmx128m";

/// Sorts the compiled `classes` into `folder`, and gives the last of the JVM's arguments.
///
/// There are none if the program, which starts in `main_class`, is not one that can share a JVM.
pub(crate) fn prepare(classes: &Path, folder: &Path, main_class: &str) -> Option<Vec<OsString>> {
    let mut own = read_classes(classes)?;
    let helpers = folder.join("helpers");
    for (name, bytes) in own.extract_if(.., |name, _| name.starts_with(PACKAGE)) {
        if !regex!(r"^\w+/(Launcher|Resident(\$\w+)?)$").is_match(&name) {
            return None;
        }
        write(&helpers.join(format!("{name}.class")), &bytes).ok()?;
    }

    let program = folder.join("program");
    for (name, bytes) in &own {
        let class = ClassFile::read(bytes)?;
        let members = class.members()?;
        let mut borrowed = members.iter().filter(|member| !own.contains_key(&member.owner));
        // The JVM calls a method `finalize` at any time, on a thread of its own.
        if !borrowed.all(keeps_nothing) || class.has_text("finalize") {
            return None;
        }
        let bytes = match members.iter().find(|member| is_exit(member)) {
            Some(exit) => &class.with_owner(exit, RESIDENT_CLASS)?,
            None => bytes,
        };
        write(&program.join(format!("{name}.class")), bytes).ok()?;
    }

    let mut arguments = options(HEAP_OPTIONS);
    arguments.extend(["-cp".into(), helpers.into(), RESIDENT_CLASS.replace('/', ".").into()]);
    arguments.extend([program.into(), main_class.into()]);
    Some(arguments)
}

/// Reads each class file under `folder`, by the name of its class.
fn read_classes(folder: &Path) -> Option<BTreeMap<String, Vec<u8>>> {
    let mut classes = BTreeMap::new();
    for entry in WalkDir::new(folder) {
        let path = entry.ok()?.into_path();
        if let Some(name) = path.strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class") {
            classes.insert(name.replace('\\', "/"), fs::read(&path).ok()?);
        }
    }
    Some(classes)
}

/// Whether `member` is `System.exit`.
fn is_exit(member: &Member) -> bool {
    member.owner == "java/lang/System" && member.signature == "exit:(I)V"
}

/// Whether using this `member` of the JDK leaves nothing that a later run could find.
fn keeps_nothing(member: &Member) -> bool {
    let allowed = regex!(
        r"(?x)^(?:
            \[[^.]+\.clone
          | java/lang/(?:
                (?:Object|String|StringBuilder|StringBuffer|CharSequence|Math|StrictMath|Number|Byte
                  |Short|Integer|Long|Float|Double|Character|Boolean|Enum|Record|Iterable|Comparable
                  |Runnable|AutoCloseable|Throwable|\w*Exception|\w*Error|IO)\.[^:]+
              | System\.(?:in|out|err|exit|currentTimeMillis|nanoTime|arraycopy|lineSeparator)
              | Class\.(?:getName|getSimpleName|desiredAssertionStatus)
              | invoke/(?:LambdaMetafactory|StringConcatFactory)\.\w+
              | runtime/\w+\.\w+)
          | java/io/(?:(?:Buffered|String|InputStream|OutputStream|Print)?(?:Reader|Writer)
              |(?:Buffered|Data)?(?:In|Out)putStream|PrintStream|StreamTokenizer|\w*Exception)\.[^:]+
          | java/(?:math|text|time|time/format|time/temporal|util|util/function|util/regex|util/stream
              |util/concurrent/atomic)/[\w$]+\.[^:]+
          | java/util/concurrent/ThreadLocalRandom\.\w+
          | java/security/SecureRandom\.(?:<init>|next\w+)
          | java/nio/charset/StandardCharsets\.\w+
        ):"
    );
    let excepted = regex!(
        r"(?x) Timer | TimeZone | ServiceLoader | ResourceBundle | StreamSupport
          | \.(?:intern|setDefault|getStackTrace|parallel\w*):
          # These open the file that is named.
          | (?:PrintStream|PrintWriter|Formatter)\.<init>:\(Ljava/lang/String;"
    );
    let name = format!("{}.{}", member.owner, member.signature);
    allowed.is_match(&name) && !excepted.is_match(&name)
}
