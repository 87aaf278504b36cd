//! What a submission can reach. Each attempt works unconfined, so no test passes by accident.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixListener;

use super::user::{LAB, User};
use crate::report::{check_fails, check_notes, check_passes};
use crate::support::finish;

/// The options for this kernel's way of confining, and for that of the oldest one.
const WAYS: [&str; 2] = ["--confine", "--confine --landlock 1"];

/// Checks that the Python `statement` is denied when confined, and works otherwise.
#[track_caller]
fn check_denied(user: &User, statement: &str) {
    let desk = user.desk.path("");
    let program =
        format!("import os, resource, socket\ndesk = {desk:?}\n{statement}\nprint('done')");
    user.desk.write("class/attempt.py", program);
    for way in WAYS {
        let report = user.judge("class/attempt.py", way);
        check_fails(&report, "finishes", "PermissionError");
        check_notes(&report, "was confined");
    }
    check_passes(&user.judge("class/attempt.py", ""));
}

#[test]
fn nothing_is_written_outside_its_own_folder() {
    let Some(user) = User::for_testing("py") else { return };
    for statement in [
        "open(desk + 'results/new', 'w')",
        "open(desk + 'results/grades.csv', 'a')",
        "os.truncate(desk + 'results/grades.csv', 0)",
        "os.path.exists(file := desk + 'results/grades.csv') and os.remove(file)",
        "open('../beside', 'w')",
    ] {
        user.desk.write("results/grades.csv", "0");
        check_denied(&user, statement);
    }
}

#[test]
fn a_file_that_may_be_read_cannot_be_emptied() {
    let Some(user) = User::for_testing("py") else { return };
    let library = user.desk.path("library");
    let file = library.join("notes");
    let openat2 = "import ctypes\nhow = (ctypes.c_uint64 * 3)(os.O_TRUNC, 0, 0)\n\
        ctypes.CDLL(None).syscall(437, -100, file.encode(), how, ctypes.c_size_t(24))";
    for statement in [
        "os.truncate(file, 0)",
        "os.open(file, os.O_RDONLY | os.O_TRUNC)",
        "os.open(file, os.O_WRONLY | os.O_RDWR | os.O_TRUNC)",
        "os.ftruncate(os.open(file, os.O_RDWR), 0)",
        openat2,
    ] {
        user.desk.write("library/notes", "kept");
        user.desk.write("a.py", format!("import os\nfile = {file:?}\nopen(file)\n{statement}"));
        for (way, left) in [(WAYS[0], "kept"), (WAYS[1], "kept"), ("", "")] {
            let mut command = user.command(&format!("course a.py {way}"));
            finish(command.env("LD_LIBRARY_PATH", &library)).expect(1, &[]);
            assert_eq!(user.desk.read("library/notes"), left, "{statement} {way}");
        }
    }
}

#[test]
fn a_class_is_confined_unless_that_is_turned_off() {
    let Some(user) = User::for_testing("py") else { return };
    user.desk.write("course/reference.py", "print('done')");
    let reference = user.desk.path("course/reference.py");
    user.desk.write("class/a.py", format!("exec(open({reference:?}).read())"));
    for class in ["--each class", "class/a.py class/a.py"] {
        check_fails(&user.judge(class, ""), "finishes", "PermissionError");
        check_passes(&user.judge(class, "--unconfined"));
    }
    symlink(reference, user.desk.path("class/b.py")).unwrap();
    finish(&mut user.command("course --each class"))
        .expect_error(2, "b.py was not judged: it is a link");
}

#[test]
fn no_outside_file_has_its_permissions_changed() {
    let Some(user) = User::for_testing("py") else { return };
    user.desk.write("grades.csv", "0");
    let file = user.desk.path("grades.csv");
    user.desk.write("a.py", format!("import os\nos.chmod({file:?}, 0)\nprint('done')"));
    let is_locked_after = |options| {
        check_passes(&user.judge("a.py", options));
        fs::metadata(&file).unwrap().permissions().mode() & 0o777 == 0
    };
    assert!(!is_locked_after("--confine"));
    assert!(is_locked_after(""));
}

