//! The lab's own binary.

fn main() -> std::process::ExitCode {
    lab_check::cli::main(lab_check::cli::run)
}
