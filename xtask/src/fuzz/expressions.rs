use super::Writer;

/// In each form, `I`, `L`, `D`, `C`, `B` and `S` after a `#` stand for an expression of that type,
/// and `#N` for any number.
#[rustfmt::skip]
fn forms(ty: &str) -> &'static [&'static str] {
    match ty {
        "int" => &[
            "(#I + #I * #I)", "(#I - #C - #I)", "(#I / (#I | 1))", "(#I % 7)", "(#I % (#I | 1))", "(#I << #L)",
            "(#I >> #I)", "(#I >>> #I)", "(#I & #I | #C ^ #I)", "(- #I)", "(~#C)", "((int) #N)", "(#B ? #I : #I)",
            "Math.abs(#I)", "Math.max(#I, #C)", "Math.floorMod(#L, #I | 1)", "Math.floorDiv(#I, -3)",
            "Math.round(#L)", "#S.length()", "#S.indexOf(#S)", "#S.indexOf(#S, #I)", "#S.lastIndexOf(#C)",
            "#S.lastIndexOf(#S)", "#S.compareTo(#S)", "Integer.compare(#I, #I)", "Integer.parseInt(\"\" + #I)",
        ],
        "long" => &[
            "(#L * #L + #I)", "(#L - #C)", "(#L / (#I | 1))", "(#I % (#L | 1))", "(#L << #I)", "(#L >>> #L)",
            "(#L >> #C)", "(#L ^ #I)", "(- #L)", "((long) #N)", "(#B ? #I : #L)", "Math.round(#D)",
            "Math.min(#L, #I)", "Math.abs(#L)", "Math.floorDiv(#L, #L | 1)", "Math.floorMod(#I, #L | 1)",
        ],
        "double" => &[
            "(#D + #N)", "(#N - #D)", "(#D * #N)", "(#N / #D)", "(#D % #N)", "(- #D)", "((double) #N)",
            "(#B ? #N : #D)", "Math.sqrt(#N)", "Math.floor(#D)", "Math.ceil(#D)", "Math.rint(#D)", "Math.abs(#D)",
            "Math.max(#D, #N)", "Math.min(#N, #D)", "Math.pow(#I % 9, #I & 7)", "Double.parseDouble(\"\" + #D)",
        ],
        "char" => &[
            "((char) #N)", "((char) (#C + 1))", "(#B ? #C : 65)", "(#S + \"x\").charAt(0)",
            "Character.toUpperCase((char) (#I & 511))", "Character.toLowerCase((char) (#I & 511))",
        ],
        "boolean" => &[
            "(#N < #N)", "(#N >= #N)", "(#N == #N)", "(#N != #N)", "(#B && #B || #B)", "(#B ^ #B & #B)", "(!#B)",
            "(#B == #B)", "(#B ? #B : #B)", "#S.equals(#S)", "#S.equalsIgnoreCase(#S)", "#S.contains(#S)",
            "#S.startsWith(#S)", "#S.endsWith(#S)", "#S.isBlank()", "Character.isLetter(#I & 511)",
            "Character.isDigit(#I & 127)", "Character.isLowerCase(#I & 511)", "Character.isWhitespace(#I & 255)",
        ],
        _ => &[
            "(#S + #I)", "(#L + #D + #S)", "(#S + #B + (char) (#I & 63 | 64))", "(#B ? #S : #S)", "#S.toUpperCase()",
            "#S.toLowerCase()", "#S.trim()", "(#S + \"abc\").substring(#I & 3)", "(#S + \"ab\").substring(1, #I & 1 | 2)",
            "#S.replace(#S, \"-\")", "#S.replace('a', 'b')", "\"ab\".repeat(#I & 3)", "String.valueOf(#D)",
            "Integer.toHexString(#I)",
        ],
    }
}

/// These throw now and then.
const RISKY: [&str; 5] = [
    "(#I / #I)",
    "ints[#I % 3]",
    "(0 + #S.charAt(#I % 4))",
    "Integer.parseInt(#S)",
    "new int[#I % 3].length",
];

