//! What students may be shown, and what their text may not do.

use super::support::{earning, zip};
use crate::desk::Desk;

#[test]
fn feedback_has_no_hidden_run_and_nothing_for_staff() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("class/a.py", earning(1));
    desk.write("class/b.py", "n = int(input())\nassert n < 99, n\nprint(2 * n)\n");
    desk.write("class/c.py", "import time\ninput()\ntime.sleep(99)\n");
    let mut command = desk.command("grade double.md class --out out --timeout 1 --unconfined");
    desk.finish(command.env("CLICOLOR_FORCE", "1")).expect(0, &[]);

    assert!(desk.read("out/feedback/a.txt").contains("«52»"));
    let page = desk.read("out/index.html");
    assert!(page.contains("31414") && page.contains("tidy style"));
    for name in ["a", "b", "c"] {
        let feedback = desk.read(&format!("out/feedback/{name}.txt"));
        for secret in ["31414", "62828", "94242", "tidy style", "by eye", "--", "\x1b"] {
            assert!(!feedback.contains(secret), "{secret:?} is in:\n{feedback}");
        }
    }
}

#[test]
fn names_and_output_stay_text() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    let program = b"input()\nprint('</pre><script>alert(9)</script>\\a\\u202e')\n";
    let download = zip(&[
        ("=SUM(A1)_1_assignsubmission_file/a.py", program.to_vec()),
        ("<img src=x>\"\x1b[2J\u{202e}_2_assignsubmission_file/<img>.pdf", vec![0]),
    ]);
    desk.write("download.zip", download);
    let ended = desk.grade("download.zip --out out");
    ended.expect(1, &["<img src=x>"]);

    assert_eq!(desk.column("student")[1], "'=SUM(A1)");
    assert!(desk.column("file")[1].starts_with("'="));
    assert_eq!(desk.list("out/feedback"), ["SUM-A1-1.txt", "img-src-x-2J-2.txt"]);
    let page = desk.read("out/index.html");
    assert!(page.contains("alert(9)") && page.contains("img src=x"));
    assert!(!page.contains("<script") && !page.contains("<img") && !page.contains("://"));
    let feedback = desk.read("out/feedback/SUM-A1-1.txt");
    for text in [page, feedback, desk.read("out/grades.csv"), ended.stdout] {
        assert!(!text.contains(['\x1b', '\x07', '\u{202e}']), "{text}");
    }
}

#[test]
fn every_link_on_the_page_leads_somewhere() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("class/a b.py", earning(1));
    desk.write("class/A-B.py", earning(2));
    desk.write("class/é #%.pdf", "%PDF");
    desk.grade("class --out out").expect(1, &[]);
    let page = desk.read("out/index.html");
    for rest in page.split("href=\"").skip(1) {
        let (link, _) = rest.split_once('"').unwrap();
        match link.strip_prefix('#') {
            Some(id) => assert_eq!(page.matches(&format!("id=\"{id}\"")).count(), 1, "{link}"),
            None => assert!(desk.path("out").join(link).exists(), "{link}"),
        }
    }
}
