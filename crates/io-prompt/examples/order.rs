//! Takes a pizza order from the keyboard, using each way of asking.

use io_prompt::{Console, PromptError};

fn main() -> Result<(), PromptError> {
    let mut console = Console::stdio();
    let size = console.ask("Small or large? ", |answer| match answer.to_lowercase().as_str() {
        "small" => Ok("small"),
        "large" => Ok("large"),
        _ => Err("We only make those two."),
    })?;
    let count = console.ask_number("How many? ", 1..=20)?;
    let tip: f64 = console.ask_parsed("Tip? ")?;
    let delivered = console.ask_yes_no("Delivered? ")?;

    let how = if delivered { "delivered" } else { "to collect" };
    console.say(format!("{count} {size}, {how}, with a tip of {tip:.2}."))
}
