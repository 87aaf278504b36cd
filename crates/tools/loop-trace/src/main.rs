//! The lab's own binary.

fn main() -> std::process::ExitCode {
    lab_cli::main(loop_trace::cli::run)
}
