use super::Writer;

const TYPES: [&str; 6] = ["int", "long", "double", "char", "boolean", "String"];

impl Writer {
    pub(super) fn program(&mut self) -> String {
        let mut body = String::new();
        for ty in TYPES {
            body += &format!(
                "{ty}[] {}s = {{{}, {}}};\n",
                ty.to_lowercase(),
                self.literal(ty),
                self.literal(ty)
            );
            body += &format!("{ty} {} = {};\n", self.declare(ty), self.literal(ty));
        }
        body += &self.block(3, false);
        for (name, ty) in self.variables.clone() {
            body += &print(&name, ty);
        }
        format!(
            "import java.util.Scanner; class Main {{ public static void main(String[] args) {{ Scanner in = new Scanner(System.in);\n{body}}} }}\n"
        )
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names)
    }

    fn declare(&mut self, ty: &'static str) -> String {
        let name = self.name();
        self.variables.push((name.clone(), ty));
        name
    }

    fn block(&mut self, depth: usize, in_loop: bool) -> String {
        let outer = self.variables.len();
        let statements: String =
            (0..=self.below(2) + 2 * depth).map(|_| self.statement(depth, in_loop)).collect();
        self.variables.truncate(outer);
        format!("{{\n{statements}}}\n")
    }

    fn statement(&mut self, depth: usize, in_loop: bool) -> String {
        let ty = self.pick(&TYPES);
        let (value, test) = (self.expression(ty, 3), self.expression("boolean", 2));
        match self.below(if depth == 0 { 10 } else { 16 }) {
            0..=3 => print(&value, ty),
            4 => format!("System.out.printf({});\n", self.format_arguments()),
            5 => format!("{} {} = {value};\n", self.pick(&[ty, "var"]), self.declare(ty)),
            6 => {
                let (other, name) = (self.literal(ty), self.declare(ty));
                format!("{ty} {name};\nif ({test})\n{name} = {value};\nelse {name} = {other};\n")
            }
            7 if in_loop => format!("if ({test}) {};\n", self.pick(&["break", "continue"])),
            7 | 8 => format!("{};\n", self.assignment(ty, 2)),
            9 => {
                let method = self.pick(&["Int", "Long", "Double", "Boolean", "Line", ""]);
                format!(
                    "if (in.hasNext{method}()) System.out.println(in.next{method}()); else if (in.hasNext()) in.next();\n"
                )
            }
            10 => format!(
                "if ({test}) {}else {}",
                self.block(depth - 1, in_loop),
                self.block(depth - 1, in_loop)
            ),
            11 => self.switch(depth - 1, in_loop),
            _ => self.any_loop(depth - 1, ty),
        }
    }

    /// Nothing else assigns the counter, so every loop ends.
    fn any_loop(&mut self, depth: usize, ty: &str) -> String {
        let (counter, passes, body) = (self.name(), self.below(4), self.block(depth, true));
        match self.below(4) {
            0 => format!("for (int {counter} = 0; {counter} < {passes}; {counter}++) {body}"),
            1 => format!("int {counter} = {passes};\nwhile ({counter}-- > 0) {body}"),
            2 => format!("int {counter} = 0;\ndo {body}while (++{counter} < {passes});\n"),
            _ => format!(
                "for ({ty} {counter} : {}s) {{\n{}{body}}}\n",
                ty.to_lowercase(),
                print(&counter, ty)
            ),
        }
    }

    fn switch(&mut self, depth: usize, in_loop: bool) -> String {
        let (selector, sign) = (self.expression("int", 1), self.pick(&[":", " ->"]));
        let mut labels = vec!["case 0", "case 1, -1", "case 1 + 1"];
        labels.insert(self.below(4), "default");
        labels.truncate(2 + self.below(3));
        let case = |label| {
            let end = if sign == ":" { self.pick(&["break;\n", ""]) } else { "" };
            format!("{label}{sign} {}{end}", self.block(depth.min(1), in_loop))
        };
        format!(
            "switch ({selector} % 3) {{\n{}}}\n",
            labels.into_iter().map(case).collect::<String>()
        )
    }
}

/// A `char` is printed as a number, since it may be half of a surrogate pair.
fn print(value: &str, ty: &str) -> String {
    let cast = if ty == "char" { "(int) " } else { "" };
    format!("System.out.println({cast}{value});\n")
}
