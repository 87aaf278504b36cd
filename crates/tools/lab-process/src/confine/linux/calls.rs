//! Seccomp's part: the system calls that would reach past Landlock.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use libc::c_long;
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, apply_filter,
};

use crate::confine::permit::Role;
use crate::confine::version;

/// Before this version, which came with Linux 6.2, Landlock let any file be emptied.
const WITH_TRUNCATION: u8 = 3;

/// System calls by number, each with rules for its arguments. With no rule, any arguments match.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

/// The calls that always fail.
const REFUSED: [c_long; 15] = [
    // Every network, and local services such as D-Bus, Docker and tmux, which run commands.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // Leaving the group of processes that is ended with the run.
    libc::SYS_setpgid,
    libc::SYS_setsid,
    // Changing the interpreter that a run was forked from, which later runs would then see.
    libc::SYS_pidfd_getfd,
    libc::SYS_process_vm_writev,
    libc::SYS_ptrace,
    // The user's keys.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    // Memory that is not counted as the program's, or that outlives it.
    libc::SYS_memfd_create,
    libc::SYS_mq_open,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_shmget,
];

/// The calls that send a signal to the process in their first argument.
const SIGNALLING: [c_long; 5] = [
    libc::SYS_kill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_tgkill,
    libc::SYS_tkill,
];
/// The requests that have a file's events signal a process: `F_SETOWN` and `F_SETOWN_EX`.
const FCNTL_SETS_OWNER: [u64; 2] = [8, 15];
/// The same for `ioctl`: `FIOSETOWN` and `SIOCSPGRP`.
const IOCTL_SETS_OWNER: [u64; 2] = [0x8901, 0x8902];

/// The calls that could slow another process down.
const SCHEDULING: [c_long; 6] = [
    libc::SYS_ioprio_set,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setscheduler,
    libc::SYS_setpriority,
];

