//! The lab's own binary.

fn main() -> std::process::ExitCode {
    lab_cli::main(typing_tutor::cli::run)
}
