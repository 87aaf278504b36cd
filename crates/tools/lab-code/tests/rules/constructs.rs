//! Each construct in each language.

use lab_code::Language::{self, C, CPlusPlus, Java, JavaScript, Python, Rust};
use lab_code::rules::{Construct, Given, LANGUAGES, Rule, Ruling, judge};

use crate::support::{count, forbids, in_main, needs, ruling};

/// Writes a program in `language` that has one `construct`, unless the language lacks it.
fn with_one(construct: Construct, language: Language) -> Option<String> {
    let [curly, python, rust] = match construct {
        Construct::Loop | Construct::For => [
            "for (int i = 0; i < 3; i++) f(i);",
            "for i in range(3): f(i)",
            "for i in 0..3 { f(i); }",
        ],
        Construct::While => ["while (a) f(1);", "while a: f(1)", "while a { f(1); }"],
        Construct::DoWhile => ["do { f(1); } while (a);", "", ""],
        Construct::NestedLoop => [
            "while (a) for (;;) f(1);",
            "while a:\n  for b in c: f(1)",
            "while a { for b in c { f(1); } }",
        ],
        Construct::Break => ["while (a) break;", "while a: break", "while a { break; }"],
        Construct::Continue => {
            ["while (a) continue;", "while a: continue", "while a { continue; }"]
        }
        Construct::Goto if language == Java => return None,
        Construct::Goto => ["again: goto again;", "", ""],
        Construct::If => {
            ["if (a) f(1); else f(2);", "if a: f(1)\nelse: f(2)", "if a { f(1) } else { f(2) }"]
        }
        Construct::Switch => {
            ["switch (a) { case 1: f(1); }", "match a:\n  case 1: f(1)", "match a { _ => f(1) }"]
        }
        _ => return with_one_declared(construct, language).map(str::to_owned),
    };
    let statements = match language {
        Python => python,
        Rust => rust,
        _ => curly,
    };
    if statements.is_empty() { None } else { Some(in_main(language, statements)) }
}

/// Does the same for a `construct` that is outside `main`.
fn with_one_declared(construct: Construct, language: Language) -> Option<&'static str> {
    Some(match (construct, language) {
        (Construct::Recursion | Construct::Function, Java) => {
            "class A { static int f(int n) { return f(n - 1); } }"
        }
        (Construct::Recursion | Construct::Function, Python) => "def f(n): return f(n - 1)",
        (Construct::Recursion | Construct::Function, Rust) => "fn f(n: u8) -> u8 { f(n - 1) }",
        (Construct::Recursion | Construct::Function, _) => {
            "int f(int n); int f(int n) { return f(n - 1); }"
        }
        (Construct::Class, Java) => "class Tank { int level; }",
        (Construct::Class, Python) => "class Tank: pass",
        (Construct::Class, CPlusPlus) => "class Tank; class Tank { int level; };",
        (Construct::Class, Rust) => "struct Tank { level: u8 } impl Tank {}",
        (Construct::Global, Java) => "class A { static int total; }",
        (Construct::Global, Python) => "total = 0\ndef f():\n  global total\n  total += 1",
        (Construct::Global, Rust) => "static mut TOTAL: u8 = 0;",
        (Construct::Global, _) => "int total = 0;",
        _ => return None,
    })
}

/// Writes programs in `language` that have `text` only in a comment or a string, of every kind.
fn hiding(text: &str, language: Language) -> Vec<String> {
    let one_line = text.replace('\n', " ");
    let places = match language {
        Python => {
            vec![format!("# {one_line}"), format!("f('{one_line}')"), format!("'''\n{text}\n'''")]
        }
        _ => {
            let long_string = match language {
                Java => format!("f(\"\"\"\n{text}\"\"\");"),
                Rust => format!("println!(r#\"{text}\"#);"),
                CPlusPlus => format!("f(R\"({text})\");"),
                _ => format!("#if 0\n{text}\n#endif"),
            };
            vec![
                format!("// {one_line}"),
                format!("/* {text} */"),
                format!("f(\"{one_line}\");"),
                long_string,
            ]
        }
    };
    places.iter().map(|place| in_main(language, place)).collect()
}

