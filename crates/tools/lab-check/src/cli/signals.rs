//! Stopping in good order when asked to: with the report so far, and nothing left behind.

use std::process::ExitCode;

use crate::error::CheckError;

/// Makes Ctrl-C end every run, and on Unix `kill` and the closing of the terminal too.
pub fn stop_runs_when_asked() -> anyhow::Result<()> {
    ctrlc::set_handler(lab_process::interrupt)?;
    #[cfg(unix)]
    unix::listen()?;
    Ok(())
}

/// Ends a command for want of a report: quietly after Ctrl-C, and otherwise with status 2.
pub(super) fn give_up(error: CheckError) -> anyhow::Result<ExitCode> {
    if let CheckError::Interrupted = error {
        lab_cli::tell(format!("error: {error}"));
        return Ok(ExitCode::from(lab_cli::INTERRUPTED_STATUS));
    }
    Err(lab_cli::usage_error(error))
}

/// ctrlc has a feature for these signals, but it would change the other labs, and undo `nohup`.
#[cfg(unix)]
mod unix {
    use std::{fs, io, thread};

    use signal_hook::consts::{SIGHUP, SIGTERM};
    use signal_hook::iterator::Signals;

    /// Starts a thread that waits for SIGTERM and SIGHUP.
    pub(super) fn listen() -> io::Result<()> {
        let mut signals = Signals::new([SIGTERM])?;
        let status = fs::read_to_string("/proc/self/status");
        if !status.is_ok_and(|status| ignores_hang_ups(&status)) {
            signals.add_signal(SIGHUP)?;
        }
        thread::Builder::new().spawn(move || {
            for _ in signals.forever() {
                lab_process::interrupt();
            }
        })?;
        Ok(())
    }

    /// Whether Linux's `status` file shows a process that was started with `nohup`.
    fn ignores_hang_ups(status: &str) -> bool {
        let Some(mask) = status.lines().find_map(|line| line.strip_prefix("SigIgn:")) else {
            return false;
        };
        // The lowest bit stands for signal 1, which is SIGHUP.
        u128::from_str_radix(mask.trim(), 16).is_ok_and(|ignored| ignored & 1 == 1)
    }

    #[test]
    fn nohup_is_noticed() {
        assert!(ignores_hang_ups("SigBlk:\t0000000000000000\nSigIgn:\t0000000000001001\n"));
        assert!(!ignores_hang_ups("SigBlk:\t0000000000000001\nSigIgn:\t0000000000001000\n"));
    }
}
