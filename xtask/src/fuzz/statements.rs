//! Random statements.

use super::kinds::{ACTIONS, Kind, kind};
use super::writer::Writer;

/// Each comes before any that it is a kind of. Those marked have a message that every Java agrees on.
const CATCHES: [(&str, bool); 11] = [
    ("ArithmeticException", true),
    ("ArrayIndexOutOfBoundsException", false),
    ("StringIndexOutOfBoundsException | NegativeArraySizeException", false),
    ("IndexOutOfBoundsException", false),
    ("NumberFormatException", false),
    ("IllegalArgumentException | ClassCastException", false),
    ("IllegalStateException", true),
    ("InputMismatchException", false),
    ("NoSuchElementException | ConcurrentModificationException", true),
    ("NullPointerException", false),
    ("UnsupportedOperationException", false),
];

impl Writer {
    /// A block in a `try` that takes any exception, and says which of some kinds it was.
    pub(super) fn try_statement(&mut self, depth: usize, in_loop: bool) -> String {
        let mut text = format!("try {}", self.block(depth, in_loop));
        for (index, (classes, has_message)) in CATCHES.into_iter().enumerate() {
            if self.below(3) == 0 {
                let name = self.name();
                let message =
                    if has_message { format!(" + {name}.getMessage()") } else { String::new() };
                text += &format!(
                    "catch ({classes} {name}) {{ System.out.println(\"caught {index} \"{message}); }}\n"
                );
            }
        }
        text +=
            &format!("catch (Exception {}) {{ System.out.println(\"caught\"); }}\n", self.name());
        if self.below(3) == 0 {
            let last = self.any_kind();
            let value = self.expression(last, 1);
            text += &format!("finally {{ {}{}}}\n", print(&value, last), self.jump(in_loop));
        }
        text
    }

    pub(super) fn block(&mut self, depth: usize, in_loop: bool) -> String {
        let outer = self.variables.len();
        let statements: String =
            (0..=self.below(2) + depth).map(|_| self.statement(depth, in_loop)).collect();
        self.variables.truncate(outer);
        format!("{{\n{statements}}}\n")
    }

    fn statement(&mut self, depth: usize, in_loop: bool) -> String {
        let ty = self.any_kind();
        let value = self.expression(ty, 3);
        let test = self.expression(kind('B'), 2);
        match self.below(if depth == 0 { 12 } else { 19 }) {
            0..=3 => print(&value, ty),
            4 => format!("System.out.printf({});\n", self.format_arguments()),
            5 => format!("{} {} = {value};\n", self.pick(&[ty.name, "var"]), self.declare(ty)),
            6 => {
                let other = self.literal(ty);
                let name = self.declare(ty);
                let ty = ty.name;
                format!("{ty} {name};\nif ({test})\n{name} = {value};\nelse {name} = {other};\n")
            }
            7 => self.jump(in_loop),
            8 => format!("{};\n", self.assignment(ty, 2)),
            9 => {
                let method = self.pick(&["Int", "Long", "Double", "Boolean", "Line", ""]);
                format!(
                    "if (in.hasNext{method}()) System.out.println(in.next{method}()); else if (in.hasNext()) in.next();\n"
                )
            }
            10 | 11 => {
                let action = self.pick(ACTIONS);
                format!("{};\n", self.fill(action, 1))
            }
            12 => {
                let then = self.block(depth - 1, in_loop);
                format!("if ({test}) {then}else {}", self.block(depth - 1, in_loop))
            }
            13 => self.switch(depth - 1, in_loop),
            14 | 15 => self.try_statement(depth - 1, in_loop),
            _ => self.any_loop(depth - 1),
        }
    }

    /// A `break`, `continue` or `return` that is made now and then, or nothing if none can stand here.
    fn jump(&mut self, in_loop: bool) -> String {
        let test = self.expression(kind('B'), 1);
        let stays_in_method = in_loop && self.below(3) > 0;
        match self.result {
            _ if stays_in_method => {
                format!("if ({test}) {};\n", self.pick(&["break", "continue"]))
            }
            Some(result) => format!("if ({test}) return {};\n", self.expression(result, 1)),
            None => String::new(),
        }
    }

    /// Nothing else assigns the counter, so every loop ends.
    fn any_loop(&mut self, depth: usize) -> String {
        let counter = self.name();
        let passes = self.below(4);
        let body = self.block(depth, true);
        let (element, sequence) = self.pick(&[
            ('I', "#A"),
            ('L', "#T"),
            ('W', "#T"),
            ('A', "#G"),
            ('O', "nodeList"),
            ('S', "#S.split(#R)"),
        ]);
        match self.below(5) {
            0 => format!("for (int {counter} = 0; {counter} < {passes}; {counter}++) {body}"),
            1 => format!("int {counter} = {passes};\nwhile ({counter}-- > 0) {body}"),
            2 => format!("int {counter} = 0;\ndo {body}while (++{counter} < {passes});\n"),
            _ => {
                let element = kind(element);
                let sequence = self.fill(sequence, 1);
                let print = print(&counter, element);
                format!("for ({} {counter} : {sequence}) {{\n{print}{body}}}\n", element.name)
            }
        }
    }

    fn switch(&mut self, depth: usize, in_loop: bool) -> String {
        let selector = self.expression(kind('I'), 1);
        let sign = self.pick(&[":", " ->"]);
        let mut labels = vec!["case 0", "case 1, -1", "case Node.HALF - 1"];
        labels.insert(self.below(4), "default");
        labels.truncate(2 + self.below(3));
        let mut cases = String::new();
        for label in labels {
            let end = if sign == ":" { self.pick(&["break;\n", ""]) } else { "" };
            cases += &format!("{label}{sign} {}{end}", self.block(depth.min(1), in_loop));
        }
        format!("switch ({selector} % 3) {{\n{cases}}}\n")
    }
}

/// The statement that prints `value`.
pub(super) fn print(value: &str, kind: &Kind) -> String {
    format!("System.out.println({});\n", kind.shown.replace('@', value))
}