/// The calls that change a file's permissions, owner, times or attributes, wherever it is.
const RELABELLING: [c_long; 14] = [
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_fremovexattr,
    libc::SYS_fsetxattr,
    libc::SYS_lremovexattr,
    libc::SYS_lsetxattr,
    libc::SYS_removexattr,
    libc::SYS_setxattr,
    libc::SYS_utimensat,
    // `fchmodat2`, `setxattrat` and `removexattrat`, which the libc crate does not name everywhere.
    452,
    463,
    466,
];
#[cfg(target_arch = "x86_64")]
const OLD_RELABELLING: [c_long; 6] = [
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_futimesat,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_RELABELLING: [c_long; 0] = [];

/// The calls that open a file, each with the position of its flags among its arguments.
const OPENING: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

/// The calls whose flags are out of a filter's sight. Told that these are missing, programs use older ones.
const UNREADABLE: [c_long; 2] = [libc::SYS_clone3, libc::SYS_openat2];

/// Some x86-64 kernels take a call under a second number too, which has this bit.
const X32_BIT: c_long = 0x4000_0000;

/// Makes dangerous calls fail. Those that harmless programs make too succeed, and do nothing.
///
/// The older the version of `landlock`, the more there is to refuse.
pub(super) fn restrict(role: Role, landlock: u8) -> Result<(), Error> {
    skip_calls(refused(landlock)?, libc::EACCES)?;
    skip_calls(always(&UNREADABLE), libc::ENOSYS)?;

    let mut ignored = SCHEDULING.to_vec();
    if role == Role::Program {
        ignored.extend(RELABELLING.iter().chain(&OLD_RELABELLING));
    }
    skip_calls(always(&ignored), 0)
}

/// Lists the calls that are to fail.
fn refused(landlock: u8) -> Result<Calls, Error> {
    let own_id = u64::from(std::process::id());
    let is_for_another = argument(0, SeccompCmpOp::Ne, own_id)?;
    let mut calls = always(&REFUSED);

    // To `prlimit`, process 0 is the caller. The run's first process may be an interpreter that forks.
    let is_not_caller = argument(0, SeccompCmpOp::Ne, 0)?;
    let names_a_process = SeccompRule::new(vec![is_not_caller])?;
    calls.insert(libc::SYS_prlimit64, vec![names_a_process]);
    // Only this kind of pair can send to a socket outside.
    let datagram = libc::SOCK_DGRAM as u64;
    let is_for_datagrams = argument(1, SeccompCmpOp::MaskedEq(datagram), datagram)?;
    calls.insert(libc::SYS_socketpair, vec![SeccompRule::new(vec![is_for_datagrams])?]);

    // A process that was not under the run's first would not be counted.
    let sibling = libc::CLONE_PARENT as u64;
    let starts_a_sibling = argument(0, SeccompCmpOp::MaskedEq(sibling), sibling)?;
    calls.insert(libc::SYS_clone, vec![SeccompRule::new(vec![starts_a_sibling])?]);
    let lets_orphans_go = argument(0, SeccompCmpOp::Eq, libc::PR_SET_CHILD_SUBREAPER as u64)?;
    calls.insert(libc::SYS_prctl, vec![SeccompRule::new(vec![lets_orphans_go])?]);

    for &(call, flags) in OPENING {
        calls.insert(call, opens_that_do_more_than_read(flags)?);
    }
    // `ftruncate` needs a file that is open for writing, which Landlock has always governed.
    if (version::FIRST..WITH_TRUNCATION).contains(&landlock) {
        calls.insert(libc::SYS_truncate, Vec::new());
    }
    if landlock < version::WITH_SIGNALS {
        for call in SIGNALLING {
            calls.insert(call, vec![SeccompRule::new(vec![is_for_another.clone()])?]);
        }
        calls.insert(libc::SYS_pidfd_send_signal, Vec::new());
        calls.insert(libc::SYS_fcntl, requests(FCNTL_SETS_OWNER)?);
        calls.insert(libc::SYS_ioctl, requests(IOCTL_SETS_OWNER)?);
    }
    Ok(calls)
}

/// Makes the rules for an `open` that could change a file without asking Landlock to write it.
///
/// One kind empties a file as it opens it for reading. The other asks to neither read nor write.
fn opens_that_do_more_than_read(flags: u8) -> Result<Vec<SeccompRule>, Error> {
    let mode = (libc::O_WRONLY | libc::O_RDWR) as u64;
    let empties = libc::O_TRUNC as u64;
    let reads_and_empties = argument(flags, SeccompCmpOp::MaskedEq(mode | empties), empties)?;
    let asks_for_nothing = argument(flags, SeccompCmpOp::MaskedEq(mode), mode)?;
    Ok(vec![SeccompRule::new(vec![reads_and_empties])?, SeccompRule::new(vec![asks_for_nothing])?])
}

/// Lists calls that match whatever their arguments.
fn always(numbers: &[c_long]) -> Calls {
    numbers.iter().map(|&number| (number, Vec::new())).collect()
}

/// Makes a rule for each of these values of a call's second argument.
fn requests(values: [u64; 2]) -> Result<Vec<SeccompRule>, Error> {
    let mut rules = Vec::new();
    for value in values {
        rules.push(SeccompRule::new(vec![argument(1, SeccompCmpOp::Eq, value)?])?);
    }
    Ok(rules)
}

/// Compares the argument at `index`, which is a C `int`, with `value`.
fn argument(index: u8, comparison: SeccompCmpOp, value: u64) -> Result<SeccompCondition, Error> {
    Ok(SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value)?)
}

/// Makes `calls` do nothing but return `error`, where 0 is success.
fn skip_calls(mut calls: Calls, error: i32) -> Result<(), Error> {
    for (number, rules) in calls.clone() {
        calls.insert(number | X32_BIT, rules);
    }
    let action = SeccompAction::Errno(error.cast_unsigned());
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, action, ARCH.try_into()?)?;
    apply_filter(&BpfProgram::try_from(filter)?)
}
