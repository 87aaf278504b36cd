//! The command line. Internal: it may change in any release.
//!
//! There are three kinds of lesson: `handout` repeats one word, `drill` goes through a list a line
//! at a time, and `live` colours each key as it is typed.

mod drill;
mod handout;
mod keyboard;
mod keys;
mod live;
mod missed;
mod score;
mod slip;
mod word_file;
mod word_lists;

use std::io::{self, BufReader, Stdout};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use dice_core::Generator;
use lab_cli::{number_in, usage_error};

use self::keyboard::Keyboard;
use self::missed::MissedFile;
use self::word_lists::WordList;
use crate::{Console, Lesson};

const EXAMPLES: &str = "\
Examples:
  {command}
  {command} --word \"quick brown fox\" --times 3
  {command} --word Fred --times 3 --echo < answers.txt
  {command} --words spellings.txt --shuffle
  {command} --live
  {command} --live --list code --count 50
  {command} --seconds 60 --save-missed missed.txt";

/// How many words of a built-in list make a lesson.
const USUAL_COUNT: usize = 25;

/// Practise typing a word, a list of words, or key by key
#[derive(Debug, clap::Parser)]
#[command(version, after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("many").args(["words", "list", "live", "seconds"]).multiple(true))]
pub struct Args {
    /// The word or phrase to practise
    #[arg(long, value_name = "W", default_value = "rhythm", conflicts_with = "many")]
    word: String,
    /// How often it must be typed correctly
    #[arg(long, value_name = "N", default_value_t = 10, conflicts_with = "many", value_parser = number_in(1..=u64::MAX))]
    times: u64,
    /// Practise a text file that has a word or phrase on each line
    #[arg(long, value_name = "FILE", conflicts_with = "list")]
    words: Option<PathBuf>,
    /// Practise built-in words, shuffled [default with --live: english]
    #[arg(long, value_name = "NAME")]
    list: Option<WordList>,
    /// Colour each key as it is typed, and name the slowest and most missed keys
    #[arg(long, conflicts_with = "echo")]
    live: bool,
    /// Make it a live lesson that lasts this long, and never runs out of words
    #[arg(long, value_name = "N", conflicts_with = "echo", value_parser = number_in(1..=3600_u64))]
    seconds: Option<u64>,
    /// Take the file's lines in a random order
    #[arg(long, requires = "many", conflicts_with_all = ["word", "times"])]
    shuffle: bool,
    /// Take at most this many words [default: a whole file, or 25 built-in ones]
    #[arg(long, value_name = "N", requires = "many", conflicts_with_all = ["word", "times"], value_parser = number_in(1..=usize::MAX))]
    count: Option<usize>,
    /// Shuffle the same way on every run
    #[arg(long, value_name = "N", requires = "many", conflicts_with_all = ["word", "times"], value_parser = number_in(0..=u64::MAX))]
    seed: Option<u64>,
    /// Save the words that you miss, as a list for --words
    #[arg(long, value_name = "FILE", requires = "many", conflicts_with_all = ["word", "times"])]
    save_missed: Option<PathBuf>,
    /// Let --save-missed replace a file
    #[arg(long, requires = "save_missed", conflicts_with_all = ["word", "times"])]
    force: bool,
    /// Write each answer after its prompt, so that a piped run reads like the screen
    #[arg(long)]
    echo: bool,
}

/// Runs the lesson that `args` describes, and saves the missed words however it ends.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let missed_file = match &args.save_missed {
        Some(path) => Some(MissedFile::prepare(path, args.force)?),
        None => None,
    };
    let mut missed = Vec::new();
    let ending = teach(&args, &mut missed);
    // "You missed nothing" would be no use after an error, such as a file that could not be read.
    let has_result = ending.is_ok() || !missed.is_empty();
    if let Some(file) = missed_file
        && has_result
    {
        file.save(&missed)?;
    }
    ending
}

/// Runs one of the three kinds of lesson, and puts the phrases that were missed in `missed`.
fn teach(args: &Args, missed: &mut Vec<String>) -> anyhow::Result<ExitCode> {
    if args.live || args.seconds.is_some() {
        return live::run(choose_phrases(args)?, args.seconds.map(Duration::from_secs), missed);
    }
    let result = if args.words.is_some() || args.list.is_some() {
        let phrases = choose_phrases(args)?;
        drill::run(&mut open_console(args)?, &phrases, Instant::now, missed)
    } else {
        let lesson = Lesson::new(&args.word, args.times).map_err(usage_error)?;
        handout::run(&mut open_console(args)?, &lesson, Instant::now)
    };
    match result {
        Ok(()) => Ok(ExitCode::SUCCESS),
        Err(error) if keyboard::is_ctrl_c(&error) => Ok(lab_cli::INTERRUPTED_STATUS.into()),
        Err(error) => Err(error.into()),
    }
}

/// Reads the words or phrases to practise, and puts them in order.
fn choose_phrases(args: &Args) -> anyhow::Result<Vec<String>> {
    let is_shuffled = args.shuffle || args.words.is_none();
    if args.seed.is_some() && !is_shuffled {
        return Err(usage_error("--seed does not apply: without --shuffle, the file is in order"));
    }
    let mut phrases = match &args.words {
        Some(path) => word_file::read(path)?,
        None => args.list.unwrap_or(WordList::English).words(),
    };
    if is_shuffled {
        let mut generator = match args.seed {
            Some(seed) => Generator::from_seed(seed),
            None => Generator::new(),
        };
        generator.shuffle(&mut phrases);
    }
    match args.count {
        Some(count) => phrases.truncate(count),
        None if args.words.is_none() && args.seconds.is_none() => phrases.truncate(USUAL_COUNT),
        None => {}
    }
    Ok(phrases)
}

/// Opens a console on which Ctrl-C ends the question, and not the whole program.
fn open_console(args: &Args) -> anyhow::Result<Console<BufReader<Keyboard>, Stdout>> {
    Ok(Console::new(BufReader::new(Keyboard::open()?), io::stdout()).echo(args.echo))
}
