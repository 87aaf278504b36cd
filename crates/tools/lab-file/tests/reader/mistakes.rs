use lab_file::{Handout, MOST_RUNS};

use crate::lab;

/// Checks that `text` is refused for `cause`, with the caret at the start of `culprit`.
#[track_caller]
fn check_mistake(text: &str, culprit: &str, cause: &str) {
    let mistake = Handout::read(text).unwrap_err();
    assert!(mistake.message.contains(cause), "{text}: {}", mistake.message);
    assert!(text[mistake.span.unwrap().start..].starts_with(culprit), "{text}: {culprit}");
}

#[test]
fn a_mistake_is_shown_with_its_line_and_a_caret() {
    let text = format!("+++\nby-eye = “é”\ntimeuot = 3\n+++\n{}", lab("", "{1}"));
    assert_eq!(
        Handout::read(&text).unwrap_err().render("my.md", &text),
        "there is no setting `timeuot`; did you mean `timeout`?\n --> my.md:3:1\n  |\n3 | timeuot = 3\n  | ^^^^^^^"
    );
}

#[test]
fn mistakes_in_a_run() {
    for (lines, culprit, cause) in [
        ("Due: {25", "{25", "not closed"),
        ("Due: {25 {3}", "{25", "not closed"),
        ("Due: {\"25}", "{\"", "not closed"),
        ("{1}\n|*", "|*", "an exact line starts with"),
        ("Due: 25}", "}", "closes no mark"),
        ("{a|}", "{a", "empty"),
        ("{6..1}", "{6", "a range goes up"),
        ("{1..}", "{1", "a range goes up"),
        ("{6 +- x}", "{6", "a margin"),
        ("Coin: «25\n{1}", "«25", "must be closed"),
        ("Coin: «25» {1}", "«25", "must end its line"),
        ("Coin: ┬½25┬╗\n{1}", "┬½", "PowerShell"),
        ("Coin: 芦25禄\n{1}", "芦25", "PowerShell"),
        ("Coin: Â«25Â»\n{1}", "Â«25", "PowerShell"),
        ("Coin: <<25>>.\n{1}", "<<25", "must end its line"),
        ("«a\u{7}»\n{1}", "a\u{7}", "control character"),
        (&format!("«{}»\n{{1}}", "x".repeat(1001)), "xxx", "at most 1000 bytes"),
        ("«^D»\n«1»\n{1}", "«1»", "after `«^D»`"),
        ("{1}\n...\n{2}", "...", "nothing may follow"),
        ("{1}\n--- or ---\n«1»\n{2}", "«1»", "share their input"),
        ("{1}\n--- or ---\nBye", "```run", "an outcome of this run marks nothing"),
        ("Coin: «25»\nDue: 25\n|", "```run", "marks nothing"),
        ("", "```run", "marks nothing"),
    ] {
        check_mistake(&lab("", lines), culprit, cause);
    }
}

#[test]
fn mistakes_in_the_words_after_run() {
    for (words, culprit, cause) in [
        ("hiden", "hiden", "did you mean `hidden`?"),
        ("zzz", "zzz", "the choices are id, points"),
        ("hidden=no", "hidden", "takes no value"),
        ("points", "points", "needs a value"),
        ("points=0.3", "points", "in halves"),
        ("points=-1", "points", "from 0"),
        ("points=NaN", "points", "from 0"),
        ("args=\"a b", "args", "quote is not closed"),
        ("args=\"x 'a b\"", "'a", "quote is not closed"),
        ("id==cmd", "id", "an id is"),
        ("id=-x", "id", "an id is"),
        ("varies", "```run", "a mark that can vary"),
    ] {
        check_mistake(&lab(words, "{1}"), culprit, cause);
    }
}

#[test]
fn mistakes_in_the_settings() {
    for (toml, culprit, cause) in [
        ("file_names = []", "file_names", "did you mean `file-names`?"),
        ("format = 2\nnew-key = 1", "2", "needs a version of labs that reads format 2"),
        ("format = 0", "0", "numbered from 1"),
        ("strict = \"yes\"", "\"yes\"", "expected true or false"),
        ("wrong = \"a.py\"", "\"a.py\"", "a list in [brackets]"),
        ("reference = a.py", "a.py", "quot"),
        ("timeout = 0", "0", "from 0.1 to 3600"),
        ("timeout = nan", "nan", "from 0.1 to 3600"),
        ("range = [1]", "[1]", "two numbers"),
        ("tries = -1", "-1", "not negative"),
        ("[points]\ncheck = 0.25", "0.25", "in halves"),
    ] {
        check_mistake(&format!("+++\n{toml}\n+++\n{}", lab("", "{1}")), culprit, cause);
    }
    check_mistake("+++\nstrict = true\n# Lab", "+++", "not closed");
}

