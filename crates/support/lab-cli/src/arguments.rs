//! Reading a command line.

use std::fmt::Display;
use std::ops::RangeInclusive;

use clap::error::{ContextKind, ContextValue};
use clap::{Command, Parser};

/// Builds the command line that `A` describes.
///
/// A lab is run both as `labs guess` and as `guess-game`, so its usage and examples say
/// `{command}`, which becomes the words that lead to that help page.
pub fn command<A: Parser>() -> Command {
    prepare(A::command(), "", &|_| true)
}

/// Makes a `value_parser` for a whole number in `range`. Its error message gives the range.
pub fn number_in<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: TryFrom<i128> + PartialOrd + Display + Clone,
{
    move |text| match io_prompt::whole_number(text).map(T::try_from) {
        Some(Ok(number)) if range.contains(&number) => Ok(number),
        _ => Err(format!("expected a whole number from {} to {}", range.start(), range.end())),
    }
}

/// Reads the command line of this process.
pub(crate) fn parse<A: Parser>() -> Result<A, clap::Error> {
    // Preparing every subcommand would be a third of the work of starting. None has an alias.
    let is_on_the_line = |name: &str| std::env::args_os().any(|word| word == name);
    match prepare(A::command(), "", &is_on_the_line).try_get_matches() {
        Ok(matches) => A::from_arg_matches(&matches),
        Err(error) => Err(suggest_nested(escape_values(error), &command::<A>())),
    }
}

/// Fills in `{command}` and lets values be negative, in `command` and each subcommand that `is_needed`.
fn prepare(mut command: Command, parents: &str, is_needed: &dyn Fn(&str) -> bool) -> Command {
    let words = format!("{parents}{}", command.get_name());
    if let Some(examples) = command.get_after_help() {
        let examples = examples.to_string().replace("{command}", &words);
        command = command.after_help(examples);
    }
    if let Some(usage) = command.get_overridden_usage() {
        let usage = usage.to_string().replace("{command}", &words);
        command = command.override_usage(usage);
    }
    for subcommand in command.get_subcommands_mut().filter(|it| is_needed(it.get_name())) {
        *subcommand = prepare(std::mem::take(subcommand), &format!("{words} "), is_needed);
    }
    // Otherwise `--size -3` would be reported as an unknown option `-3`.
    command.mut_args(|arg| {
        let takes_values = arg.get_action().takes_values();
        arg.allow_negative_numbers(takes_values)
    })
}

/// Adds a tip to the error for a command that lies one level further down, so that `labs twisty`
/// suggests `labs patterns twisty`.
fn suggest_nested(mut error: clap::Error, top: &Command) -> clap::Error {
    let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand) else {
        return error;
    };
    if let Some(parent) =
        top.get_subcommands().find(|parent| parent.find_subcommand(word).is_some())
    {
        let tip = format!("did you mean '{} {} {word}'?", top.get_name(), parent.get_name());
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        error.remove(ContextKind::SuggestedSubcommand);
    }
    error
}

/// Escapes the values in an error. clap quotes a bad value as it is, escape sequences and all.
fn escape_values(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidValue, ContextKind::InvalidArg, ContextKind::InvalidSubcommand]
    {
        let Some(ContextValue::String(value)) = error.get(kind) else {
            continue;
        };
        let escaped = lab_text::escape(value);
        if escaped != *value {
            error.insert(kind, ContextValue::String(escaped));
            error.remove(ContextKind::Suggested);
        }
    }
    error
}