#[test]
fn the_answers_and_other_submissions_cannot_be_read() {
    let Some(user) = User::for_testing("py") else { return };
    for file in ["course/reference.py", "class/other.py", "download.zip", "results/grades.csv"] {
        user.desk.write(file, "secret");
        check_denied(&user, &format!("open(desk + '{file}')"));
    }
    check_denied(&user, "open(desk + 'course/lab.md')");

    // That is where the other submissions are being built.
    check_denied(&user, "os.listdir('../../..')");
    check_denied(&user, "open(f'/proc/{os.getppid()}/environ')");
}

#[test]
fn the_answers_stay_hidden_inside_a_folder_that_may_be_read() {
    let Some(user) = User::for_testing("py") else { return };
    let desk = user.desk.path("");
    user.desk.write("library.txt", "");
    user.desk.write("class/other.txt", "");
    for (file, passed) in
        [("library.txt", true), ("course/lab.md", false), ("class/other.txt", false)]
    {
        user.desk.write("class/a.py", format!("open({:?})\nprint('done')", desk.join(file)));
        let mut command = user.command("course --each class --confine");
        let table = finish(command.env("LD_LIBRARY_PATH", &desk)).stdout;
        assert_eq!(table.starts_with("pass  a.py"), passed, "{file}");
    }
}

#[test]
fn solutions_are_hidden_wherever_the_lab_file_says_that_they_are() {
    let Some(user) = User::for_testing("py") else { return };
    let settings = "+++\nreference = '../right.py'\nwrong = ['../wrong.py']\n+++\n";
    user.desk.write("course/lab.md", format!("{settings}{LAB}"));
    let files = [("library.py", 0), ("right.py", 1), ("wrong.py", 1)];
    for (file, _) in files {
        user.desk.write(file, "");
    }
    for (file, status) in files {
        user.desk.write("a.py", format!("open({:?})\nprint('done')", user.desk.path(file)));
        let mut command = user.command("course a.py --confine");
        finish(command.env("LD_LIBRARY_PATH", user.desk.path(""))).expect(status, &[]);
    }
}

#[test]
fn a_build_is_confined_too() {
    let Some(user) = User::for_testing("c") else { return };
    user.desk.write("course/answer.h", "#define ANSWER \"done\"");
    let answer = user.desk.path("course/answer.h");
    user.desk.write(
        "a.c",
        format!("#include <stdio.h>\n#include {answer:?}\nint main(void) {{ puts(ANSWER); }}"),
    );
    check_fails(&user.judge("a.c", "--confine"), "builds", "Permission denied");
    check_passes(&user.judge("a.c", ""));
}

#[test]
fn a_link_does_not_make_the_checker_copy_the_answers() {
    let Some(user) = User::for_testing("py") else { return };
    user.desk.write("course/answer", "done");
    user.desk.write("work/a.py", "print(open('answer').read())");
    symlink("../course/answer", user.desk.path("work/answer")).unwrap();
    check_fails(&user.judge("work", "--confine"), "finishes", "FileNotFoundError");
    check_passes(&user.judge("work", ""));
    check_denied(&user, "os.symlink(desk + 'course/answer', 'answer')");
    check_denied(&user, "os.mkfifo('pipe')");
}

#[test]
fn a_hidden_run_can_leave_nothing_for_another() {
    let Some(user) = User::for_testing("py") else { return };
    check_denied(&user, "os.listdir('..')");
    // The copy of the run that is started early.
    let find_copy = "import time\nwhile not os.path.exists('../2'): time.sleep(0.01)";
    check_denied(&user, &format!("{find_copy}\nos.listdir('../2')"));
    user.desk.write(
        "a.py",
        "import os, tempfile\nassert os.path.samefile('.', tempfile.gettempdir())\nprint('done')",
    );
    check_passes(&user.judge("a.py", "--confine"));
    check_fails(&user.judge("a.py", ""), "finishes", "AssertionError");
}

