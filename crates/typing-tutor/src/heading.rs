use unicode_width::UnicodeWidthStr;

/// Puts `text` in upper case, over a line of `~` that is as wide on the screen.
///
/// ```
/// assert_eq!(typing_tutor::heading("straße"), "STRASSE\n~~~~~~~");
/// assert_eq!(typing_tutor::heading("日本"), "日本\n~~~~");
/// ```
pub fn heading(text: &str) -> String {
    let title = text.to_uppercase();
    let underline = "~".repeat(title.width());
    format!("{title}\n{underline}")
}
