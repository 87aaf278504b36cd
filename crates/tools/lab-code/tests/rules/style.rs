//! The parts of the style.

use lab_code::Language::{self, C, CPlusPlus, Java, Python, Rust};
use lab_code::rules::{Ruling, Style};

use crate::support::{in_main, ruling, style};

/// Java with ragged braces and a step of four spaces, and with much that only looks like a slip.
const TIDY: &str = r#"import java.util.*;

public class Tidy<T extends Comparable<T>> {
    private static final int MOST_TRIES = -1;
    static double PI = 3.14;
    enum Suit { HEARTS, Clubs }

    @Override
    public int hashCode() { return 1; }

    static int sum(List<Integer> all, int... more) {
        Map<String, List<int[]>> seen = new HashMap<>();
        int[] row = {
              1, 2,
              3 };
// A comment may be anywhere, and a=b.
        for (int i = 0; i < 3; i++) {
            row[i] -= -i * (int) +1e-3;
        }
        for (int n: all)
            seen.put("a=b+c", null);
        if (!all.isEmpty()
                && ~row[0] > 1) {
            all.forEach(n->{
                    System.out.println(n);
                });
        } else if (row.length > 1) {
            return row[0] > 1 ? 1 : 2;
        } else {
            switch (row[0]) {
                case 1:
                case 2:
                    row[0]--;
                    break;
                default: return 0;
            }
        }
        do {
            row[0]++;
        } while (row[0] < 3);
        return 0;
    }
}
"#;

/// Gives what is said of `text` for these `parts` of the style, which is empty if it follows them.
fn said(parts: &[Style], language: Language, text: &str) -> String {
    match ruling(&style(parts), language, text) {
        Ruling::Kept => String::new(),
        Ruling::Broken(fault) => fault.split_once('\n').unwrap().1.to_owned(),
        other => panic!("{text}: {other:?}"),
    }
}

/// Gives each brace that ends a line of `text` a line of its own.
fn with_braces_left_aligned(text: &str) -> String {
    let mut moved = String::new();
    for line in text.lines() {
        let margin = &line[..line.len() - line.trim_start().len()];
        let is_a_head = !line.contains("&&") && !line.contains("row = ");
        match line.strip_suffix(" {") {
            Some(head) if is_a_head => {
                moved += &format!("{}\n{margin}{{\n", head.replace("} ", &format!("}}\n{margin}")))
            }
            _ => moved += &format!("{line}\n"),
        }
    }
    moved
}

#[test]
fn either_brace_style_passes_with_any_step() {
    for text in [TIDY.to_owned(), with_braces_left_aligned(TIDY)] {
        for step in ["    ", "\t", "  ", "   ", "        "] {
            let text = text.replace("    ", step);
            assert_eq!(said(&Style::ALL, Java, &text), "", "{text}");
        }
    }
}

#[test]
fn one_slip_is_reported_once_with_its_line() {
    for (right, wrong, expected) in [
        ("i < 3", "i <3", "work, line 17: `<` lacks one.\n| for (int i = 0; i <3; i++) {"),
        (
            "class Tidy",
            "class tidy",
            "work, line 3: `tidy` names a class, so it should start with a capital.",
        ),
        ("int sum(", "int Sum(", "work, line 11: `Sum` names a function"),
        ("seen", "Seen", "work, line 12: `Seen` names a variable"),
        ("seen", "seen_before", "work, line 12: `seen_before` should have a capital"),
        ("MOST_TRIES", "MostTries", "work, line 4: `MostTries` names a constant"),
        ("do {", "do\n        {", "work, line 39: this brace starts a line"),
        (
            "        do {",
            "       do {",
            "work, line 38: it has 7 spaces, where 8 spaces would fit.",
        ),
        (
            "        return 0;\n    }",
            "\treturn 0;\n    }",
            "work, line 41: it has 1 tab, where 8 spaces",
        ),
        (
            "            seen.put",
            "        seen.put",
            "work, line 21: it has 8 spaces, where 12 spaces",
        ),
        ("        } while", "          } while", "work, line 40: it has 10 spaces, where 8 spaces"),
        (
            "        do {\n            row[0]++;\n        }",
            "      do {\n          row[0]++;\n      }",
            "work, line 38: it has 6 spaces",
        ),
    ] {
        let said = said(&Style::ALL, Java, &TIDY.replace(right, wrong));
        assert!(said.starts_with(expected) && said.lines().count() == 2, "{wrong}: {said}");
    }
}

#[test]
fn the_handouts_own_examples_of_spaces_are_told_apart() {
    let spaced =
        "boolean isBetween = (x > MIN_VALUE) && (x > MAX_VALUE);\nint someValue = x + y * z;";
    assert_eq!(said(&[Style::Spaces], Java, &in_main(Java, spaced)), "");
    let tight = "boolean isBetween=(x>MIN_VALUE)&&(x>MAX_VALUE);\nint someValue=x+y*z;";
    assert!(
        said(&[Style::Spaces], Java, &in_main(Java, tight)).ends_with("There are 6 more like it.")
    );
}

