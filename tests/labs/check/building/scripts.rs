//! Python and JavaScript, with the packages that come along.

use super::support::{check_notes, check_prints};
use crate::support::{Desk, check_fails, lacks_tool_for};

#[test]
fn a_virtualenv_under_any_name_is_left_out() {
    if lacks_tool_for("py") {
        return;
    }
    let desk = Desk::new();
    desk.write("work/lab.py", "print('built', exit is not None)");
    desk.write("work/sandbox/pyvenv.cfg", "");
    desk.write("work/sandbox/bin/main.py", "");
    let submission = desk.judge(&["squares", "work"]);
    check_prints(&submission, "built True");
    check_notes(&submission, "part of a virtualenv");
}

#[test]
fn javascript_runs_with_its_modules_and_packages() {
    if lacks_tool_for("js") {
        return;
    }
    let desk = Desk::new();
    desk.write("work/lab.js", "import say from './say.cjs';\nsay();");
    desk.write("work/say.cjs", "module.exports = () => console.log(require('word'));");
    desk.write("work/node_modules/word/index.js", "module.exports = 'built';");
    check_prints(&desk.judge(&["squares", "work"]), "built");

    desk.write("bad.js", "let let;");
    check_fails(&desk.judge(&["squares", "bad.js"]), "builds", "says:\nbad.js:1");
}
