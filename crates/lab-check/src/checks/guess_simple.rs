use super::guessing::{Player, offers_another_game};
use super::{Findings, Handout};
use crate::conversation::{State, Subject};
use lab_dialogue::CheckId;

pub(super) const HANDOUT: Handout = Handout {
    name: "guess-simple",
    file_names: &["Guess", "GuessSimple"],
    checks: &[
        (CheckId::new("hints"), "says too high, too low or correct, truthfully"),
        (CheckId::new("range"), "picks secrets from -50 to 50"),
        (CheckId::new("random"), "picks a new secret on each run"),
        (CheckId::new("quit"), "ends after the right guess"),
    ],
    messages: &[
        (CheckId::new("hints"), "Enter your guess:"),
        (CheckId::new("hints"), "Your guess is too high!"),
        (CheckId::new("hints"), "Your guess is too low!"),
        (CheckId::new("hints"), "YOU GOT IT!"),
    ],
    by_eye: "the function guess(user_guess, correct_num), and what it returns",
    judge: |subject, _| crate::conversation::judge(subject, judge),
};

fn judge<'a>(subject: &'a Subject<'a>, findings: &mut Findings) {
    let mut player = Player::new(subject, -50..=50);
    let quit = player.win_first_game().map(|(mut table, _)| {
        let conversation = &mut table.conversation;
        if offers_another_game(&conversation.reply.text) {
            conversation.send("n");
        }
        conversation.press_enter_if_asked();
        match conversation.reply.state {
            State::Ended => Ok(()),
            _ => Err(conversation.unexpected("end once the guess is right")),
        }
    });
    let sample = player.sample_launches();
    if player.judge_secrets(&sample, findings)
        && let Some(quit) = quit
    {
        findings.record("quit", quit);
    }
}