#[test]
fn each_construct_is_found_in_code_and_not_in_a_comment_or_a_string() {
    let mut lacking = Vec::new();
    for construct in Construct::ALL {
        let name = construct.name();
        for language in LANGUAGES {
            let plain = in_main(language, "f(1);");
            let Some(text) = with_one(construct, language) else {
                for rule in [needs(name, 1), forbids(name)] {
                    assert!(
                        matches!(ruling(&rule, language, &plain), Ruling::NeedsALook(_)),
                        "{name}"
                    );
                }
                lacking.push(format!("{name} in {}", language.name()));
                continue;
            };
            assert_eq!(count(name, language, &text), Some(1), "{name} in {text}");
            for without in hiding(&text, language).into_iter().chain([plain]) {
                assert_eq!(count(name, language, &without), Some(0), "{name} in {without}");
            }
        }
    }
    assert_eq!(
        lacking.join(", "),
        "do-while in Python, do-while in Rust, goto in Java, goto in Python, goto in Rust, class in C"
    );
}

#[test]
fn statements_mean_the_same_in_every_language() {
    for (construct, language, statements, expected) in [
        ("for", Java, "for (int n : all) f(n); while (a) {}", 1),
        ("for", CPlusPlus, "for (auto n : all) f(n);", 1),
        ("for", Python, "f([a for a in b], sum(c for c in d for e in c))", 3),
        ("while", Java, "do {} while (a);", 0),
        ("while", Rust, "loop {} while let Some(a) = b {}", 2),
        ("loop", C, "do {} while (a); while (a); for (;;);", 3),
        ("loop", Java, "all.forEach(n -> f(n));", 0),
        ("nested-loop", C, "for (;;); for (;;);", 0),
        ("nested-loop", Java, "do { while (a) { for (;;) {} } } while (b);", 2),
        ("nested-loop", Python, "for a in [b for b in c]: f(a)", 0),
        ("nested-loop", Python, "[[a for a in b] for b in c]; [a for b in c for a in b]", 2),
        ("nested-loop", Python, "for a in b:\n  def f():\n    while c: pass", 0),
        ("nested-loop", Python, "for a in b: pass\nelse:\n  while c: pass", 0),
        ("break", Java, "done: { break done; }", 0),
        ("break", Java, "while (a) switch (b) { case 1: break; }", 0),
        ("break", Java, "all: while (a) switch (b) { case 1: break all; }", 1),
        ("break", C, "switch (b) { case 1: while (a) break; break; }", 1),
        ("break", Python, "while a:\n  match b:\n    case 1: break", 1),
        ("break", Rust, "loop { match b { _ => break } }", 1),
        ("switch", Java, "int a = switch (b) { default -> 1; };", 1),
        ("if", Java, "if (a) {} else if (b) {} else { f(c ? 1 : 2); }", 3),
        ("if", Python, "if a: pass\nelif b: f(1 if c else 2)", 3),
        ("if", Python, "if __name__ == '__main__': f()\nif ('__main__' == __name__): f()", 0),
        ("if", Python, "f(f'{1 if a else 2} if')", 1),
        ("if", Rust, "println!(\"{}\", vec![if a { 1 } else { 2 }; 3][0]);", 1),
    ] {
        let text = in_main(language, statements);
        assert_eq!(count(construct, language, &text), Some(expected), "{construct} in {text}");
    }
}

