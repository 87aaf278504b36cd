//! Whether a Java program uses only what acts the same in a shared JVM as in its own.
//!
//! Loading a program's classes anew resets all that is its own. So it may use only those parts of
//! the JDK that keep nothing: no files, threads, processes, reflection or settings. Nor may it
//! sleep, which fresh runs can do side by side.

use lab_text::regex;

use super::class_file::Member;
use super::classes::Classes;

/// Whether a program can share a JVM, given its `own` classes and all the `members` that they use.
pub(super) fn is_safe(members: &[Member], own: &Classes) -> bool {
    let are_allowed = members.iter().all(|member| {
        (own.has(&member.owner) || is_in_a_safe_class(member)) && !is_unsafe_anyway(member)
    });
    are_allowed && !may_depend_on_a_hash(members, own)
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

/// Whether `member` keeps something, starts threads or opens a file, whatever class it is found in.
fn is_unsafe_anyway(member: &Member) -> bool {
    let Member { owner, name, kind, .. } = member;
    let can_open_a_file = regex!("/(PrintStream|PrintWriter|Formatter)$").is_match(owner);
    regex!(r"^(intern|setDefault|getStackTrace|parallel\w*)$").is_match(name)
        || regex!("Ljava/(io/File|nio/file/)").is_match(kind)
        || (can_open_a_file && name == "<init>" && kind.starts_with("(Ljava/lang/String;"))
}

/// Whether what a program prints may depend on a hash that is not its object's value.
///
/// Each fresh JVM gives objects the same series of hashes, and a shared one goes on with the series.
/// It is the other way round with `Set.of`, whose order each JVM picks once.
fn may_depend_on_a_hash(members: &[Member], own: &Classes) -> bool {
    let mut has_hash_table = false;
    let mut has_keys_without_value = false;
    for Member { owner, name, .. } in members {
        let member = format!("{owner}.{name}");
        let asks_for_a_hash =
            regex!("(?i)^(deep)?hash(code)?$").is_match(name) && owner != "java/lang/String";
        if asks_for_a_hash || regex!(r"/(Set|Map)\.(of|copyOf)|\.toUnmodifiable").is_match(&member)
        {
            return true;
        }
        has_hash_table |=
            regex!(r"/(Weak|Identity)?Hash(Map|Set|table)\.|Collectors\.(group|toMap|toSet)")
                .is_match(&member);
        // The JDK's own enums that a first course meets are days and months.
        has_keys_without_value |=
            (name == "<init>" && own.has(owner)) || owner.starts_with("java/time/");
    }
    has_hash_table && has_keys_without_value
}
