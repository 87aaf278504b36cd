//! The types that random programs use, and the forms of their expressions.
//!
//! In a form, `#` and a type's letter stand for an expression of that type, `#N` for any number and
//! `#X` for anything printable. `@` is what is assigned, and `$` a small number.

/// A type, and the ways to write an expression of exactly that type.
pub(super) struct Kind {
    pub(super) letter: char,
    pub(super) name: &'static str,
    /// Each program has an array `{stem}s` of two of these, and each `Node` a field `{stem}Field`.
    pub(super) stem: &'static str,
    pub(super) literals: &'static [&'static str],
    pub(super) forms: &'static [&'static str],
    /// These throw now and then.
    pub(super) risky: &'static [&'static str],
    pub(super) assignments: &'static [&'static str],
    /// How it is printed.
    pub(super) shown: &'static str,
}

// No `yield` is followed by a bracket, since `javac` takes some of those for calls.

/// The letters of the primitive numbers, the commoner ones twice.
pub(super) const NUMBERS: [char; 10] = ['I', 'I', 'L', 'D', 'D', 'C', 'F', 'Y', 'H', 'L'];
/// The letters of the types that `+` can join to a String.
pub(super) const PRINTABLE: [char; 10] = ['I', 'L', 'D', 'F', 'B', 'S', 'W', 'O', 'T', 'U'];

/// The type that has this `letter`.
pub(super) fn kind(letter: char) -> &'static Kind {
    KINDS.iter().find(|kind| kind.letter == letter).expect("each form names a known type")
}

#[rustfmt::skip]
const WHOLE_ASSIGNMENTS: &[&str] = &[
    "@++", "@--", "++@", "@ += #N", "@ *= #N", "@ /= #D", "@ %= #I | 1", "@ >>>= #I", "@ <<= #L", "@ ^= #L", "@ = 65", "@ -= #W",
];
const DECIMAL_ASSIGNMENTS: &[&str] =
    &["@++", "--@", "@ += #N", "@ /= #N", "@ = #L", "@ = #F", "@ *= #W"];

