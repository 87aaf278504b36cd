//! On a terminal, each verdict shows as it is reached. Each test waits for text, and measures no time.

use std::io::Read;

use pty_process::blocking::{self, Command, Pty};

use crate::desk::Desk;
use crate::support::send;

/// Reads what is drawn on `terminal`, up to and with `text`.
#[track_caller]
fn read_up_to(terminal: &mut Pty, text: &str) -> String {
    let mut drawn = String::new();
    let mut buffer = [0; 4096];
    while !drawn.contains(text) {
        let Ok(count @ 1..) = terminal.read(&mut buffer) else { panic!("no {text:?} in {drawn}") };
        drawn += &String::from_utf8_lossy(&buffer[..count]);
    }
    drawn
}

#[test]
fn a_failure_does_not_wait_for_a_later_run() {
    for (options, ending) in [("", "2 passed, 1 failed"), ("--watch", "Ctrl-C stops.")] {
        let Some(desk) = Desk::with_tool_for("py") else { return };
        let mut lab = String::new();
        for (name, number) in [("right", 2), ("wrong", 3), ("slow", 4)] {
            lab += &format!("# {name}\n```run\nNumber: «{number}»\n{{{number}0}}\n```\n");
        }
        desk.write("lab.md", lab);
        let signal = desk.path("go on");
        let program = format!(
            "import os\nn = int(input('Number: '))\n\
             while n == 4 and not os.path.exists({signal:?}): pass\nprint(10 * n * (n != 3))"
        );
        desk.write("main.py", program);

        let (mut terminal, device) = blocking::open().unwrap();
        terminal.resize(pty_process::Size::new(24, 80)).unwrap();
        let command = desk.command(&format!("check lab.md main.py --timeout 60 {options}"));
        let command = Command::from(command).env("TERM", "xterm").env("NO_COLOR", "1");
        let mut child = command.spawn(device).unwrap();
        let early = read_up_to(&mut terminal, "should say 30");
        assert!(early.contains("pass  right") && !early.contains("slow"), "{early}");

        desk.write("go on", "");
        assert!(read_up_to(&mut terminal, ending).contains("pass  slow"));
        if options == "--watch" {
            send("INT", &child);
        }
        child.wait().unwrap();
        desk.check_nothing_is_left();
    }
}
