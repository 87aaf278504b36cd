//! The task is in task.md. `input::read_line("Name: ")` asks a question.

mod input;

fn main() {
    // TODO: Write the program.
}
