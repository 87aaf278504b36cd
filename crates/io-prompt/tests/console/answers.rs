//! What counts as an answer, and what ends a conversation.

use std::io::{self, BufReader, BufWriter, Read};

use io_prompt::{Console, PromptError, whole_number};

/// Checks the number, if any, that each line of `input` is read as.
#[track_caller]
fn check(input: &[u8], expected: &[Option<i128>]) {
    // One byte at a time, so that CRLF and the byte order mark straddle reads.
    let mut console = Console::new(BufReader::with_capacity(1, input), io::sink());
    let mut answers = Vec::new();
    while let Ok(answer) = console.read_line("") {
        answers.push(whole_number(&answer));
    }
    assert_eq!(answers, expected);
}

#[test]
fn every_line_ending_reads_alike() {
    for input in ["5\n6\n", "5\r\n6\r\n", "5\r6\r", "5\n6", "\u{feff}5\r\n6"] {
        check(input.as_bytes(), &[Some(5), Some(6)]);
    }
    check(b"5\r\n\r\n6\n\n", &[Some(5), None, Some(6), None]);
}

#[test]
fn white_space_around_an_answer_is_ignored() {
    check(" 5 \n\t5\t\n\u{a0}5\u{a0}\n".as_bytes(), &[Some(5); 3]);
}

#[test]
fn signs_and_leading_zeros_are_read() {
    check("+50\n050\n−16\n".as_bytes(), &[Some(50), Some(50), Some(-16)]);
}

#[test]
fn a_huge_number_is_still_a_whole_number() {
    let nines = "9".repeat(60);
    check(
        format!("9223372036854775808\n{nines}\n-{nines}\n{nines}x\n").as_bytes(),
        &[Some(1 << 63), Some(i128::MAX), Some(i128::MIN), None],
    );
}

#[test]
fn other_text_is_not_a_whole_number() {
    check(b"\n5 0\n50.0\n5\xff\n-\n+-5\n--5\n", &[None; 7]);
}

#[test]
fn utf16_is_named() {
    for input in [b"\xff\xfe5\0\n\0", b"\xfe\xff\x005\0\n"] {
        let error = Console::scripted(input).read_line("").unwrap_err();
        assert!(matches!(error, PromptError::Utf16));
        assert!(error.to_string().contains("UTF-16"));
    }
    check(b"5\n\xff\xfe\n6\n", &[Some(5), None, Some(6)]);
}

#[test]
fn a_line_may_hold_64_kib_and_no_more() {
    check(format!("{}\r\n", "0".repeat(65_536)).as_bytes(), &[Some(0)]);
    let result = Console::scripted("0".repeat(65_537)).read_line("");
    assert!(matches!(result, Err(PromptError::LineTooLong)));
}

#[test]
fn an_endless_line_is_an_error() {
    let mut console = Console::new(BufReader::new(io::repeat(b'7')), io::sink());
    assert!(matches!(console.read_line(""), Err(PromptError::LineTooLong)));
}

#[test]
fn the_end_of_input_closes_the_prompts_line() {
    let mut console = Console::scripted("300\n");
    let result = console.ask_number::<u8>("Pick: ", 1..=9);
    assert!(matches!(result, Err(PromptError::EndOfInput)));
    assert_eq!(
        console.transcript(),
        "Pick: 300\nError: Please enter a whole number from 1 to 9.\nPick: \n"
    );
}

#[test]
fn an_echoed_answer_cannot_control_the_terminal() {
    let mut console = Console::scripted("\x1b[2Jé\n");
    assert_eq!(console.read_line("> ").unwrap(), "\x1b[2Jé");
    assert_eq!(console.transcript(), "> \\u{1b}[2Jé\n");
}

#[test]
fn the_prompt_is_flushed_before_the_read() {
    let (screen, writer) = io::pipe().unwrap();
    let mut writer = BufWriter::new(writer);
    let mut console = Console::new(&b"x\n"[..], &mut writer);
    console.read_line("Ready? ").unwrap();
    assert!(writer.buffer().is_empty());
    assert_eq!(io::read_to_string(screen.take(7)).unwrap(), "Ready? ");
}

#[test]
fn a_failed_write_is_an_error() {
    let mut full = [0; 2];
    let result = Console::new(io::empty(), &mut full[..]).say("too much");
    assert!(matches!(result, Err(PromptError::Write(_))));
}

#[test]
fn main_prints_an_error_as_a_sentence() {
    fn program() -> Result<String, Box<dyn std::error::Error>> {
        Ok(Console::scripted("").read_line("Name? ")?)
    }
    let error = program().unwrap_err();
    assert_eq!(format!("{error:?}"), "the input ended before the question was answered");

    let error = PromptError::Write(io::Error::other("the disk is full"));
    assert_eq!(format!("{error:?}"), "could not write the output: the disk is full");
}

#[test]
fn an_integer_that_does_not_fit_is_asked_again() {
    let mut console = Console::scripted("ten\n9223372036854775808\n−9223372036854775808\n");
    assert_eq!(console.ask_integer("? ").unwrap(), i64::MIN);
    assert_eq!(
        console.transcript(),
        "? ten\nError: Please enter a whole number.\n\
         ? 9223372036854775808\nError: That number is too big.\n\
         ? −9223372036854775808\n"
    );
}