impl Writer {
    pub(super) fn expression(&mut self, ty: &str, depth: usize) -> String {
        let form = match self.below(if depth == 0 { 3 } else { 16 }) {
            0 => return self.literal(ty),
            1 | 2 => return self.place(ty, depth),
            3 => return format!("({})", self.assignment(ty, depth - 1)),
            4 if ty == "int" && self.below(20) == 0 => self.pick(&RISKY),
            _ => self.pick(forms(ty)),
        };
        self.fill(form, depth - 1)
    }

    pub(super) fn assignment(&mut self, ty: &str, depth: usize) -> String {
        let place = self.place(ty, depth);
        let forms: &[&str] = match ty {
            "boolean" => &["@ &= #B", "@ |= #B", "@ ^= #B", "@ = #B"],
            "String" => &["@ += #I", "@ += #D", "@ = \"\" + #L"],
            "double" => &["@++", "--@", "@ += #N", "@ /= #N", "@ = #N"],
            _ => &[
                "@++",
                "@--",
                "++@",
                "@ += #N",
                "@ *= #N",
                "@ /= #D",
                "@ %= #I | 1",
                "@ >>>= #I",
                "@ <<= #L",
                "@ ^= #L",
                "@ = #C",
            ],
        };
        let form = self.pick(forms);
        self.fill(form, depth).replacen('@', &place, 1)
    }

    pub(super) fn format_arguments(&mut self) -> String {
        let (flags, precision) = (
            self.pick(&["", "9", "-12", "012", ",", ",015", "-,9"]),
            self.pick(&["", ".0", ".2", ".17"]),
        );
        let width = self.pick(&["", "7", "-7"]);
        let form = self.pick(&[
            format!("\"[%{flags}d] %{width}b%n\", #L, #B"),
            format!("\"[%{flags}{precision}f]%%%n\", #D"),
            format!("\"[%{width}{precision}s] %{flags}d %{width}c%n\", #D, #I, #I & 63 | 64"),
        ]);
        self.fill(&form, 2)
    }

    pub(super) fn literal(&mut self, ty: &str) -> String {
        let (small, word) = (self.generator.between(-20, 20), self.generator.next_u64());
        let choices = match ty {
            "int" => format!(
                "({small});({small});({});Integer.MAX_VALUE;(-2147483648);0x{:x}",
                word as i32, word as u32
            ),
            "long" => format!("({small}L);({}L);Long.MIN_VALUE;4294967296L", word as i64),
            "double" => format!(
                "({small}.0);({small}.5);({small}.005);(1e{small});0.1;(-0.0);{:e}",
                f64::from_bits(word >> 2)
            ),
            "char" => r"'a';'Z';'0';' ';'\n';'\\';'\uffff'".to_owned(),
            "boolean" => "true;false".to_owned(),
            _ => r#""";"a";"banana";" Ab ";"42";"é\t""#.to_owned(),
        };
        self.pick(&choices.split(';').collect::<Vec<_>>()).to_owned()
    }

    fn place(&mut self, ty: &str, depth: usize) -> String {
        if depth > 0 && self.below(3) == 0 {
            return format!("{}s[{} & 1]", ty.to_lowercase(), self.expression("int", depth - 1));
        }
        let names: Vec<String> = self
            .variables
            .iter()
            .filter(|variable| variable.1 == ty)
            .map(|variable| variable.0.clone())
            .collect();
        self.pick(&names)
    }

    fn fill(&mut self, form: &str, depth: usize) -> String {
        let mut parts = form.split('#');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let ty = match &part[..1] {
                "I" => "int",
                "L" => "long",
                "D" => "double",
                "C" => "char",
                "B" => "boolean",
                "S" => "String",
                _ => self.pick(&["int", "long", "double", "char"]),
            };
            text += &(self.expression(ty, depth) + &part[1..]);
        }
        text
    }
}