#[test]
fn mistakes_in_the_markdown() {
    let run = "```run\n{1}\n```\n";
    for (more, culprit, cause) in [
        ("```rnu hidden\n{2}\n```", "```rnu", "should start with ```run"),
        ("```\n«1»\n{2}\n```", "```\n«", "should start with ```run"),
        ("```run,hidden\n{2}\n```", "```run,hidden", "should start with ```run"),
        ("```run-hidden\n{2}\n```", "```run-hidden", "should start with ```run"),
        ("```Runhidden\n{2}\n```", "```Runhidden", "should start with ```run"),
        ("\n    ```run hidden\n    {2}\n    ```", "```run hidden", "set in so far"),
        (&format!("<!-- old\n# B\n{run}"), "<!--", "comment is not closed"),
    ] {
        check_mistake(&format!("# A\n{run}{more}"), culprit, cause);
    }
    for (text, culprit, cause) in [
        (run, "```run", "needs a heading"),
        (&format!("---\nstrict = true\n---\n# A\n{run}"), "---", "two lines of `+++`"),
        (&format!("# A b\n{run}# a-B\n{run}"), "# a-B", "has the id `a-b` too"),
        (&format!("# ?\n{run}"), "# ?", "no words to make an id from"),
        ("# A\n```run\n{1}\n", "```run", "not closed"),
        (&format!("# A\n```text\nhello\n# B\n{run}"), "```text", "not closed"),
        (&format!("# A\n<div>\n{run}"), "```run", "a blank line must part"),
        ("# A\n```run points=1\n{1}\n```\n```run points=2\n{1}\n```", "points=2", "an earlier run"),
    ] {
        check_mistake(text, culprit, cause);
    }
    assert!(Handout::read("# A\n```\n{1}\n```").unwrap_err().message.contains("nothing to check"));
}

#[test]
fn a_lab_has_at_most_a_thousand_runs() {
    let with_runs = |count| format!("# A\n{}", "```run\n{1}\n```\n".repeat(count));
    assert_eq!(Handout::read(&with_runs(MOST_RUNS)).unwrap().runs().count(), 1000);
    check_mistake(&with_runs(MOST_RUNS + 1), "```run", "at most 1000 runs");
}

#[test]
fn mistakes_in_a_rule() {
    for (keys, culprit, cause) in [
        ("forbids = ['brake']", "'brake'", "did you mean `break`?"),
        ("needs = { nested-loops = 1 }", "nested-loops", "did you mean `nested-loop`?"),
        ("forbids = ['sorted']", "'sorted'", "put it in backticks"),
        ("forbids = ['sum($$$']", "'sum(", "neither a construct nor a pattern"),
        ("forbids = ['a[::-1]']\nlanguages = ['java']", "'a[", "neither a construct nor a pattern"),
        ("needs = { loop = 0 }", "0", "could not fail"),
        ("needs = { loop = -1 }", "-1", "not negative"),
        ("needs = ['loop']", "['loop']", "expected a table"),
        ("needs = { loop = 1 }\nforbids = ['loop']", "'loop'", "could not pass"),
        ("needs = { for = 1 }\nforbids = ['loop']", "'loop'", "could not pass"),
        ("needs = { goto = 1 }\nlanguages = ['Python']", "goto", "a pattern in Python"),
        ("style = ['braces']\nlanguages = ['Python']", "'braces'", "could not fail"),
        ("forbids = ['Math.max']", "'Math.max'", "put it in backticks"),
        ("style = ['indent']", "'indent'", "did you mean `indentation`?"),
        ("style = ['names']\nlanguages = ['Ruby']", "'Ruby'", "no language `Ruby`"),
        ("forbid = ['loop']", "forbid", "did you mean `forbids`?"),
        ("forbids = ['loop']\nreference = 'a.py'", "reference", "above the first `[[rule]]`"),
        ("forbids = ['loop']\nid = '=1'", "'=1'", "an id is"),
        ("forbids = []", "[[rule]]", "asks nothing"),
        ("forbids = ['loop']\n[[rule]]  \nforbids = ['if']", "[[rule]]  ", "needs a title"),
        (&format!("forbids = [{}]", "'if', ".repeat(201)), "[[rule]]", "at most 200"),
    ] {
        check_mistake(&format!("+++\n[[rule]]\ntitle = 'a'\n{keys}\n+++\n"), culprit, cause);
    }
}
