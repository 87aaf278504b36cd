//! A JVM that stays, for a Java program that only computes, reads its input and prints.
//!
//! Loading a program's classes anew resets all that is its own. So it may use only those parts of
//! the JDK that keep nothing: no files, threads, processes, reflection or settings. Nor may it
//! sleep, which fresh runs can do side by side.

use std::ffi::OsString;

use lab_text::regex;

use super::class_file::{ClassFile, Member};
use super::classes::Classes;
use super::resident;
use crate::project::Project;
use crate::toolchains::jdk::{CLASSES, Jdk};
use crate::tools::options;

/// A small heap is soon used again, and so costs few new pages. It is under any fresh run's.
const HEAP_OPTIONS: &str = "-Xms16m -Xmx128m";

/// Writes the classes that the JVM needs among the project's output, and gives its last arguments.
///
/// There are none if the program, which starts in `main_class`, is not one that can share a JVM.
pub(crate) fn prepare(project: &Project<'_>, jdk: &Jdk, main_class: &str) -> Option<Vec<OsString>> {
    let program = project.output.join("program");
    let helper = project.output.join("helper");
    adapt(Classes::read(&project.output.join(CLASSES))?)?.write(&program).ok()?;
    resident::classes(jdk, project.runner)?.write(&helper).ok()?;

    let mut arguments = options(HEAP_OPTIONS);
    arguments.extend(["-cp".into(), helper.into(), resident::CLASS.replace('/', ".").into()]);
    arguments.extend([program.into(), main_class.into()]);
    Some(arguments)
}

/// Has a program's `own` classes call the helper for `System.exit`, unless they use more than is safe.
fn adapt(mut own: Classes) -> Option<Classes> {
    own.0.retain(|name, _| !name.starts_with(resident::PACKAGE));
    let mut adapted = Classes::default();
    for (name, bytes) in &own.0 {
        let class = ClassFile::read(bytes)?;
        let members = class.members()?;
        let is_safe = members.iter().all(|member| {
            (own.has(&member.owner) || is_in_a_safe_class(member)) && !is_an_exception(member)
        });
        // The JVM calls a method `finalize` at any time, on a thread of its own.
        if !is_safe || class.has_text("finalize") {
            return None;
        }
        let bytes = match members.iter().find(|member| is_exit(member)) {
            Some(exit) => class.with_owner(exit, resident::CLASS)?,
            None => bytes.clone(),
        };
        adapted.0.insert(name.clone(), bytes);
    }
    Some(adapted)
}

/// Whether `member` is `System.exit`.
fn is_exit(member: &Member) -> bool {
    member.owner == "java/lang/System" && member.name == "exit"
}

/// Whether `member` is in a part of the JDK that keeps nothing for a later run to find.
fn is_in_a_safe_class(member: &Member) -> bool {
    let safe = regex!(
        r"(?x)^(?:
            \[[^.]+\.clone
          | java/lang/(?:Object|String|StringBuilder|StringBuffer|CharSequence|Math|StrictMath|IO)\..+
          | java/lang/(?:Number|Byte|Short|Integer|Long|Float|Double|Character|Boolean|Enum|Record)\..+
          | java/lang/(?:Iterable|Comparable|Runnable|AutoCloseable|Throwable|\w*Exception|\w*Error)\..+
          | java/lang/System\.(?:in|out|err|exit|currentTimeMillis|nanoTime|arraycopy|lineSeparator)
          | java/lang/Class\.(?:getName|getSimpleName|desiredAssertionStatus)
          | java/lang/(?:invoke/LambdaMetafactory|invoke/StringConcatFactory|runtime/\w+)\..+
          | java/io/(?:Buffered|String|InputStream|OutputStream|Print)?(?:Reader|Writer)\..+
          | java/io/(?:(?:Buffered|Data)?(?:In|Out)putStream|PrintStream|StreamTokenizer|IOError|\w*Exception)\..+
          | java/(?:math|text|time|time/format|time/temporal)/[\w$]+\..+
          | java/util/(?:function/|regex/|stream/|concurrent/atomic/)?[\w$]+\..+
          | java/util/concurrent/ThreadLocalRandom\..+
          | java/security/SecureRandom\.(?:<init>|next\w+)
          | java/nio/charset/StandardCharsets\..+
        )$"
    );
    let unsafe_among_them = regex!("Timer|TimeZone|ServiceLoader|ResourceBundle|StreamSupport");
    safe.is_match(&format!("{}.{}", member.owner, member.name))
        && !unsafe_among_them.is_match(&member.owner)
}

/// Whether `member` keeps something, starts threads, opens a file or differs by JVM, though its class is safe.
///
/// A class of the program's own may have inherited it.
fn is_an_exception(member: &Member) -> bool {
    let Member { owner, name, kind, .. } = member;
    let can_open_a_file = regex!("/(PrintStream|PrintWriter|Formatter)$").is_match(owner);
    // Each JVM picks its own order for such a set or map.
    let has_an_order_by_chance = name.starts_with("toUnmodifiable")
        || (regex!("^java/util/(Set|Map)$").is_match(owner)
            && regex!("^(of|ofEntries|copyOf)$").is_match(name));
    has_an_order_by_chance
        || regex!(r"^(intern|setDefault|getStackTrace|parallel\w*)$").is_match(name)
        || regex!("Ljava/(io/File|nio/file/)").is_match(kind)
        || (can_open_a_file && name == "<init>" && kind.starts_with("(Ljava/lang/String;"))
}
