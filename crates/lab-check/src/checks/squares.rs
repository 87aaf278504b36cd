use patterns::Squares;

use super::picture::{self, Picture};
use super::{Findings, Handout};
use crate::conversation::{Conversation, Failure, State, Subject};
use lab_dialogue::CheckId;

pub(super) const HANDOUT: Handout = Handout {
    name: "squares",
    file_names: &["Squares"],
    checks: &[
        (CheckId::new("draws"), "draws the squares"),
        (CheckId::new("bad-integer"), "asks again after something that is not an integer"),
        (CheckId::new("out-of-range"), "asks again after 0 or a size over 9"),
        (CheckId::new("negative"), "prints ERROR and ends after a negative size"),
    ],
    messages: &[(CheckId::new("draws"), "Size:"), (CheckId::new("negative"), "ERROR")],
    by_eye: "the use of nested loops, and style",
    judge: |subject, _| crate::conversation::judge(subject, judge),
};

fn judge<'a>(subject: &'a Subject<'a>, findings: &mut Findings) {
    let draws = [3, 1, 2, 6, 9].into_iter().try_for_each(|size| {
        let (mut conversation, _) = subject.open();
        let found = answer(&mut conversation, &size.to_string());
        picture::compare(
            &conversation,
            &found,
            &Squares::new(size).map(picture::rows).unwrap_or_default(),
        )
    });
    findings.record("draws", draws);

    // The program's own picture, right or wrong, shows that it took a 3.
    let own = answer(&mut subject.open().0, "3");
    if own.len() < 2 {
        return findings.stop_at("draws");
    }
    let rejects = |bad: &[&str]| {
        let mut conversation = after_rejecting(subject, bad)?;
        let found = answer(&mut conversation, "3");
        picture::compare(&conversation, &found, &own)
    };
    let junk = rejects(&["asd"]).and_then(|()| rejects(&["Bazooka!", "?!"]));
    let range =
        rejects(&["10"]).and_then(|()| rejects(&["0"])).and_then(|()| rejects(&["12", "0"]));

    // Each kind of bad answer works alone; now one after the other.
    let both = junk.is_ok() && range.is_ok();
    let mixed = |bad| if both { rejects(bad) } else { Ok(()) };
    let junk = findings.record("bad-integer", junk.and_then(|()| mixed(&["0", "asd"])));
    let range = findings.record("out-of-range", range.and_then(|()| mixed(&["asd", "10"])));

    let before: &[&str] = if junk && range { &["asd", "0"] } else { &[] };
    findings.record(
        "negative",
        gives_up(subject, &[], "-3").and_then(|()| gives_up(subject, before, "-1")),
    );
}

fn answer(conversation: &mut Conversation<'_>, size: &str) -> Picture {
    if !conversation.is_waiting() {
        return Picture::new();
    }
    picture::find(&conversation.send(size).text, |c| c.is_ascii_digit())
}

fn after_rejecting<'a>(
    subject: &'a Subject<'a>,
    bad: &[&str],
) -> Result<Conversation<'a>, Failure> {
    let (mut conversation, _) = subject.open();
    for bad in bad {
        if answer(&mut conversation, bad).len() > 1 {
            conversation.check_healthy()?;
            return Err(conversation.failure(format!(
                "The program drew a picture for «{bad}».\nIt should ask again."
            )));
        }
        conversation.check_waiting("ask for the size again")?;
    }
    Ok(conversation)
}

fn gives_up<'a>(subject: &'a Subject<'a>, bad: &[&str], negative: &str) -> Result<(), Failure> {
    let mut conversation = after_rejecting(subject, bad)?;
    let drawn = answer(&mut conversation, negative);
    let says_something = conversation.reply.text.contains(char::is_alphabetic);
    conversation.press_enter_if_asked();
    if conversation.reply.state != State::Ended {
        Err(conversation.unexpected("print ERROR and end"))
    } else if !says_something || drawn.len() > 1 {
        Err(conversation.failure(format!(
            "After «{negative}» the program should print ERROR, and draw nothing."
        )))
    } else {
        Ok(())
    }
}
