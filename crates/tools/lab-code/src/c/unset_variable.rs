//! A variable that is declared without a value, and the environment variable that gives it one.

/// A variable that is declared without a value. Its [`setting`](Self::setting) gives it one.
#[derive(Clone, Debug, PartialEq)]
pub struct UnsetVariable {
    /// What it is called.
    pub name: String,
    /// The file that declares it, by the name that its author knows.
    pub file: String,
    /// The line of its declaration, from 1.
    pub line: usize,
    /// How plainly the source shows a way to read it before it is set.
    pub suspicion: Suspicion,
    /// Whether it holds only numbers, so that filling it shows all that it can do.
    pub is_numeric: bool,
}

/// How plainly the source shows a way to read an [`UnsetVariable`] before it is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suspicion {
    /// It is assigned before every read.
    Clear,
    /// It is set by input or a constructor, or is a text or a pointer. Only a failure casts doubt on it.
    Slight,
    /// It is an array, a struct or a member that may be read unset, or its address is handed on.
    Fair,
    /// It is a number that may be read unset.
    Strong,
}

/// What an [`UnsetVariable`] holds until the program sets it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fill {
    /// A huge number, which is also true.
    High,
    /// Zero, as it does if it has no setting.
    Zero,
    /// A huge negative number.
    Low,
}

impl UnsetVariable {
    /// Gives the name and the value of the environment variable that makes it start with `fill`.
    pub fn setting(&self, fill: Fill) -> (String, String) {
        let sign = match fill {
            Fill::High => "+",
            Fill::Zero => "0",
            Fill::Low => "-",
        };
        (self.setting_name(), sign.to_owned())
    }

    /// Names that environment variable, in ASCII so that every system passes it on unchanged.
    pub(crate) fn setting_name(&self) -> String {
        let name = format!("LAB_CHECK_{}_{}_{}", self.file, self.line, self.name);
        name.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
    }
}
