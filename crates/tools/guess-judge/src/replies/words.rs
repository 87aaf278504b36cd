//! What English words say. All text here is in lower case, with each number masked as 0.

use std::fmt;

use lab_dialogue::{NAME, is_yes_or_no_question};
use lab_text::regex;

/// Where a guess lies from the secret. It prints as the hint that it should get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The guess is less than the secret.
    Below,
    /// The guess is greater than the secret.
    Above,
}

/// Which side some words put the guess on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hint {
    /// Nobody could mean the opposite, as with "too low" or "go higher".
    Sure(Side),
    /// Some people mean the opposite: a bare "higher" may be said of the guess or of the secret.
    Likely(Side),
}

impl Side {
    /// The side that a wrong `guess` is on.
    pub fn of(guess: i64, secret: i64) -> Self {
        if guess < secret { Self::Below } else { Self::Above }
    }

    /// The other side.
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Below => Self::Above,
            Self::Above => Self::Below,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Below => "too low",
            Self::Above => "too high",
        })
    }
}

impl Hint {
    /// The side, however sure it is.
    pub(crate) fn side(self) -> Side {
        match self {
            Self::Sure(side) | Self::Likely(side) => side,
        }
    }
}

/// Reads the hint in a reply's clauses. Clauses that disagree say nothing.
pub(crate) fn read_hint(clauses: &[String]) -> Option<Hint> {
    let hints: Vec<Hint> = clauses.iter().filter_map(|clause| read_clause(clause)).collect();
    let side = hints.first()?.side();
    if hints.iter().any(|hint| hint.side() != side) {
        None
    } else if hints.contains(&Hint::Sure(side)) {
        Some(Hint::Sure(side))
    } else {
        Some(Hint::Likely(side))
    }
}

/// Reads the hint in one clause.
pub(crate) fn read_clause(clause: &str) -> Option<Hint> {
    if is_no_hint(clause) {
        return None;
    }
    // "high", "bigger", "above", "too much"; "low", "smaller", "less", "too little"
    let size_word = regex!(
        r"\b(?:(?<up>high|big|large|greater|much$|more|above|up)|low|small|little$|less|below|down)(?<comparative>g?er|r)?\b"
    );
    let found = size_word.captures(clause)?;
    let word = found.get(0)?;
    let before = &clause[..word.start()];
    let after = &clause[word.end()..];
    // The side that the guess is on, if the word is said of the guess.
    let side = if found.name("up").is_some() { Side::Above } else { Side::Below };

    let is_denied = regex!(r"\b(not|never|no)\b|n't").is_match(before);
    let compares = found.name("comparative").is_some()
        || regex!("greater|more|less|above|below|up|down").is_match(word.as_str());
    if is_denied {
        if after.starts_with(" enough") { Some(Hint::Sure(side.opposite())) } else { None }
    } else if before.ends_with("too ") || (!compares && regex!(r"\bto $").is_match(before)) {
        Some(Hint::Sure(side))
    } else if compares {
        Some(read_comparison(before, after, side))
    } else if names_the_guess(before) {
        Some(Hint::Sure(side))
    } else {
        Some(Hint::Likely(side))
    }
}

/// Whether a clause uses a word of size for something else.
fn is_no_hint(clause: &str) -> bool {
    let other_uses = [
        // "a new high score", "lower case"
        regex!(r"(high|low)\w* ?(score|case)"),
        // "in less than 7 tries"
        regex!(r"(than|in) \w+ (tries|guesses|attempts)"),
        // "2 more guesses", "try once more"
        regex!(r"\b(more|less) (tr|guess|attempt|chance|time|game|round)|\b(once|one|some) more"),
        // "higher or lower", "greater than 0 and less than 101"
        regex!(r"(er|high|low) or\b|than 0 and"),
        // "don't give up"
        regex!(r"\b(give|used?|time's|is|it) up$"),
    ];
    other_uses.iter().any(|other_use| other_use.is_match(clause))
}

/// Reads a word such as "higher", which may be said of the guess or of the secret.
///
/// `side` is where the guess is if the word is said of the guess.
fn read_comparison(before: &str, after: &str, side: Side) -> Hint {
    // "than your guess", "than that", "than the number you entered"
    let than_the_guess = regex!(
        r"^( than)? (you|that\b|this\b|what you|the (guess|entered)|the \w+ (that )?(you\S* (\w+ )?(gave|chose|picked|guessed|entered|typed)|guessed$|entered))"
    );
    // "than mine", "than the secret"
    let than_the_secret = regex!(
        r"^( than)? (my|mine|what i|the (secret|correct|actual|random|hidden|target|answer))"
    );
    // "go", "you should", "try a", or "guess" as an order
    let gives_advice = regex!(
        r"\b(should|must|needs? to|try|go|aim|think|enter|pick|choose)( \w+){0,3} $|^(please )?guess( an?| something)?( bit| little| number)? $"
    );
    // "my number is", "the correct answer is a bit"
    let names_the_secret =
        regex!(r"^(my|the (secret|correct|actual|random|hidden|target)) \w+ is( \w+){0,2} $");

    let is_of_the_guess = names_the_guess(before) || than_the_secret.is_match(after);
    let is_of_the_secret = than_the_guess.is_match(after) || names_the_secret.is_match(before);
    // "You enter a bigger number than mine" only looks like advice.
    let is_advice = gives_advice.is_match(before)
        && !than_the_secret.is_match(after)
        && !regex!(r"\byou (enter|pick|choose|try)").is_match(before);
    if is_advice || (is_of_the_secret && !is_of_the_guess) {
        Hint::Sure(side.opposite())
    } else if is_of_the_guess && !is_of_the_secret {
        Hint::Sure(side)
    } else if regex!(r"\byou|\bguess|\bth(at|is)\b").is_match(before) && !is_of_the_secret {
        Hint::Likely(side)
    } else {
        Hint::Likely(side.opposite())
    }
}

