//! Times a verdict with rules for the code, and without them.

use super::timer::{Timer, Trial};

/// How many functions the smallest program has. Each takes about ten lines.
const FUNCTIONS: u64 = 10;

/// A lab whose rules ask for every kind of work: constructs, calls, a pattern and the style.
const LAB: &str = r#"+++
[[rule]]
title = "constructs"
needs = { loop = 1, nested-loop = 1, function = 1, if = 1 }
forbids = ["break", "continue", "switch", "recursion", "global"]
off-by-default = true

[[rule]]
title = "patterns"
forbids = ["sum($$$)", "`sorted`"]
off-by-default = true

[[rule]]
title = "style"
style = ["names", "indentation", "braces", "spaces"]
off-by-default = true
+++
# Runs
```run
{7}
```
"#;

/// The body of a function in Java, C or C++.
const CURLY_BODY: &str = "(int n) {
    int total = 0;
    for (int i = 0; i < n; i++) {
        while (total < i * NUMBER) {
            total += i;
        }
    }
    if (total > NUMBER) {
        total = stepLAST(total);
    }
    return total;
}
";

const PYTHON_FUNCTION: &str = "def stepNUMBER(n):
    total = 0
    for i in range(n):
        while total < i * NUMBER:
            total += i
    if total > NUMBER:
        total = stepLAST(total)
    return total


";

const RUST_FUNCTION: &str = "fn stepNUMBER(n: i32) -> i32 {
    let mut total = 0;
    for i in 0..n {
        while total < i * NUMBER {
            total += i;
        }
    }
    if total > NUMBER {
        println!(\"{}\", stepLAST(total));
    }
    total
}
";

/// Times a program in each language at three sizes.
pub(super) fn run(timer: &Timer) -> anyhow::Result<()> {
    timer.desk.write_file("lab.md", LAB)?;
    for extension in ["py", "c", "cpp", "java", "rs"] {
        let mut trials = Vec::new();
        for functions in [FUNCTIONS, 10 * FUNCTIONS, 100 * FUNCTIONS] {
            let file = format!("Steps{functions}.{extension}");
            let source = program(extension, functions);
            let lines = source.lines().count() as u64;
            timer.desk.write_file(&file, source)?;
            trials.push(Trial::new("without rules", lines, &format!("labs check lab.md {file}")));
            trials.push(Trial::new(
                "with rules",
                lines,
                &format!("labs check lab.md {file} --code"),
            ));
        }
        timer.compare(&format!("Rules, on a `.{extension}` file"), "lines", &trials)?;
    }
    Ok(())
}

/// Writes a program that prints 7 and keeps to the rules, with this many `functions` that each call the last.
fn program(extension: &str, functions: u64) -> String {
    let (first, function, main) = match extension {
        "py" => ("def step0(n): return n\n", PYTHON_FUNCTION.to_owned(), "print(7)\n"),
        "rs" => (
            "fn step0(n: i32) -> i32 { n }\n",
            RUST_FUNCTION.to_owned(),
            "fn main() { println!(\"7\"); }\n",
        ),
        "java" => (
            "static int step0(int n) { return n; }\n",
            format!("static int stepNUMBER{CURLY_BODY}"),
            "public static void main(String[] args) { System.out.println(7); }\n",
        ),
        _ => (
            "#include <stdio.h>\nint step0(int n) { return n; }\n",
            format!("int stepNUMBER{CURLY_BODY}"),
            "int main(void) { puts(\"7\"); }\n",
        ),
    };
    let mut text = first.to_owned();
    for number in 1..functions {
        text += &function
            .replace("NUMBER", &number.to_string())
            .replace("LAST", &(number - 1).to_string());
    }
    text += main;
    if extension == "java" {
        return format!("class Steps {{\n    {}\n}}\n", text.trim_end().replace('\n', "\n    "));
    }
    text
}