#[test]
fn declarations_mean_the_same_in_every_language() {
    for (construct, language, text, expected) in [
        (
            "function",
            Java,
            "interface A { void f(); } class B { B() {} void g() { Runnable r = () -> {}; } }",
            3,
        ),
        ("function", Python, "def main(): f(lambda: 1)\nsquare = lambda n: n * n", 1),
        (
            "function",
            CPlusPlus,
            "struct A { int &f(); }; int &A::f() { return n; } int main() {}",
            1,
        ),
        ("function", Rust, "fn main() {} #[cfg(test)] mod tests { #[test] fn a() { loop {} } }", 0),
        (
            "class",
            Java,
            "class A { static int n; private A() {} static void f() {} enum B { C } }",
            0,
        ),
        ("class", Java, "class A { int n; static void main(String[] a) {} record B() {} }", 2),
        ("class", Java, "class Oops extends Exception {}", 1),
        ("global", Java, "class A { static final int N = 1; int n; static int a, b; }", 2),
        ("global", Java, "int total; final int most = 3; void main() { int n; }", 1),
        (
            "global",
            C,
            "const int N = 1; extern int a; int f(int b); int c[N], *d = &e; void g() { static int h; }",
            2,
        ),
        (
            "global",
            CPlusPlus,
            "constexpr int N = 1; struct A { int n; }; namespace b { string c; }",
            1,
        ),
        (
            "global",
            Rust,
            "const A: u8 = 1; static B: &str = \"\"; static C: Mutex<u8> = Mutex::new(0);",
            1,
        ),
        ("global", Python, "total = 0\nfor n in b: total += n", 0),
        (
            "global",
            Python,
            "MOST = 3\nn = 1\ndef f(n): return g(MOST, n)\ndef h(a): a.n = g(n=1)",
            0,
        ),
        ("global", Python, "all = []\ndef f(n): all.append(n)", 1),
        ("global", Python, "n = 1\ndef f():\n  n = 2\n  def g(): return n", 0),
        ("global", Python, "f = lambda: 1\ndef g(): return h(f)", 0),
        ("global", Python, "Number = int | float\ndef f(n: Number): pass", 0),
        (
            "global",
            Python,
            "class Die:\n  made = 0\n  sides = 6\n  def __init__(self): Die.made += Die.sides",
            1,
        ),
        (
            "global",
            CPlusPlus,
            "#define M 3\nconst int N = 5; vector<int> a(N), b(M); int f(Tank); int g(Tank t);",
            2,
        ),
        ("global", CPlusPlus, "struct node {}; int f(node); void g() { int node; }", 0),
        (
            "global",
            CPlusPlus,
            "struct A { static inline int n = 0; static int m; }; int A::m = 0;",
            2,
        ),
    ] {
        assert_eq!(count(construct, language, text), Some(expected), "{construct} in {text}");
    }
}

#[test]
fn recursion_is_a_call_that_leads_back_and_not_one_of_a_namesake() {
    for (language, text, expected) in [
        (
            C,
            "int a(int n) { return b(n); } int b(int n) { return c(n); } int c(int n) { return a(n); }",
            Some(3),
        ),
        (C, "void a() { b(); b(); } void b() {} int main() { a(); b(); }", Some(0)),
        (C, "int main() { return main(); }", Some(1)),
        (Java, "class A { void f(int a) { f(a, 1); } void f(int a, int b) {} }", Some(0)),
        (Java, "class A { void f(int a) { f(\"\" + a); } void f(String a) {} }", None),
        (Java, "class A { static int max(int a, int b) { return Math.max(a, b); } }", Some(0)),
        (Java, "class A { static int nextInt() { return in.nextInt(); } }", Some(0)),
        (
            Java,
            "class A extends B { public String toString() { return super.toString(); } }",
            Some(0),
        ),
        (
            Java,
            "class A { void f() { this.g(); } void g() { B.h(); } } class B { static void h() { h(); } }",
            Some(1),
        ),
        (Java, "class A { static int f(Tree t) { return t.map(A::f); } }", Some(1)),
        (Java, "class Node { Node(int n) { next = new Node(n - 1); } }", Some(1)),
        (Java, "class Tree { int size() { return left.size(); } }", None),
        (Python, "def even(n): return odd(n)\ndef odd(n): return even(n)", Some(2)),
        (Python, "class A:\n  def sum(self): return sum(self.all)", Some(0)),
        (Python, "class A:\n  def f(self): return self.f()", Some(1)),
        (
            Python,
            "class A(B):\n  def __init__(self): super().__init__()\n  def f(self): super().f()",
            Some(0),
        ),
        (Python, "def sqrt(n): return math.sqrt(n)", Some(0)),
        (Python, "def depth(tree): return max(map(depth, tree))", None),
        (Python, "def f(work): return work.f()", Some(0)),
        (Python, "def f(g): return g()\ndef g(): return f(h)", None),
        (Java, "class C extends B { int f(String s) { return f(s.length()); } }", None),
        (Rust, "fn f() { match g() { Ok(f) => println!(\"{}\", f), _ => {} } }", None),
        (Python, "def total(all):\n  total = 0\n  print(total)", Some(0)),
        (Python, "f = lambda n: f(n - 1)", Some(1)),
        (CPlusPlus, "void sort(vector<int> &v) { sort(v.begin(), v.end()); }", Some(0)),
        (CPlusPlus, "int find(int a) { return std::find(a); }", Some(0)),
        (CPlusPlus, "void swap(A &a, A &b) { swap(a.n, b.n); }", None),
        (CPlusPlus, "int f(int n, int m = 0); int f(int n, int m) { return f(n); }", None),
        (CPlusPlus, "int A::f(int n) { return this->f(n); } int B::g() { return g(); }", Some(2)),
        (Rust, "fn f(n: u8) { println!(\"{:?}\", vec![f(n - 1)]); }", Some(1)),
        (Rust, "impl A { fn new() -> Self { Self { all: Vec::new() } } }", Some(0)),
        (Rust, "impl<T> A<T> { fn f() { Self::g() } fn g() { A::f() } }", Some(2)),
    ] {
        assert_eq!(count("recursion", language, text), expected, "{text}");
    }
}

