//! Numbers as sites and spreadsheets write them.

use lab_text::regex;

/// What stands between a number's whole part and its decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecimalMark {
    /// As in `1,234.5`.
    Point,
    /// As in `1.234,5`.
    Comma,
}

impl DecimalMark {
    /// Tells which mark `text` uses, if only one can be meant. For `1,000` either can.
    pub(crate) fn shown_by(text: &str) -> Option<Self> {
        if !text.contains(['.', ',']) {
            return None;
        }
        match (Self::Point.read(text), Self::Comma.read(text)) {
            (Some(_), None) => Some(Self::Point),
            (None, Some(_)) => Some(Self::Comma),
            _ => None,
        }
    }

    /// Reads a number that has this mark, and perhaps its thousands set apart.
    pub(crate) fn read(self, text: &str) -> Option<f64> {
        let (pattern, mark) = match self {
            Self::Point => (regex!(r"^-?(\d*|[1-9]\d{0,2}([, '’\xA0\u202F]\d{3})+)(\.\d+)?$"), '.'),
            Self::Comma => (regex!(r"^-?(\d*|[1-9]\d{0,2}([. '’\xA0\u202F]\d{3})+)(,\d+)?$"), ','),
        };
        if !pattern.is_match(text) {
            return None;
        }
        let plain = text.replace(|c: char| !c.is_ascii_digit() && c != mark && c != '-', "");
        plain.replace(mark, ".").parse().ok().filter(|number: &f64| number.is_finite())
    }

    /// Writes `number` with this mark and two decimals.
    pub(crate) fn write(self, number: f64) -> String {
        let text = format!("{number:.2}");
        match self {
            Self::Point => text,
            Self::Comma => text.replace('.', ","),
        }
    }
}

/// Reads a number with either mark, unless it could be two numbers, as `1,000` could.
pub(crate) fn read(text: &str) -> Option<f64> {
    match (DecimalMark::Point.read(text), DecimalMark::Comma.read(text)) {
        (Some(one), Some(other)) if one != other => None,
        (one, other) => one.or(other),
    }
}

/// Tells whether `text` is a number with either mark.
pub(crate) fn is_number(text: &str) -> bool {
    DecimalMark::Point.read(text).is_some() || DecimalMark::Comma.read(text).is_some()
}

/// Undoes what a spreadsheet does to an id of digits: `01234`, `1,234` and `1234.0` give `1234`.
pub(crate) fn plain_id(text: &str) -> Option<String> {
    let pattern = regex!(r"^'?(\d+|[1-9]\d{0,2}(?:[,. '’\xA0\u202F]\d{3})+)(?:[.,]00?)?$");
    let digits = pattern.captures(text)?[1].replace(|c: char| !c.is_ascii_digit(), "");
    let significant = digits.trim_start_matches('0');
    Some(if significant.is_empty() { "0" } else { significant }.to_owned())
}
