//! Forks of one interpreter are kept apart, and held to the limits, as fresh runs are.

use super::user::User;
use crate::report::{check_fails, check_passes};

/// Writes a lab of four runs, each of which is told a word and must say `clean`. The third is hidden.
fn write_lab(user: &User) {
    let mut lab = String::new();
    for (word, kind) in [("one", ""), ("two", ""), ("secret", " hidden"), ("four", "")] {
        lab += &format!("# {word}\n```run{kind}\nWord: «{word}»\n{{clean}}\n```\n");
    }
    user.desk.write("course/lab.md", lab);
}

#[test]
fn a_run_finds_no_trace_of_a_hidden_one() {
    let Some(user) = User::for_testing("py") else { return };
    write_lab(&user);
    // A fresh run would excuse the trace, so it is the hidden run's input that passes here.
    let program = r#"
import fcntl, os, resource, struct, sys, termios
word = input("Word: ")
lock = struct.pack("hhqqi4x", fcntl.F_WRLCK, 0, 0, 0, 0)
if word == "secret":
    open("note", "w").write(word)
    fcntl.fcntl(0, 37, lock)
    fcntl.ioctl(0, termios.TIOCSWINSZ, b"secret..")
    try:
        resource.prlimit(os.getppid(), resource.RLIMIT_NOFILE, (777, 777))
    except OSError:
        pass
traces = [
    os.path.exists("note"),
    fcntl.fcntl(0, fcntl.F_GETLK, lock)[0] != fcntl.F_UNLCK,
    fcntl.ioctl(0, termios.TIOCGWINSZ, bytes(8)) == b"secret..",
    resource.getrlimit(resource.RLIMIT_NOFILE)[0] == 777,
]
print("clean" if word != "four" or any(traces) else "no trace")
"#;
    user.desk.write("a.py", program);
    check_fails(&user.judge("a.py", "--confine"), "four", "clean");

    // This shows that such a program has forks when confined, and that a fork's word is taken.
    user.desk.write("a.py", program.replace("any(traces)", "sys._getframe().f_back"));
    check_passes(&user.judge("a.py", "--confine"));
}

#[test]
fn a_process_that_a_fork_leaves_behind_ends_the_forks() {
    let Some(user) = User::for_testing("py") else { return };
    write_lab(&user);
    // The last run passes only in a fork, and the source does not show that a process is started.
    let program = "import os, sys, select\nword = input('Word: ')\n\
        if word == 'secret' and getattr(os, 'fork')() == 0: select.select([], [], [])\n\
        print('clean' if word != 'four' or sys._getframe().f_back else 'fresh')";
    user.desk.write("a.py", program);
    check_fails(&user.judge("a.py", "--confine"), "four", "clean");
}

#[test]
fn a_run_cannot_change_the_interpreter_that_it_was_forked_from() {
    let Some(user) = User::for_testing("py") else { return };
    write_lab(&user);
    // Asked to attach to no process, an unfiltered `ptrace` says that there is none.
    let program = "library = __import__('ctypes')\ninput('Word: ')\n\
        library.CDLL(None, use_errno=True).ptrace(16, 0, 0, 0)\n\
        print('clean' if library.get_errno() == 13 else 'allowed')";
    user.desk.write("a.py", program);
    check_passes(&user.judge("a.py", "--confine"));
    assert_eq!(user.judge("a.py", "")["passed"], false);
}

#[test]
fn a_limit_that_only_a_later_run_passes_fails_that_run() {
    let Some(user) = User::for_testing("py") else { return };
    write_lab(&user);
    let large_file = "try: file = open('big', 'wb', 0); file.seek(100 << 20); file.write(b'ab')\n    \
        except OSError: pass";
    for (excess, cause) in [
        (large_file, "over 100 MiB"),
        ("memory = b'x' * (1200 << 20)\n    while True: pass", "over 1 GiB"),
    ] {
        let program = format!("if input('Word: ') == 'four':\n    {excess}\nprint('clean')");
        user.desk.write("a.py", program);
        check_fails(&user.judge("a.py", "--confine"), "four", cause);
    }
}