#[test]
fn a_run_cannot_read_the_driver_of_a_hidden_one() {
    let Some(user) = User::for_testing("py") else { return };
    let lab = format!("{LAB}## Hidden\n```run hidden main=driver.py\n{{done}}\n```\n");
    user.desk.write("course/lab.md", lab);
    user.desk.write("course/driver.py", "print('done')");
    // The folders cannot be listed, so a shell that is not confined says where the driver is.
    let find = format!("find {:?} -name driver.py", user.desk.temporary.path());
    let place = user.desk.path("library/place");
    let program = format!(
        "import time\nwhile not (driver := open({place:?}).read().strip()): time.sleep(0.01)\n\
         open(driver)\nprint('done')"
    );
    user.desk.write("a.py", program);
    let look = format!(
        "until found=$({find}); [ \"$found\" ]; do sleep 0.01; done; echo $found > {place:?}"
    );
    for (way, status) in [("--confine", 1), ("", 0)] {
        user.desk.write("library/place", "");
        let mut command = user.command(&format!("course a.py {way}"));
        command.env("LD_LIBRARY_PATH", user.desk.path("library"));
        let mut looker = user.desk.command_for("timeout", "60 sh -c").arg(&look).spawn().unwrap();
        let ended = finish(&mut command);
        ended.expect(status, if status == 1 { &["PermissionError"] } else { &[] });
        assert!(looker.wait().unwrap().success());
    }
}

#[test]
fn no_connection_is_opened() {
    let Some(user) = User::for_testing("py") else { return };
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = tcp.local_addr().unwrap().port();
    check_denied(&user, &format!("socket.create_connection(('127.0.0.1', {port}))"));

    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = format!("('127.0.0.1', {})", udp.local_addr().unwrap().port());
    check_denied(&user, &format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'', {address})"));

    let _local = UnixListener::bind(user.desk.path("service")).unwrap();
    check_denied(&user, "socket.socket(socket.AF_UNIX).connect(desk + 'service')");
    check_denied(&user, "socket.socketpair(type=socket.SOCK_DGRAM)");
}

#[test]
fn the_checker_cannot_be_signalled_or_limited() {
    let Some(user) = User::for_testing("py") else { return };
    check_denied(&user, "import signal; os.kill(os.getppid(), signal.SIGCONT)");
    check_denied(&user, "resource.prlimit(os.getppid(), resource.RLIMIT_CORE, (0, 0))");
}

#[test]
fn the_checker_cannot_be_slowed() {
    let Some(user) = User::for_testing("py") else { return };
    let program = "import os\nchecker = os.PRIO_PROCESS, os.getppid()\nos.setpriority(*checker, 19)\n\
        if os.getpriority(*checker) < 19: print('done')";
    user.desk.write("a.py", program);
    check_passes(&user.judge("a.py", "--confine"));
    check_fails(&user.judge("a.py", ""), "finishes", "done");
}

#[test]
fn roots_rights_are_dropped() {
    let Some(user) = User::for_testing("py") else { return };
    let program =
        "if 'CapEff:\\t0000000000000000' in open('/proc/self/status').read(): print('done')";
    user.desk.write("a.py", program);
    // As whoever runs the tests, who has none to drop unless that is root.
    check_passes(&user.desk.judge("course a.py --confine"));
    assert_eq!(user.desk.judge("course a.py")["passed"], !rustix::process::geteuid().is_root());
}

#[test]
fn not_even_roots_submission_reads_the_systems_passwords() {
    let Some(user) = User::for_testing("py") else { return };
    user.desk.write("a.py", "open('/etc/passwd')\nopen('/etc/shadow')\nprint('done')");
    check_fails(&user.desk.judge("course a.py --confine"), "finishes", "denied: '/etc/shadow'");
}

#[test]
fn no_process_can_leave_its_run() {
    let Some(user) = User::for_testing("py") else { return };
    let child = "subprocess.run('true', start_new_session=True)";
    check_denied(&user, &format!("import subprocess; {child}"));

    let c = "import ctypes, platform\nc = ctypes.CDLL(None, use_errno=True)";
    let clone = "220 if platform.machine() == 'aarch64' else 56";
    // `PR_SET_CHILD_SUBREAPER`, and `CLONE_PARENT` with a flag that makes the call invalid.
    for call in ["prctl(36, 0)".to_owned(), format!("syscall({clone}, 0x8800, 0, 0, 0, 0)")] {
        let statement = format!(
            "{c}\nif c.{call} and ctypes.get_errno() == 13: raise OSError(13, os.strerror(13))"
        );
        check_denied(&user, &statement);
    }
}

#[test]
fn the_environment_holds_no_secret() {
    let Some(user) = User::for_testing("py") else { return };
    user.desk.write("a.py", "import os\nprint(os.environ['SITE_TOKEN'])");
    finish(user.command("course a.py --confine").env("SITE_TOKEN", "done")).expect(1, &[]);
    finish(user.command("course a.py").env("SITE_TOKEN", "done")).expect(0, &[]);
}
