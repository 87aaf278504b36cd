//! Takes a pizza order from the keyboard, using each way of asking.

use io_prompt::{Console, PromptError};

fn main() -> Result<(), PromptError> {
    let mut console = Console::stdio();
    let pizzas = ["Margherita", "Mushroom", "Four cheeses"];
    let pizza = pizzas[console.ask_menu("Which pizza? ", pizzas)?];
    let size = console.ask_choice("Small or large? ", ["small", "large"])?;
    let count = console.ask_number_or("How many? ", 1..=20, 1)?;
    let tip = console.ask_decimal("Tip? ", 0.0..=50.0)?;
    let name = console.ask("Your name? ", |answer| {
        if answer.is_empty() { Err("We need a name to call out.") } else { Ok(answer.to_owned()) }
    })?;
    let delivered = console.ask_yes_no_or("Delivered? ", false)?;

    let how = if delivered { "delivered" } else { "to collect" };
    console.say(format!("{count} {size} {pizza} for {name}, {how}, with a tip of {tip:.2}."))
}
