//! What a reply to a guess means.

use lab_text::{last_line, mask_numbers, regex};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::checks) enum Reading {
    TooHigh,
    TooLow,
    Won,
    /// It says none of those.
    Nothing,
    /// It says several.
    Mixed,
}

impl Reading {
    pub(in crate::checks) fn is_hint(self) -> bool {
        matches!(self, Self::TooHigh | Self::TooLow)
    }
}

/// Knows what a program says before any guess, none of which is a reply.
pub(super) struct Reader {
    opening: Vec<String>,
    prompt: String,
}

impl Reader {
    pub(super) fn new(opening: &str) -> Self {
        let lines = opening.lines().map(|line| mask_numbers(line.trim()));
        Self { opening: lines.collect(), prompt: mask_numbers(last_line(opening)) }
    }

    /// `reply` without the prompt, any repeat of the introduction, or the report of a crash.
    pub(super) fn own_words(&self, reply: &str) -> String {
        let crash = ["Exception in thread", "Traceback (most", "thread '"]
            .iter()
            .find_map(|mark| reply.find(mark));
        let lines = reply[..crash.unwrap_or(reply.len())].lines().map(str::trim);
        let own = lines
            .filter(|line| !self.opening.contains(&mask_numbers(line)))
            .map(|line| self.before_prompt(line));
        own.collect::<Vec<_>>().join("\n")
    }

    /// A reply that does not end its line has the prompt stuck to it.
    fn before_prompt<'a>(&self, line: &'a str) -> &'a str {
        if !mask_numbers(line).ends_with(&self.prompt) {
            return line;
        }
        let mut starts =
            line.char_indices().rev().take(2 * self.prompt.len() + 40).map(|(start, _)| start);
        starts
            .find(|&start| mask_numbers(&line[start..]) == self.prompt)
            .map_or(line, |start| &line[..start])
    }
}

/// What a reply's own words mean.
pub(super) fn read(words: &str) -> Reading {
    let words = mask_numbers(words).to_lowercase().replace('’', "'");
    let clauses: Vec<&str> = words
        .split_inclusive(['.', '!', '?', ',', ';', ':', '\n'])
        .map(str::trim)
        .filter(|clause| !clause.is_empty())
        .collect();
    let mut readings: Vec<Reading> = Vec::new();
    for (index, clause) in clauses.iter().enumerate() {
        // "Enter a higher or lower number:" is a prompt. It may be the hint, but never a win.
        let is_prompt = index + 1 == clauses.len() && clause.ends_with([':', '?', '>']);
        let has_won = readings.first() == Some(&Reading::Won);
        let reading = match direction(clause) {
            _ if is_prompt && !readings.is_empty() => None,
            // "You won in less than 7 tries" gives no hint, but "Correct! Too low." does.
            Some(_) if has_won && !regex!("too (high|low)").is_match(clause) => None,
            None if !is_prompt && is_win(clause) => Some(Reading::Won),
            direction => direction,
        };
        readings.extend(reading.filter(|reading| !readings.contains(reading)));
    }
    let has_lost = regex!(r"sorry|\blos[et]\b|out of|wrong|incorrect|invalid|error|game over");
    // Such praise may come with a hint too, so it counts only alone.
    let applause = regex!(r"(good|great|nice) (job|work)|you did it|excellent|perfect");
    let is_over = offers_another_game(&words)
        || (applause.is_match(&words) && !regex!(r"again|\b(not|but|keep)\b|n't").is_match(&words));
    match readings[..] {
        [reading] => reading,
        [] if is_over && !has_lost.is_match(&words) => Reading::Won,
        [] => Reading::Nothing,
        _ => Reading::Mixed,
    }
}

pub(in crate::checks) fn offers_another_game(text: &str) -> bool {
    regex!(r"(?i)play again|another (game|round|go)|replay|\by(es)? ?(/|or) ?no?\b").is_match(text)
}

fn is_win(clause: &str) -> bool {
    let praise = regex!(
        r"\b(correct|right\b|got it|got the|get it in|you win|\bwon\b|winner|congrat|well done|bingo|nailed|spot on|success|hooray|that('s| is| was) (it|(the|my) (secret )?number\W*$)|(guessed|found) (it|the|my)|yes\W*$)"
    );
    let denial = regex!(
        r"\b(not|no|never|almost|nearly|close|until|if|to|enter|try to|keep)\b.*\b(correct|right|got|guessed|found|won|win)|n't|^guess the"
    );
    let idiom = regex!(r"(managed|able) to|\ball right|right (track|direction|way|path|lines)");
    let clause = idiom.replace_all(clause, "");
    praise.is_match(&clause) && !denial.is_match(&clause)
}

