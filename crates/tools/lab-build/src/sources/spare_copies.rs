//! Knowing the copies of a source file that editors, file managers and merges leave beside it.

use std::path::Path;

use lab_code::{Language, is_source};
use lab_text::regex;

/// The extensions that the original of a backup such as `shop.old` may have.
const EXTENSIONS: [&str; 7] = ["c", "cpp", "h", "java", "js", "py", "rs"];

/// Gives the name of the file that one such as `dice (1).c` or `dice - Copy.c` would be a copy of.
fn name_of_original(name: &str) -> Option<String> {
    let mark = regex!(concat!(
        // File managers, in any language.
        r"( ?\((\d+|[^()]*copy[^()]*)\)| - \S+( \(\d+\))?|( [Cc]opy)? \d+| [Cc]opy",
        // People, merges, and services that keep folders alike.
        r"|[._-](backup|bak|checkpoint|old|orig)|_(BACKUP|BASE|LOCAL|REMOTE)_\d+|\.sync-conflict-[\w-]+|-(DESKTOP|LAPTOP)-\w+",
        r")(?<extension>\.\w+)$",
    ));
    if mark.is_match(name) {
        return Some(mark.replace(name, "$extension").into_owned());
    }
    name.strip_prefix("Copy of ").map(str::to_owned)
}

/// Whether the file at `path` is a spare copy of source, such as `shop.py.save` or `shop (1).py`.
///
/// One of the instructor's may be of a time when that file held the solution.
pub fn is_spare_copy(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let backup = regex!(
        r"^#?(?<original>.+?)([~#]|\.~\d+~|\.~\w+|\.\d+|___jb_\w+|\.(autosave|bak|old|orig|rej|save|tmp)[.\d]*)$"
    );
    if let Some(found) = backup.captures(&name) {
        let original = path.with_file_name(&found["original"]);
        let mut sources =
            EXTENSIONS.iter().map(|extension| original.with_added_extension(extension));
        return is_source(&original) || sources.any(|source| source.is_file());
    }
    if Language::under_txt(path).is_some() {
        return path.with_extension("").is_file();
    }
    let has_original = name_of_original(&name).is_some_and(|it| path.with_file_name(it).is_file());
    // VS Code's Code Runner saves a selection under that name.
    is_source(path) && (has_original || name.starts_with("tempCodeRunnerFile."))
}

#[test]
fn a_copy_is_told_from_a_file_that_was_meant() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("shop.py"), "").unwrap();
    let copies = "shop.py~|shop.py.save.1|#shop.py#|shop.py.~2~|shop.py___jb_old___|shop.py.txt\
        |Gone.java#|shop.old|shop.~py|shop.bak.py|shop_old.py|shop.py.1|shop (1).py|shop 2.py|shop - Kopie (2).py\
        |shop copy 2.py|Copy of shop.py|shop (conflicted copy 2020-01-01).py|shop_LOCAL_4242.py\
        |shop-DESKTOP-AB12.py|tempCodeRunnerFile.py";
    for name in copies.split('|') {
        assert!(is_spare_copy(&folder.path().join(name)), "{name}");
    }
    let meant =
        "shop.py|shop_test.py|Lab.java.txt|other (1).py|sales.old|vitamin.c.csv|shop.py.expected";
    for name in meant.split('|') {
        assert!(!is_spare_copy(&folder.path().join(name)), "{name}");
    }
}