#[test]
fn what_the_source_cannot_settle_asks_for_a_look_and_fails_nobody() {
    for (construct, language, text, reason) in [
        (
            "loop",
            C,
            "#define EACH(i) for (i = 0; i < 3; i++)\nint main() { EACH(i) a++; }",
            "could not be read at line 2",
        ),
        (
            "loop",
            C,
            "#define SHOW(n) while (n--) f(n)\nint main() { SHOW(a); }",
            "line 1 may not count",
        ),
        (
            "loop",
            Rust,
            "macro_rules! spin { () => { loop {} } } fn main() { spin!(); }",
            "in a macro",
        ),
        ("global", Rust, "thread_local! { static N: Cell<u8> = Cell::new(0); }", "in a macro"),
        (
            "nested-loop",
            C,
            "void row() { for (;;); } void f() { row(); } int main() { for (;;) f(); }",
            "by way of a call",
        ),
        ("global", Rust, "thread_local!(static N: Cell<u8> = Cell::new(0));", "in a macro"),
        (
            "recursion",
            Java,
            "class A { static void junk() { junk(); } void main() {} }",
            "nothing runs it",
        ),
        (
            "loop",
            Python,
            "def spare():\n  while a: pass\ndef test_it(): spare()",
            "nothing runs it",
        ),
        ("function", C, "void spare(void); void spare(void) {} int main() {}", "nothing runs it"),
        ("loop", JavaScript, "for (;;);", "not judged in JavaScript"),
    ] {
        for rule in [needs(construct, 1), forbids(construct)] {
            let found = ruling(&rule, language, text);
            assert!(
                matches!(&found, Ruling::NeedsALook(it) if it.contains(reason)),
                "{text}: {found:?}"
            );
        }
    }
    let without_source =
        Ruling::NeedsALook("there is no source to read, so check by eye".to_owned());
    assert_eq!(judge(&[&needs("loop", 1)], None, &Given::default()), [without_source]);
}

#[test]
fn a_doubt_does_not_meet_a_need_that_it_could_not_if_it_counted() {
    let found = ruling(&needs("loop", 2), Python, "def spare():\n  while a: pass");
    assert!(matches!(found, Ruling::Broken(_)), "{found:?}");
}

#[test]
fn what_stands_in_for_a_missing_construct_breaks_no_other_part_of_its_rule() {
    let text = "while True:\n  break";
    let rule = Rule { forbids: forbids("break").forbids, ..needs("do-while", 1) };
    assert!(matches!(ruling(&rule, Python, text), Ruling::NeedsALook(_)));

    let rule =
        Rule { forbids: [forbids("goto").forbids, rule.forbids].concat(), ..needs("loop", 1) };
    assert!(matches!(ruling(&rule, Python, text), Ruling::Broken(_)));
    assert_eq!(ruling(&rule, Python, "while a: pass"), Ruling::Kept);
}

#[test]
fn a_failure_says_what_the_task_asks_and_shows_the_code() {
    let text = "while a:\n\tbreak  # out\nwhile b: break";
    let ban = "The task allows no `break` out of a loop.\nThere is one in work, line 2:\n\
               | break  # out\nThere is 1 more like it.";
    assert_eq!(ruling(&forbids("break"), Python, text), Ruling::Broken(ban.to_owned()));
    let need = "The task asks for at least 3 loops.\nYou wrote only 2 in work.\n\
                work, line 1:\n| while a:\nwork, line 3:\n| while b: break";
    assert_eq!(ruling(&needs("loop", 3), Python, text), Ruling::Broken(need.to_owned()));
}

#[test]
fn deep_code_and_long_chains_of_calls_are_read() {
    let deep = in_main(C, &format!("{}f();{}", "for (;;) {\n".repeat(5000), "}\n".repeat(5000)));
    assert_eq!(ruling(&needs("nested-loop", 4999), C, &deep), Ruling::Kept);
    let chain: String = (0..5000).map(|n| format!("def f{n}(): f{}()\n", (n + 1) % 5000)).collect();
    assert_eq!(ruling(&needs("recursion", 5000), Python, &chain), Ruling::Kept);
}
