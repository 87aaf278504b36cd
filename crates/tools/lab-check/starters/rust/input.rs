//! Asking the user. This file is finished: you need not change it.

use std::io::{self, Write};

/// Prints `prompt`, and returns the line that is typed, without the spaces round it.
pub fn read_line(prompt: &str) -> String {
    print!("{prompt}");
    io::stdout().flush().expect("could not write the prompt");

    let mut line = String::new();
    let length = io::stdin().read_line(&mut line).expect("could not read a line");
    if length == 0 {
        eprintln!("\nThe input ended before the question was answered.");
        std::process::exit(1);
    }
    line.trim().to_string()
}
