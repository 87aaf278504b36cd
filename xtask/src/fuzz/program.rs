//! A whole random program: static fields of every type, methods, a class of objects, and `main`.

use super::kinds::{KINDS, Kind};
use super::statements::print;
use super::writer::{Signature, Writer};

/// Every method of the program's own uses up `fuel`, so that any recursion ends.
const HELPERS: &str = "static int fuel = 40;
static Scanner in = new Scanner(System.in);
static Random random = new Random(7);
static ArrayList<Node> nodeList = new ArrayList<>();
static int sum(int... terms) { int total = 0; for (int term : terms) total += term; return total; }
static List<Integer> listOf(Integer... items) { return new ArrayList<>(Arrays.asList(items)); }
static void risk(int chance) throws Exception { if (chance % 3 == 0) throw new Exception(\"no \" + chance); }
static class Lazy {
static int count = 1;
static final long LATER;
static { System.out.println(\"lazy \" + count++); LATER = count; }
}
";

const NODE_HELPERS: &str = "static final int SIZE = 2 * Node.HALF, HALF = 3;
static final String NAME = \"node\" + SIZE;
static int made;
final int id;
Node next;
Node() { id = ++made; }
Node self() { return this; }
@Override public String toString() { return \"n\" + id + (next == null ? \"\" : \">\" + next.id); }
public boolean equals(Object other) { return other instanceof Node && ((Node) other).id % 3 == id % 3; }
";

/// Some of these are the parameters of the overloads of `kind`, which says which of them was chosen.
const OVERLOADS: [&str; 11] = [
    "int", "long", "float", "double", "char", "short", "Integer", "Double", "String", "Node",
    "long...",
];

/// What may be put in before a word, or in its place.
#[rustfmt::skip]
const STRANGERS: &[&str] = &[
    "break; ", "continue; ", "return; ", "final ", "var ", "false ", "true ", "= ", "- ", "++", "; ", "long ", "char ", "1 ",
    "else ", "static ", "private ", "null ", "this ", "this.", "(Object) ", "(Integer) ", "(long) ", "void ", "Object ", "Long ",
    "throw new Exception(); ", "yield 1; ", "2.5f ", "Node.",
];

impl Writer {
    /// Writes a new program.
    pub(super) fn program(&mut self) -> String {
        self.variables.clear();
        self.methods.clear();
        let fields = self.static_fields();
        for _ in 0..3 {
            let signature = self.signature();
            self.methods.push(signature);
        }
        let mut statics = self.overloads();
        let mut node = self.node_members();
        for signature in self.methods.clone() {
            let members = if signature.needs_node { &mut node } else { &mut statics };
            *members += &self.method(&signature);
        }

        self.result = None;
        let mut main: String = (0..3).map(|_| self.try_statement(2, false)).collect();
        for (name, kind) in self.variables.clone() {
            main += &print(&name, kind);
        }
        // Nothing catches what this throws.
        main += &self.block(1, false);
        format!(
            "import java.math.*; import java.util.*; class Main {{\n{HELPERS}{fields}{statics}static class Node {{\n{node}}}\n\
             public static void main(String[] args) throws Exception {{\n{main}}}\n}}\n"
        )
    }

    /// Removes a word or a line, or puts another before it or in its place, sparing the class's first line.
    pub(super) fn damage(&mut self, source: &str) -> String {
        let (head, body) = source.split_once('\n').unwrap_or_default();
        let ends: &[char] = self.pick(&[&[' '][..], &[' ', '\n'], &['\n'], &[' ', '(', '.']]);
        let mut parts: Vec<&str> = body.split_inclusive(ends).collect();
        let place = self.below(parts.len());
        let other = self.pick(&parts);
        let stranger = self.pick(STRANGERS);
        let replacement =
            self.pick(&[vec![], vec![other], vec![stranger], vec![stranger, parts[place]]]);
        parts.splice(place..=place, replacement);
        format!("{head}\n{}", parts.concat())
    }

    /// A variable and an array of each type. Java has no arrays of lists.
    fn static_fields(&mut self) -> String {
        let mut fields = String::new();
        for kind in &KINDS {
            let Kind { name, stem, .. } = kind;
            if kind.letter != 'T' {
                let elements = [self.literal(kind), self.literal(kind)].join(", ");
                fields += &format!("static {name}[] {stem}s = {{{elements}}};\n");
            }
            fields += &format!("static {name} {} = {};\n", self.declare(kind), self.literal(kind));
        }
        fields
    }

    fn overloads(&mut self) -> String {
        let chosen = OVERLOADS.into_iter().filter(|_| self.below(2) == 0).chain(["Object"]);
        chosen
            .map(|ty| format!("static String kind({ty} value) {{ return \"{ty}\"; }}\n"))
            .collect()
    }

    fn node_members(&mut self) -> String {
        let mut members = NODE_HELPERS.to_owned();
        for kind in KINDS.iter().filter(|kind| kind.letter != 'O') {
            members += &format!("{} {}Field = {};\n", kind.name, kind.stem, self.literal(kind));
        }
        members + &self.fill(
            "Node(int intField) { this(); if (--fuel > 0) this.intField = intField + #I; }\n\
             Node(Node next, String text) { this.next = next; stringField += text; if (next.id > $) id = 0; else this.id = made++; }\n",
            1,
        )
    }

    fn signature(&mut self) -> Signature {
        let parameters = (0..self.below(4)).map(|_| self.any_kind()).collect();
        Signature {
            name: self.name(),
            parameters,
            result: self.any_kind(),
            needs_node: self.below(3) == 0,
        }
    }

    fn method(&mut self, signature: &Signature) -> String {
        let outer = self.variables.len();
        let result = signature.result;
        let mut parameters = Vec::new();
        for kind in &signature.parameters {
            parameters.push(format!("{} {}", kind.name, self.declare(kind)));
        }
        if signature.needs_node {
            let fields = KINDS.iter().filter(|kind| kind.letter != 'O');
            self.variables.extend(fields.map(|kind| (format!("{}Field", kind.stem), kind)));
        }
        self.result = Some(result);
        let spent = self.literal(result);
        let body = self.try_statement(1, false);
        let value = self.expression(result, 2);
        // Half of them call themselves, whatever else they do.
        let again = self.call_of(signature, 1);
        let recursion = if self.below(2) == 0 { print(&again, result) } else { String::new() };
        self.variables.truncate(outer);
        format!(
            "{}{} {}({}) {{\nif (--fuel < 0) return {spent};\n{body}{recursion}return {value};\n}}\n",
            if signature.needs_node { "" } else { "static " },
            result.name,
            signature.name,
            parameters.join(", "),
        )
    }

    /// Any type, the plain ones more often.
    pub(super) fn any_kind(&mut self) -> &'static Kind {
        let letter = self.pick(&['I', 'I', 'S', 'S', 'B', 'D', 'L', 'O', 'T', '?', '?', '?']);
        let any = &KINDS[self.below(KINDS.len())];
        KINDS.iter().find(|kind| kind.letter == letter).unwrap_or(any)
    }
}