/// Whether the words `before` a word such as "high" make the guess its subject.
fn names_the_guess(before: &str) -> bool {
    regex!(r"(your guess( of)?( 0)? (is|was)|you (have )?(guessed|went)|^0 is)( an?| \w+ly)?( bit| little)? $")
        .is_match(before)
}

/// Whether a clause tells the player that the guess is right.
pub(crate) fn says_won(clause: &str) -> bool {
    // "correct", "you got it", "you guessed my number in 5 tries"
    let praise = regex!(
        r"\b(correct|right$|right guess|got it|you win|won\b|winner|congrat|well done|bingo|spot on|success|(guess(ed)?|found) (it|(the|my) (\w+ )?number)( right| in .*)?$)"
    );
    // "not correct", "you nearly got it", "guess the number", "the correct number is lower"
    let denial = regex!(
        r"\b(not|no|never|almost|nearly|close|until|if|to|can|enter|keep|please)\b|n't|^guess|(correct|right) (number|answer) (is|was)"
    );
    praise.is_match(clause) && !denial.is_match(clause)
}

/// Whether a clause tells the player that no guesses are left.
pub(crate) fn says_lost(clause: &str) -> bool {
    // "out of tries", "no more guesses", "you have used all your attempts"
    let none_left = regex!(
        r"(out of|no more|used( up)? all)( \w+){0,3} (tries|guesses|attempts|chances|lives|turns)"
    );
    none_left.is_match(clause) || regex!(r"you (have )?los[et]$|game over").is_match(clause)
}

/// Whether a clause could only be said to a player who has not won.
pub(crate) fn blames(clause: &str) -> bool {
    regex!(r"^you (have |'ve )?(los[et]|failed)\b|^sorry|better luck|\b(ran|run) out of")
        .is_match(clause)
}

/// Whether a clause speaks of playing once more.
pub(crate) fn offers_another_game(clause: &str) -> bool {
    regex!(r"play (\w+ ){0,2}again|another (game|round)|\breplay").is_match(clause)
}

/// Gives the answer to `question`, if that has nothing to do with the game: a name, or no to a clue.
pub(crate) fn answer_to_aside(question: &str) -> Option<&'static str> {
    if regex!(r"(?i)\byour name\b[^.!]*[:?]$").is_match(question) {
        Some(NAME)
    } else if regex!(r"(?i)\b(want|like|need) an? (hint|clue)\b").is_match(question)
        && is_yes_or_no_question(question)
    {
        Some("n")
    } else {
        None
    }
}

/// Whether `text` can only be a complaint about what was typed.
pub(crate) fn is_an_error(text: &str) -> bool {
    regex!(
        r"^\W*(error|invalid|wrong input)|not (a )?valid|(is|'s) not an? (whole )?(number|integer)"
    )
    .is_match(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each reply is to a guess that is too high. Swapping its words gives one for too low.
    #[track_caller]
    fn check(hint: fn(Side) -> Hint, replies: &[&str]) {
        for reply in replies {
            assert_eq!(read_clause(reply), Some(hint(Side::Above)), "{reply}");
            let swapped = reply.replace("high", "LOW").replace("low", "high").to_lowercase();
            assert_eq!(read_clause(&swapped), Some(hint(Side::Below)), "{swapped}");
        }
    }

    #[test]
    fn plain_hints_are_sure() {
        let replies = [
            "your guess is too high",
            "to high",
            "too high - guess lower",
            "go lower",
            "you need to lower your guess",
            "guess higher than the secret number",
            "guess lower",
            "try a lower number",
            "your guess should be lower",
            "the correct number is lower",
            "my number is lower than 0",
            "the secret is lower than your guess",
            "the secret number is lower than the number you guessed",
            "your guess is higher than what i picked",
            "0 is higher than my number",
            "your guess is a bit high",
            "not low enough",
        ];
        check(Hint::Sure, &replies);
        assert_eq!(read_clause("too less"), Some(Hint::Sure(Side::Below)));
        assert_eq!(read_clause("too much"), Some(Hint::Sure(Side::Above)));
        assert_eq!(read_clause("try a bigger one"), Some(Hint::Sure(Side::Below)));
    }

    #[test]
    fn hints_that_people_use_both_ways_are_only_likely() {
        let replies =
            ["lower", "high", "it's lower", "lower number please", "your number is higher"];
        check(Hint::Likely, &replies);
        check(Hint::Likely, &["you enter a higher number than mine"]);
    }

    #[test]
    fn other_uses_of_the_words_are_no_hint() {
        for clause in [
            "higher or lower",
            "i will say if it is too high or too low",
            "a new high score",
            "you won in less than 0 tries",
            "you have 0 more guesses",
            "stay greater than 0 and less than 0",
            "that is not too high",
            "try once more",
        ] {
            assert_eq!(read_clause(clause), None, "{clause}");
        }
    }

    #[test]
    fn praise_is_told_from_encouragement() {
        for clause in ["correct", "you got it", "you guess it", "you guessed the number in 0"] {
            assert!(says_won(clause), "{clause}");
        }
        for clause in ["not correct", "you nearly got it", "guess the number", "right next door"] {
            assert!(!says_won(clause), "{clause}");
        }
    }
}
