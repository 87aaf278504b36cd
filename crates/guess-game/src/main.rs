//! The lab's own binary.

fn main() -> std::process::ExitCode {
    lab_cli::main(guess_game::cli::run)
}
