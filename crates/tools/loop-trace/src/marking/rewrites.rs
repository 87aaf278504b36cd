//! What a spreadsheet makes of text that looks like a number, a date or a formula.

/// A spreadsheet keeps this many digits of a number.
const DIGITS_KEPT: usize = 15;
/// In CSV it writes a number as it is shown, which in a column of the usual width has this many digits.
const DIGITS_SHOWN: usize = 10;
const CURRENCIES: [char; 3] = ['$', '€', '£'];
#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december",
];

/// Whether a spreadsheet into which `typed` is typed may save it as `cell`.
pub(crate) fn may_become(typed: &str, cell: &str) -> bool {
    let is_failed_formula =
        typed.starts_with(['=', '+', '-', '@']) && typed.parse::<i64>().is_err() && is_error(cell);
    is_failed_formula
        || is_same_amount(typed, cell)
        || without_thousands_points(cell).is_some_and(|cell| is_same_amount(typed, &cell))
        || is_same_moment(typed, cell)
}

/// What a number in `cell` may mean, as Rust reads numbers. A comma is a decimal point, or between thousands.
pub(crate) fn numerals(cell: &str) -> impl Iterator<Item = String> {
    const SEPARATORS: [char; 3] = [',', ' ', '\u{a0}'];
    let cell = cell.replace('−', "-");
    let is_grouped = cell
        .split(SEPARATORS)
        .skip(1)
        .all(|group| group.split('.').next().is_some_and(|digits| digits.len() == 3));
    let ungrouped = if is_grouped { Some(cell.replace(SEPARATORS, "")) } else { None };
    std::iter::once(cell.replace(',', ".")).chain(ungrouped)
}

/// Gives `1234,5` for `1.234,5`, which is how much of Europe shows a number.
fn without_thousands_points(cell: &str) -> Option<String> {
    let (first, others) = cell.trim_start_matches('-').split(',').next()?.split_once('.')?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && others.split('.').all(|group| group.len() == 3);
    if is_grouped { Some(cell.replace('.', "")) } else { None }
}

fn is_error(cell: &str) -> bool {
    ["#NAME?", "#VALUE!", "#ERROR!"].contains(&cell) || cell.starts_with("Err:")
}

/// A number as it is written, perhaps as money or a percentage.
struct Amount {
    value: f64,
    /// What its last digit is worth.
    unit: f64,
    digits: usize,
    places: usize,
    /// Whether it has `%` or the sign of a currency.
    has_sign: bool,
    /// Whether it is like `1.23E+10`, as no Java but every spreadsheet writes.
    is_scientific: bool,
}

impl Amount {
    /// Each amount that `text` may mean.
    fn read(text: &str) -> Vec<Self> {
        let bare = text.replace(CURRENCIES, "");
        let (bare, scale) =
            bare.strip_suffix('%').map_or((bare.as_str(), 1.0), |number| (number, 0.01));
        let has_sign = bare.len() < text.len();
        numerals(bare.trim()).filter_map(|numeral| Self::new(&numeral, scale, has_sign)).collect()
    }

    /// Reads a number that is written as Rust would, and multiplies it by `scale`.
    fn new(numeral: &str, scale: f64, has_sign: bool) -> Option<Self> {
        let value = numeral.parse::<f64>().ok().filter(|value| value.is_finite())? * scale;
        let (mantissa, exponent) = numeral.split_once(['e', 'E']).unwrap_or((numeral, "0"));
        let places = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let unit = 10_f64.powf(exponent.parse::<f64>().ok()? - places as f64) * scale;
        let digits = mantissa.matches(|sign: char| sign.is_ascii_digit()).count();
        let is_scientific = exponent.len() >= 3 && exponent.starts_with(['+', '-']) && digits >= 3;
        Some(Self { value, unit, digits, places, has_sign, is_scientific })
    }
}