#[test]
fn a_long_block_does_not_decide_the_step() {
    let text = format!("class A {{\n    void f() {{\n{}    }}\n}}", "     f();\n".repeat(9));
    let said = said(&[Style::Indentation], Java, &text);
    assert!(said.starts_with("work, line 3: it has 5 spaces, where 8 spaces"), "{said}");
}

#[test]
fn a_file_that_indents_nothing_is_not_consistent() {
    let said = said(&[Style::Indentation], Java, "class A {\nvoid f() {\nf();\n}\n}");
    assert!(said.starts_with("work, line 2: it has no indentation, where 4 spaces"), "{said}");
}

#[test]
fn a_name_in_capitals_is_a_constant_until_it_is_changed() {
    for (language, text, is_changed) in [
        (Java, "int SIZE; SIZE = 3;", false),
        (Java, "class A { static int N = 1; void f() { int n, N = 1; n = N; } }", false),
        (Java, "class A { static int N = 1; void f() { N += 1; } }", true),
        (Python, "WIDTH = config.WIDTH\ndef f(self): self.WIDTH = WIDTH", false),
        (Python, "if a: CLEAR = 'cls'\nelse: CLEAR = 'clear'", false),
        (Python, "TOTAL = 0\nTOTAL = TOTAL + 1", true),
        (Python, "while a: LINE = input()", true),
    ] {
        assert_eq!(
            said(&[Style::Names], language, text).contains("names a variable"),
            is_changed,
            "{text}"
        );
    }
    assert!(
        said(&[Style::Names], Java, &in_main(Java, "int SIZE = 3; SIZE++;")).contains("`SIZE`")
    );
}

#[test]
fn the_usual_styles_of_other_languages_pass() {
    for (language, text) in [
        (
            Python,
            "Grid = list[int]\nMOST = 2**8\nclass Suit(Enum):\n    Hearts = 1\ndef f(a, *b, c=-1):\n    if a:\n        \
                  print(b[a+1:], f'{a+1}', end='')\n    else:\n        pass\n",
        ),
        (
            C,
            "int *f(char **argv)\n{\n\tsize_t n = (Money)-1, *p = &n;\n\tswitch (n) {\n\tcase 1:\n\t\tgoto out;\n\t}\n\
             #ifdef A\n\tf();\n#endif\nout:\n\treturn *p * 2;\n}\n",
        ),
        (C, "int f()\n{\n  while (a)\n    {\n      f();\n    }\n}\n"),
        (C, "int f()\n   {\n   while (a)\n      {\n      f();\n      }\n   }\n"),
        (
            CPlusPlus,
            "namespace a {\nclass Tank {\n public:\n  void Fill(const vector<vector<int>> &all) {\n    cout << all[0][0];\n  }\n};\n}\n",
        ),
        (CPlusPlus, "class A {\n  int a;\n  public:\n    int b;\n};\n"),
        (Rust, "fn f() {\n    println!(\"{a}\", a=1);\n}\n"),
        (
            Rust,
            "static mut TOTAL: u8 = 0;\nfn f<T>(a: &T) -> u8\nwhere\n    T: Copy,\n{\n    for i in 0..=3 {\n        \
                let Some(b) = g(|c| -c) else {\n            return 0;\n        };\n    }\n    TOTAL += 1;\n}\n",
        ),
    ] {
        assert_eq!(said(&Style::ALL, language, text), "", "{text}");
    }
}

#[test]
fn the_parts_that_carry_over_are_judged_in_other_languages() {
    for (language, text, expected) in [
        (Python, "Total = 1", "`Total` names a variable"),
        (Python, "class tank: pass", "`tank` names a class"),
        (Python, "a = b+1", "`+` lacks one"),
        (Python, "if a:\n    f()\nif b:\n    f()\nif c:\n  f()", "line 6: it has 2 spaces"),
        (C, "int f(int Size) {}", "`Size` names a variable"),
        (C, "int a=1;", "`=` lacks one"),
        (
            C,
            "void f() {\n  if (a) {\n    f();\n  }\n  if (b)\n  {\n    f();\n  }\n}",
            "line 6: this brace starts",
        ),
        (CPlusPlus, "void f() {\n  cout<<a;\n}", "`<<` lacks one"),
        (
            CPlusPlus,
            "class A {\npublic:\n  int a;\n  int b;\n   int c;\n};",
            "line 5: it has 3 spaces",
        ),
        (Rust, "fn Play() {}", "`Play` names a function"),
        (Rust, "fn f() {\n    println!(\"{}\", a+1);\n}", "`+` lacks one"),
        (Rust, "fn f() {\n    g();\n  g();\n}", "line 3: it has 2 spaces"),
    ] {
        let said = said(&Style::ALL, language, text);
        assert!(said.contains(expected) && said.lines().count() == 2, "{text}: {said}");
    }
}
