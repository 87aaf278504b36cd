//! Reading a command line.

use std::fmt::Display;
use std::ops::RangeInclusive;

use clap::error::{ContextKind, ContextValue};
use clap::{Command, Parser};

/// The command line that `A` describes.
///
/// A lab is run both as `labs guess` and as `guess-game`, so its usage and examples say
/// `{command}`, which becomes the words that lead to that help page.
pub fn command<A: Parser>() -> Command {
    prepare(A::command(), "")
}

/// Reads an option's value as an answer is read, and names `range` when it is not in there.
pub fn number_in<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: TryFrom<i128> + PartialOrd + Display + Clone,
{
    move |text| {
        let (min, max) = (range.start(), range.end());
        io_prompt::whole_number(text)
            .and_then(|number| T::try_from(number).ok())
            .filter(|number| range.contains(number))
            .ok_or_else(|| format!("expected a whole number from {min} to {max}"))
    }
}

/// Reads the command line of this process.
pub(crate) fn parse<A: Parser>() -> Result<A, clap::Error> {
    let matches = command::<A>().try_get_matches();
    let matches = matches.map_err(|error| suggest_nested(escape_values(error), &command::<A>()))?;
    A::from_arg_matches(&matches)
}

/// Fills in `{command}`, and lets values be negative, in `command` and all under it.
fn prepare(mut command: Command, parents: &str) -> Command {
    let words = format!("{parents}{}", command.get_name());
    if let Some(examples) = command.get_after_help() {
        let examples = examples.to_string().replace("{command}", &words);
        command = command.after_help(examples);
    }
    if let Some(usage) = command.get_overridden_usage() {
        let usage = usage.to_string().replace("{command}", &words);
        command = command.override_usage(usage);
    }
    command
        // Otherwise `--size -3` would be reported as an unknown option `-3`.
        .mut_args(|arg| {
            let takes_values = arg.get_action().takes_values();
            arg.allow_negative_numbers(takes_values)
        })
        .mut_subcommands(|subcommand| prepare(subcommand, &format!("{words} ")))
}

/// Adds the right words to the error for a command that lies one level further down.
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