fn is_same_amount(typed: &str, cell: &str) -> bool {
    if let Ok(whole) = typed.parse::<i128>() {
        return is_same_whole_number(whole, cell);
    }
    if let Some(number) = accountants_number(typed) {
        return is_same_amount(&number, cell);
    }
    let shown = Amount::read(cell);
    Amount::read(typed).iter().any(|typed| {
        shown.iter().any(|shown| {
            let gap = (shown.value - typed.value).abs();
            let may_be_rounded = shown.digits >= DIGITS_SHOWN
                || shown.is_scientific
                || (shown.has_sign && shown.places == 2);
            (typed.has_sign || !shown.has_sign)
                && (gap <= typed.value.abs() * 1e-14
                    || (may_be_rounded && gap <= shown.unit * 0.501))
        })
    })
}

/// Reads `text` as a spreadsheet does, to which `(5)` is -5 and `3 4/5` is 3.8.
fn accountants_number(text: &str) -> Option<String> {
    if let Some(inside) = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        return Some(format!("-{inside}"));
    }
    let (whole, fraction) = text.split_once(' ')?;
    let (above, below) = fraction.split_once('/')?;
    let [whole, above, below] =
        [whole, above, below].map(|digits| digits.parse::<u32>().map(f64::from));
    Some(format!("{:?}", whole.ok()? + above.ok()? / below.ok()?))
}

/// A whole number loses its leading zeros and its digits after the fifteenth, and a long one may be
/// shown with an exponent. It gains no decimal point.
fn is_same_whole_number(typed: i128, cell: &str) -> bool {
    let digits = typed.unsigned_abs().to_string().len();
    let lost = 10_i128.pow(digits.saturating_sub(DIGITS_KEPT) as u32);
    let is_kept = numerals(cell)
        .flat_map(|numeral| numeral.parse::<i128>())
        .any(|shown| shown % lost == 0 && shown.abs_diff(typed) < lost.unsigned_abs());
    if is_kept || digits <= DIGITS_SHOWN + 1 || !cell.contains(['e', 'E']) {
        return is_kept;
    }
    Amount::read(cell)
        .iter()
        .any(|shown| (shown.value - typed as f64).abs() <= shown.unit.min(shown.value.abs() * 1e-5))
}

/// Whether both are the same date or time. `1/2` may become `01/02/26` or `2-Jan`, and `9:30` may become `09:30:00 AM`.
fn is_same_moment(typed: &str, cell: &str) -> bool {
    let Some(typed_parts) = moment_parts(typed) else { return false };
    if !(2..=3).contains(&typed_parts.len()) || !cell.contains(['/', '-', ':']) {
        return false;
    }
    let Some(mut shown_parts) = moment_parts(cell) else { return false };
    let is_respelt = shown_parts.len() > typed_parts.len()
        || cell.contains(char::is_alphabetic)
        || cell.contains('-') != typed.contains('-');
    if !is_respelt {
        let typed = typed_parts.iter().map(|part| part % 100);
        return typed.eq(shown_parts.iter().map(|part| part % 100));
    }
    let is_afternoon = cell.ends_with("PM");
    typed_parts.iter().all(|typed| {
        let place = shown_parts
            .iter()
            .position(|shown| typed % 100 == shown % 100 || (is_afternoon && *typed == shown + 12));
        place.map(|place| shown_parts.remove(place)).is_some()
    })
}

/// The numbers of a date or a time, if `text` is one.
fn moment_parts(text: &str) -> Option<Vec<u32>> {
    let text = text.trim_end_matches(" AM").trim_end_matches(" PM").to_lowercase();
    if !text.contains(|sign: char| "/-:".contains(sign) || sign.is_alphabetic()) {
        return None;
    }
    let text = text.replace(", ", " ");
    text.split(['/', '-', ':', ' '])
        .map(|part| part.parse().ok().or_else(|| month_number(part)))
        .collect()
}

/// The number of the month that starts with `name`, which must have at least three letters.
fn month_number(name: &str) -> Option<u32> {
    let index = MONTHS.iter().position(|month| name.len() >= 3 && month.starts_with(name))?;
    Some(index as u32 + 1)
}