#[rustfmt::skip]
pub(super) static KINDS: [Kind; 16] = [
    Kind {
        letter: 'I', name: "int", stem: "int", shown: "@", assignments: WHOLE_ASSIGNMENTS,
        literals: &["($)", "($)", "($ * 104729007)", "Integer.MAX_VALUE", "(-2147483648)", "0xcafebabe", "Node.SIZE"],
        forms: &[
            "(#I + #I * #I)", "(#I - #C - #I)", "(#I / (#I | 1))", "(#I % 7)", "(#I % (#I | 1))", "(#I << #L)",
            "(#I >> #I)", "(#I >>> #I)", "(#I & #I | #C ^ #I)", "(- #I)", "(~#C)", "((int) #N)", "(#B ? #I : #I)",
            "(#Y * #H)", "(#W + #W)", "(#B ? #W : #I)", "((int) (Object) #W)", "#W.compareTo(#I)",
            "Math.abs(#I)", "Math.max(#I, #C)", "Math.floorMod(#L, #I | 1)", "Math.floorDiv(#I, -3)",
            "Math.round(#L)", "Math.round(#F)", "#S.length()", "#S.indexOf(#S)", "#S.indexOf(#S, #I)", "#S.lastIndexOf(#C)",
            "#S.lastIndexOf(#S, $)", "#S.compareTo(#S)", "#S.compareToIgnoreCase(#S)", "#S.hashCode()", "Integer.compare(#I, #I)",
            "Integer.parseInt(\"\" + #I)", "Integer.bitCount(#I)", "Double.compare(#D, #D)", "Character.digit((char) (#I & 127), 16)",
            "#T.size()", "#T.indexOf(#I)", "#T.lastIndexOf($)", "Collections.frequency(#T, #W)", "#A.length", "#G.length",
            "Arrays.binarySearch(#A, #I)", "#U.length()", "#U.indexOf(#S)", "random.nextInt()", "random.nextInt((#I & 63) + 1)",
            "random.nextInt(-30, $)", "Lazy.count", "(Lazy.count += #I)", "#O.made", "sum()", "sum(#I, #C)", "sum(#A)",
            "(switch (#I & 3) { case 0 -> #I; case 1, 2 -> { yield +#I; } default -> #I; })",
        ],
        risky: &[
            "(#I / #I)", "ints[#I % 3]", "(0 + #S.charAt(#I % 4))", "Integer.parseInt(#S)", "new int[#I % 3].length",
            "#G[#I & 1][#I & 1]", "(+#T.get($ / 8))", "(+#T.remove($ / 8))", "(+Collections.max(#T))", "#O.next.intField",
            "((int) (Object) #X)", "Math.addExact(#I, #I)", "Math.toIntExact(#L)", "in.nextInt()", "(+#T.set($ / 8, #I))",
            "(+List.of(1, 2, 3).get($ / 5))", "(+Arrays.asList(4, 5).set($ / 8, 6))", "(+#T.getLast())", "(+#T.removeLast())",
            "(+#T.removeFirst())", "(#B ? 1 : (Integer) null)",
        ],
    },
    Kind {
        letter: 'L', name: "long", stem: "long", shown: "@", assignments: WHOLE_ASSIGNMENTS,
        literals: &["($L)", "($L * 3074457345618258611L)", "Long.MIN_VALUE", "4294967296L"],
        forms: &[
            "(#L * #L + #I)", "(#L - #C)", "(#L / (#I | 1))", "(#I % (#L | 1))", "(#L << #I)", "(#L >>> #L)",
            "(#L >> #C)", "(#L ^ #I)", "(- #L)", "((long) #N)", "((long) #W)", "(#B ? #I : #L)", "Math.round(#D)",
            "Math.min(#L, #I)", "Math.abs(#L)", "Math.floorDiv(#L, #L | 1)", "Math.floorMod(#I, #L | 1)", "random.nextLong()",
            "BigInteger.valueOf(#L).multiply(BigInteger.valueOf(#L)).subtract(BigInteger.TEN.pow(#I & 31)).longValue()",
        ],
        risky: &["Math.multiplyExact(#L, #L)", "Long.parseLong(#S)", "in.nextLong()", "new BigInteger(#S).mod(BigInteger.valueOf($)).longValue()"],
    },
    Kind {
        letter: 'D', name: "double", stem: "double", shown: "@", assignments: DECIMAL_ASSIGNMENTS,
        literals: &["($.0)", "($.5)", "($.005)", "(1e$)", "0.1", "(-0.0)", "($.3e-300 / 7)", "($.7e200 / 3)"],
        forms: &[
            "(#D + #N)", "(#N - #D)", "(#D * #N)", "(#N / #D)", "(#D % #N)", "(- #D)", "((double) #N)",
            "(#B ? #N : #D)", "(#B ? #W : #D)", "Math.sqrt(#N)", "Math.floor(#D)", "Math.ceil(#D)", "Math.rint(#D)", "Math.abs(#D)",
            "Math.max(#D, #N)", "Math.min(#N, #D)", "Math.pow(#I % 9, #I & 7)", "Math.signum(#D)", "Double.parseDouble(\"\" + #D)",
            "#W.doubleValue()", "random.nextDouble()",
        ],
        risky: &["Double.parseDouble(#S)", "in.nextDouble()"],
    },
    Kind {
        letter: 'F', name: "float", stem: "float", shown: "@", assignments: DECIMAL_ASSIGNMENTS,
        literals: &["($f)", "($.1f)", "(1e$f)", "Float.MIN_VALUE", "3.4e38f"],
        forms: &[
            "(#F + #I)", "(#L * #F)", "(#F / #F)", "(#F % #H)", "(- #F)", "((float) #N)", "(#B ? #L : #F)", "Math.abs(#F)",
            "Math.max(#F, #L)", "Math.signum(#I)", "Float.parseFloat(\"\" + #D)", "random.nextFloat()",
        ],
        risky: &["in.nextFloat()"],
    },
    Kind {
        letter: 'C', name: "char", stem: "char", shown: "(int) @", assignments: WHOLE_ASSIGNMENTS,
        literals: &["'a'", "'Z'", "'0'", "' '", r"'\n'", r"'\\'", r"'\uffff'"],
        forms: &[
            "((char) #N)", "((char) (#C + 1))", "(#B ? #C : 65)", "(#S + \"x\").charAt(0)", "Character.forDigit($, 16)",
            "Character.toUpperCase((char) (#I & 511))", "Character.toLowerCase((char) (#I & 511))",
        ],
        risky: &["#U.charAt($ / 4)"],
    },
    Kind {
        letter: 'Y', name: "byte", stem: "byte", shown: "@", assignments: WHOLE_ASSIGNMENTS,
        literals: &["((byte) $)", "Byte.MAX_VALUE"], forms: &["((byte) #N)", "(#B ? #Y : 7)"], risky: &["in.nextByte()"],
    },
    Kind {
        letter: 'H', name: "short", stem: "short", shown: "@", assignments: WHOLE_ASSIGNMENTS,
        literals: &["((short) $)", "Short.MIN_VALUE"], forms: &["((short) #N)", "(#B ? #Y : #H)"], risky: &["in.nextShort()"],
    },
    Kind {
        letter: 'B', name: "boolean", stem: "boolean", shown: "@", assignments: &["@ &= #B", "@ |= #B", "@ ^= #B", "@ = #B"],
        literals: &["true", "false"],
        forms: &[
            "(#N < #N)", "(#N >= #N)", "(#N == #N)", "(#N != #N)", "(#B && #B || #B)", "(#B ^ #B & #B)", "(!#B)",
            "(#B == #B)", "(#B ? #B : #B)", "#S.equals(#X)", "#S.equalsIgnoreCase(#S)", "#S.contains(#S)",
            "#S.startsWith(#S)", "#S.endsWith(#S)", "#S.isBlank()", "Character.isLetter(#I & 511)",
            "Character.isDigit(#I & 127)", "Character.isLowerCase(#I & 511)", "Character.isWhitespace(#I & 255)",
            "(#W == #I)", "#W.equals(#X)", "(#O == #O)", "(#O.next != null)", "#O.equals(#X)", "(#A != #A)", "(#T == #T)",
            "#T.equals(#T)", "#T.contains(#X)", "#T.add(#I)", "#T.remove(#W)", "#T.addAll(List.of($, $))", "#T.isEmpty()",
            "Arrays.equals(#A, #A)", "((Object) #X instanceof Integer)", "((Object) #X instanceof Node)", "#S.matches(#R)",
            "nodeList.add(#O)", "nodeList.contains(#O)", "nodeList.remove(#O)", "random.nextBoolean()",
        ],
        risky: &["List.of(1).add(2)", "Arrays.asList(1, 2).remove((Integer) ($))", "in.nextBoolean()"],
    },
    Kind {
        letter: 'S', name: "String", stem: "string", shown: "@", assignments: &["@ += #X", "@ += #D", "@ = \"\" + #L"],
        literals: &[r#""""#, r#""a""#, r#""banana""#, r#"" Ab ""#, r#""42""#, r#""é\t""#, r#""1, 2,,x.y  z,""#, "Node.NAME"],
        forms: &[
            "(#S + #X)", "(#L + #D + #S)", "(#S + #B + (char) (#I & 63 | 64))", "(#B ? #S : #S)", "(\"\" + (#B ? #S : #I))",
            "#S.toUpperCase()", "#S.toLowerCase()", "#S.trim()", "(#S + \"abc\").substring(#I & 3)",
            "(#S + \"ab\").substring(1, #I & 1 | 2)", "#S.replace(#S, \"-\")", "#S.replace('a', 'b')", "\"ab\".repeat(#I & 3)",
            "String.valueOf(#X)", "Integer.toHexString(#I)", "Integer.toString(#I, $)", "kind(#X)", "kind(#N)", "#O.toString()",
            "#U.toString()", "Arrays.toString(#A)", "Arrays.deepToString(#G)", "Arrays.toString(nodes)", "nodeList.toString()",
            "String.join(\"|\", #S.split(#R))", "Arrays.toString(#S.split(#R, $ / 4))", "#S.replaceAll(#R, \"<\\0440>\")",
            "#S.replaceFirst(#R, \"\")", "new String(#S.toCharArray())",
            "String.format(\"%,d\", new BigInteger(\"\" + #L).pow(3).divide(BigInteger.valueOf(#I | 1)))",
            "(switch (#S) { case \"a\", \"\": yield \"\" + #S; case \"42\": fuel--; default: yield \"\" + #S; })",
        ],
        risky: &["#S.substring($ / 4)", "in.next()", "in.nextLine()", "((String) (Object) #X)", "String.format(\"%d %s\", #X)"],
    },
    Kind {
        letter: 'R', name: "String", stem: "pattern", shown: "@", assignments: &["@ = #R"], forms: &["(#B ? #R : #R)"], risky: &["#R"],
        literals: &[
            r#""""#, r#"",""#, r#"" +""#, r#""\\s*,\\s*""#, r#""[a-z]*""#, r#""-?\\d{1,9}""#, r#""a|an""#, r#""(an)+""#, r#"".""#,
            r#""\\.""#, r#""[^\\w ]""#, r#""(?i)^ ?ab""#, r#""a.*?a""#, r#""[\\d.,-]+|E""#, r#""\\W""#,
        ],
    },
    Kind {
        letter: 'W', name: "Integer", stem: "boxed", shown: "@", assignments: &["@++", "--@", "@ += #I", "@ = #I", "@ >>= #L"],
        literals: &["Integer.valueOf($)", "((Integer) 1000)"],
        forms: &["((Integer) #I)", "(#B ? #W : #W)", "Integer.valueOf(#C)"], risky: &["#T.get(0)", "Integer.valueOf(#S)"],
    },
    Kind {
        letter: 'A', name: "int[]", stem: "row", shown: "Arrays.toString(@)", assignments: &["@ = #A"],
        literals: &["(new int[] {$, $, $})", "(new int[2])", "ints"],
        forms: &["(new int[] {#I, #C})", "#A.clone()", "Arrays.copyOf(#A, #I & 3)", "(#B ? #A : #A)"],
        risky: &["#G[#I & 1].clone()", "Arrays.copyOfRange(#A, $ / 8, $ / 4)"],
    },
    Kind {
        letter: 'G', name: "int[][]", stem: "grid", shown: "Arrays.deepToString(@)", assignments: &["@ = #G"],
        literals: &["(new int[][] {{$, $}, {$}})", "(new int[2][2])", "rows"],
        forms: &["(new int[][] {#A, {#I}, #A})", "#G.clone()", "(new int[#I & 3][#I & 3])"],
        risky: &["(new int[2][])", "(new int[$ / 8][$ / 8])"],
    },
    Kind {
        letter: 'T', name: "List<Integer>", stem: "list", shown: "@", assignments: &["@ = #T"],
        literals: &["((List<Integer>) new ArrayList<Integer>())", "listOf($, $, $)"],
        forms: &["listOf(#I, #W)", "(#B ? #T : #T)", "((List<Integer>) new ArrayList<>(#T))"],
        risky: &["Arrays.asList(boxeds)", "List.of(#I, #I)"],
    },
    Kind {
        letter: 'U', name: "StringBuilder", stem: "builder", shown: "@", assignments: &["@ = #U"],
        literals: &["new StringBuilder()", "new StringBuilder(\"abc\")"],
        forms: &["#U.append(#X)", "#U.reverse()", "#U.insert(0, #X)", "new StringBuilder(#S)", "#U.append(#S.toCharArray())"],
        risky: &["#U.deleteCharAt($ / 4)", "#U.delete($ / 8, $)", "#U.replace($ / 8, $, #S)", "#U.insert($ / 4, #S)"],
    },
    Kind {
        letter: 'O', name: "Node", stem: "node", shown: "@", assignments: &["@ = #O"],
        literals: &["new Node()"],
        forms: &["new Node(#I)", "new Node(#O, #S)", "(#O.next = #O)", "(#B ? #O : #O)", "((Node) (Object) #O)"],
        risky: &["#O.next.self()", "nodeList.get(0)", "((Node) (Object) #X)"],
    },
];

/// Calls that give no value.
#[rustfmt::skip]
pub(super) const ACTIONS: &[&str] = &[
    "Arrays.sort(#A)", "Arrays.fill(#A, #I)", "Collections.sort(#T)", "Collections.reverse(#T)", "Collections.shuffle(#T, random)",
    "#T.add($ / 8, #I)", "#T.clear()", "Collections.swap(#T, 0, $ / 8)", "System.arraycopy(#A, $ / 12, #A, 1, $ / 8)",
    "#U.setLength($ / 4)", "#U.setCharAt($ / 8, 'q')", "Arrays.sort(strings)", "Arrays.sort(doubles)", "random.setSeed(#L)",
    "#G[#I & 1][#I & 1] += #N", "((Object[]) strings)[0] = #X", "if (#B) throw new IllegalStateException(#S)", "risk(#I)",
    "System.out.println(#S.toCharArray())",
];
