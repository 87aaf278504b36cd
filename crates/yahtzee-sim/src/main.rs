//! The lab's own binary.

fn main() -> std::process::ExitCode {
    lab_cli::main(yahtzee_sim::cli::run)
}
