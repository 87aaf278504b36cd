use lab_file::Handout;

fn copy(text: &str) -> String {
    Handout::read(text).unwrap().students_copy
}

#[test]
fn marks_and_settings_are_left_out() {
    let text = "+++\nreference = \"secret.py\"\n+++\n# Lab\n\nUse {braces}.\n\n````run points=2 args=\"a 'b c'\"\n\
                N: <<5>>\n«^D»\n{{{$2.50}}} {yes|y} {\"A+\"} {4.9 +- 1} ```\n|  *\n--- or ---\n{1..6}\n...\n````\nBye\n";
    assert_eq!(
        copy(text),
        "# Lab\n\nUse {braces}.\n\n````text\n(with the arguments: a 'b c')\nN: «5»\n«^D»\n\
         {$2.50} yes A+ 4.9 ```\n *\n--- or ---\n6\n...\n````\nBye\n"
    );
}

#[test]
fn hidden_runs_are_left_out() {
    let text = "# Lab\n\nTask.\n\n```run hidden\n{1}\n```\n\n## Secret\n\nTry zero.\n\n```run hidden\n{2}\n```\n\n\
                ## Mixed\n\n```run hidden\n{3}\n```\n\n```run\n{4}\n```\n\n## Last\n\n```run hidden\n{5}\n```\n";
    assert_eq!(copy(text), "# Lab\n\nTask.\n\n## Mixed\n\n```text\n4\n```\n");
}

#[test]
fn a_run_in_a_list_stays_in_it() {
    assert_eq!(
        copy("# A\n\n- Try:\n  ```run\n  «1»\n  {2}\n  ```\n"),
        "# A\n\n- Try:\n  ```text\n  «1»\n  2\n  ```\n"
    );
}

#[test]
fn a_hidden_check_takes_its_subsections_with_it() {
    let text = "## Zero\n\n```run hidden\n{0}\n```\n\n### Why\n\n<!-- -->\nIt divides.\n\n## Task\n\n```run\n{4}\n```\n";
    assert_eq!(copy(text), "## Task\n\n```text\n4\n```\n");
}

#[test]
fn comments_are_left_out() {
    let text = "# Lab\n\n<!-- Many forget zero. -->\n\nTask.\n\n<!--\n```run hidden\n{0}\n```\n-->\n\n```run\n{4}\n```\n";
    assert_eq!(copy(text), "# Lab\n\nTask.\n\n```text\n4\n```\n");
}
