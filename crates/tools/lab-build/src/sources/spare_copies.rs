//! Knowing the copies of a source file that editors, file managers and merges leave beside it.

use std::path::Path;

use lab_text::regex;

use crate::sources::language::Language;

/// Gives the name of the file that one such as `dice (1).c` or `dice - Copy.c` would be a copy of.
pub(crate) fn name_of_original(name: &str) -> Option<String> {
    let mark = regex!(concat!(
        r"( ?\((\d+|[^()]*copy[^()]*)\)",
        r"|( -)? [Cc]opy( \d+| \(\d+\))?",
        r"|_(BACKUP|BASE|LOCAL|REMOTE)_\d+|\.sync-conflict-[\w-]+",
        r")(?<extension>\.\w+)$",
    ));
    if mark.is_match(name) { Some(mark.replace(name, "$extension").into_owned()) } else { None }
}

/// Whether the file at `path` is a spare copy of source, such as `shop.py.save` or `shop (1).py`.
///
/// One of the instructor's may be of a time when that file held the solution.
pub fn is_spare_copy(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let original = if Language::of(path).is_some() {
        name_of_original(&name)
    } else if Language::under_txt(path).is_some() {
        path.file_stem().map(|stem| stem.to_string_lossy().into_owned())
    } else {
        let source_and_more = regex!(r"\.(java|py|ipynb|[ch](pp|xx)?|cc|rs|[cm]?js)[.~#_,]");
        return source_and_more.is_match(&name);
    };
    original.is_some_and(|original| path.with_file_name(original).exists())
}

#[test]
fn a_copy_is_told_from_a_file_that_was_meant() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("shop.py"), "").unwrap();
    let copies = [
        "shop.py~",
        "shop.py.save.1",
        "#shop.py#",
        "shop.py.~2~",
        "shop.py___jb_old___",
        "shop.py.txt",
        "Gone.java#",
        "shop (1).py",
        "shop - Copy (2).py",
        "shop copy 2.py",
        "shop (conflicted copy 2020-01-01).py",
        "shop_LOCAL_4242.py",
    ];
    for name in copies {
        assert!(is_spare_copy(&folder.path().join(name)), "{name}");
    }
    for name in ["shop.py", "shop_test.py", "Lab.java.txt", "other (1).py", "sales.old", "a.csv.gz"]
    {
        assert!(!is_spare_copy(&folder.path().join(name)), "{name}");
    }
}
