//! A drill of one's own, made from the handout's two methods.

use typing_tutor::{Console, PromptError, print_heading, run_tutorial};

fn main() -> Result<(), PromptError> {
    let mut console = Console::stdio();
    print_heading(&mut console, "Tricky words")?;
    for word in ["queue", "necessary", "liaison"] {
        let misses = run_tutorial(&mut console, word, 2)? - 2;
        console.say(format!("Misses at '{word}': {misses}\n"))?;
    }
    Ok(())
}
