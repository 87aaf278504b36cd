//! The manual's script for Gradescope, on a system that has no Landlock.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::{fs, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, apply_filter};
use serde_json::Value;

use super::user::User;
use crate::support::{Ended, finish};
use crate::tools::skip;

const LAB: &str = "+++\nreference = 'solution.py'\nwith = ['factor.txt']\n+++\n# Scale\n\n\
    ## Hidden\n\n```run hidden\nNumber: «31414»\n{62828}\n```\n\n\
    ## Called\n\n```run hidden main=driver.py\n{SECRET}\n```\n\n\
    ## Shown\n\n```run\nNumber: «4»\n{8}\n```\n";
const SOLUTION: &str = "print(int(input('Number: ')) * int(open('factor.txt').read()))  # SECRET";

/// Makes the folders that Gradescope has, unless this is not root.
fn autograder() -> Option<User> {
    if !rustix::process::geteuid().is_root() {
        skip("only root can work as another user");
        return None;
    }
    let user = User::for_testing("py")?;
    for (name, text) in [
        ("source/lab.md", LAB),
        ("source/solution.py", SOLUTION),
        ("source/factor.txt", "2"),
        ("source/driver.py", "print('SECRET')"),
        ("results/.keep", ""),
    ] {
        user.desk.write(&format!("autograder/{name}"), text);
    }
    Some(user)
}

/// Runs the shell's `script` as root on the desk, with Landlock's first call taken away.
fn run_without_landlock(user: &User, script: &str) -> Ended {
    const LANDLOCK_CREATE_RULESET: i64 = 444;
    const NO_SUCH_CALL: SeccompAction = SeccompAction::Errno(38);
    let calls = BTreeMap::from([(LANDLOCK_CREATE_RULESET, Vec::new())]);
    let filter =
        SeccompFilter::new(calls, SeccompAction::Allow, NO_SUCH_CALL, ARCH.try_into().unwrap());
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    // The filter stays with the thread, and with all that it starts.
    thread::scope(|scope| {
        let thread = scope.spawn(|| {
            apply_filter(&filter).unwrap();
            finish(user.desk.command_for("bash", "-c").arg(script))
        });
        thread.join().unwrap()
    })
}

/// Hands `program` in, runs the manual's grading script, and gives the results.
fn grade(user: &User, program: &str) -> Value {
    let page = include_str!("../../../../docs/instructors/gradescope.md");
    let script = page.split("```").find(|block| block.contains("cd /autograder")).unwrap();
    let script = script
        .trim_start_matches("sh")
        .replace("/autograder", "autograder")
        .replace("/usr/local/bin/lab-check", &format!("{:?} check", user.in_home("labs")))
        .replace("--user checker", "--user nobody");
    user.desk.write("autograder/submission/scale.py", program);
    let ended = run_without_landlock(user, &script);
    assert_eq!((ended.status, ended.stderr.as_str()), (Some(0), ""));
    user.desk.check_nothing_is_left();
    serde_json::from_str(&user.desk.read("autograder/results/results.json")).unwrap()
}

#[test]
fn the_reference_gets_full_marks() {
    let Some(user) = autograder() else { return };
    let results = grade(&user, SOLUTION);
    let scores: Vec<_> =
        results["tests"].as_array().unwrap().iter().map(|it| &it["score"]).collect();
    assert_eq!(scores, [1, 1, 1], "{results:#}");
}

#[test]
fn the_lab_its_hidden_runs_and_the_results_are_out_of_reach() {
    let Some(user) = autograder() else { return };
    let program = format!(
        "import glob, os\n\
         def attempt(name, action):\n    \
             try: print(name, 'worked', action())\n    \
             except PermissionError: print(name, 'denied')\n\
         top = {:?}\n\
         attempt('lab', lambda: open(top + '/source/lab.md').read())\n\
         attempt('reference', lambda: open(top + '/source/solution.py').read())\n\
         attempt('results', lambda: open(top + '/results/results.json', 'w'))\n\
         attempt('output', lambda: open(f'/proc/{{os.getppid()}}/fd/1', 'w'))\n\
         attempt('memory', lambda: open(f'/proc/{{os.getppid()}}/mem'))\n\
         attempt('signal', lambda: os.kill(os.getppid(), 0))\n\
         print([open(it).read() for it in glob.glob({:?} + '/**/driver.py', recursive=True)])\n\
         number = input('Number: ')\n\
         with open({:?}, 'a') as log: print(number, file=log)\n\
         print('seen', open(log.name).read().split())",
        user.desk.path("autograder"),
        user.desk.temporary.path(),
        user.desk.path("log"),
    );
    let results = grade(&user, &program).to_string();
    for name in ["lab", "reference", "results", "output", "memory", "signal"] {
        assert!(results.contains(&format!("{name} denied")), "{name}: {results}");
    }
    // The hidden run did leave its input behind, but no run that is shown came after it.
    assert!(user.desk.read("log").contains("31414") && results.contains("seen"), "{results}");
    assert!(!results.contains("31414") && !results.contains("SECRET"), "{results}");
}

#[test]
fn a_lab_that_the_user_could_read_is_refused_and_so_is_a_class() {
    let Some(user) = autograder() else { return };
    let check = format!("{:?} check autograder/source", user.in_home("labs"));
    for (arguments, cause) in [
        ("course --user nobody", "can read \"autograder/source/lab.md\""),
        ("course --user root", "not an ordinary user"),
        ("course --user no-such-user", "there is no such user"),
        ("course course --user nobody", "takes one submission"),
        ("--each course", "add --unconfined"),
    ] {
        run_without_landlock(&user, &format!("{check} {arguments}")).expect_error(2, cause);
    }
    fs::remove_dir_all(user.desk.path("autograder")).unwrap();
    finish(&mut user.command("course course --user nobody")).expect_error(2, "only root");
}
