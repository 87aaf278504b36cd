//! The command's own binary.

fn main() -> std::process::ExitCode {
    lab_check::cli::main(lab_grade::cli::run)
}