/// Which way `clause` says the guess was off, if it clearly says one.
fn direction(clause: &str) -> Option<Reading> {
    let word = regex!(
        r"\b(?:(high|big|large)|(low|small)|(higher|bigger|larger|greater|above|more than|go up)|(lower|smaller|less|below|go down))\b( ?score| ?case| than \w+ (?:tries|guesses|attempts))?"
    );
    let mut found = word.captures_iter(clause).filter(|found| found.get(5).is_none());
    let first = found.next()?;
    let is_up = |found: &regex_lite::Captures<'_>| found.get(1).or(found.get(3)).is_some();
    if found.any(|other| is_up(&other) != is_up(&first)) {
        // "Too high so go lower" agrees with itself. "Higher or lower" and "over 0 and under 101" say nothing.
        first.get(1).or(first.get(2)).filter(|_| !regex!(r"\b(or|and)\b").is_match(clause))?;
    }

    let (before, after) = clause.split_at(first.get(0)?.start());
    let compares_with_guess = regex!(
        r"than (you|that|this|what you|the (guess|entered)|the \w+ (that )?(you\S* (\w+ )?(gave|chose|picked)|(you\S* (\w+ )?)?(guessed|entered|typed)))"
    );
    let is_about_the_guess = if first.get(1).or(first.get(2)).is_some() {
        true
    } else if compares_with_guess.is_match(after) {
        false
    } else {
        let names_secret = regex!(r"than (the|my|mine)").is_match(after);
        let names_guess = regex!(
            r"your (guess|number|answer|input)|you (have )?(guessed|entered|typed|went|are)|you're|th(at|is) (guess|number) (is|was)|that('s| is| was)|guess (is|was)|^0 is"
        );
        let gives_advice = regex!(r"should|must|needs?|\btry\b|\bgo\b").is_match(before);
        names_secret || (names_guess.is_match(before) && !gives_advice)
    };
    let is_denied = regex!(r"(not|n't)( quite)? $").is_match(before);
    Some(if is_up(&first) ^ !is_about_the_guess ^ is_denied {
        Reading::TooHigh
    } else {
        Reading::TooLow
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(opening: &str, expected: Reading, replies: &[&str]) {
        for reply in replies {
            assert_eq!(read(&Reader::new(opening).own_words(reply)), expected, "{reply:?}");
        }
    }

    #[test]
    fn ways_to_say_too_high() {
        let replies = [
            "Your guess is too high. Try again.\n\nWhat is your guess? ",
            "Your guess is too high!\n",
            "TOO BIG",
            "Go lower",
            "Lower!",
            "Too high - guess lower",
            "Wrong, the correct number is smaller.",
            "My number is less than 50",
            "The secret is lower than your guess",
            "The secret number is lower than the number you guessed.",
            "Your guess is higher than what I picked",
            "That is higher than the number you need",
            "Too high, but you are on the right track.",
            "Good job, but too high.",
            "50 is greater than my number",
            "The number you entered is higher",
            "Your guess should be lower",
            "Not low enough",
            "Close! A bit high.\nEnter the correct number: ",
            "Too high, try again: ",
        ];
        check("What is your guess? ", Reading::TooHigh, &replies);
        let mirrored = replies.map(|reply| {
            let pairs = [
                ("high", "low"),
                ("BIG", "SMALL"),
                ("Lower", "Higher"),
                ("smaller", "larger"),
                ("less", "more"),
                ("greater", "less"),
            ];
            let reply =
                pairs.iter().fold(reply.replace("low", "\0"), |reply, (from, to)| match *from {
                    "greater" => reply.replace(from, "smaller"),
                    _ => reply.replace(from, to),
                });
            reply.replace('\0', "high")
        });
        check("What is your guess? ", Reading::TooLow, &mirrored.each_ref().map(String::as_str));
    }

    #[test]
    fn ways_to_say_won() {
        let replies = [
            "CORRECT! You guessed it in 3 tries!!\n\nWould you like to play again? ",
            "YOU GOT IT!\n",
            "That's right, a new high score!",
            "You won in less than 7 tries",
            "Congratulations, this is the correct number.",
            "You managed to guess the correct number!",
            "Good job! That is the number.",
            "Great work!",
            "Ka-ching! 4 goes. Another round? ",
        ];
        check("Guess: ", Reading::Won, &replies);
    }

    #[test]
    fn a_prompt_is_never_a_reply() {
        let opening = "I say too high or correct.\nGuess 1, too high is fine (1-100): ";
        check(opening, Reading::Nothing, &[opening, "\nGuess 2, too high is fine (1-49): "]);
        check(opening, Reading::TooLow, &["Too lowGuess 12, too high is fine (51-100): "]);
    }

    #[test]
    fn nothing_is_guessed_at() {
        let replies = [
            "Error: Please enter a whole number.\n",
            "Not correct.",
            "Brrr, cold.",
            "Please enter a value greater than 0 and less than 101.",
            "Higher or lower? ",
            "Sorry, you lose. Play again? ",
            "Traceback (most recent call last):\n    print('too high')",
        ];
        check("Guess: ", Reading::Nothing, &replies);
        check(
            "Guess: ",
            Reading::Mixed,
            &["Too high.\nToo low.", "Too low.\nCorrect!", "Correct!\nToo low."],
        );
    }
}
