//! A whole game of Yahtzee for one player: thirteen turns, thirteen boxes and both bonuses.
//!
//! A further Yahtzee earns its bonus, but is no "joker": it must fit a box to score in it.

use std::error::Error;
use std::fmt;
use std::io::{BufRead, Write};

use dice_core::{Category, FullHouseRule, Generator, Roll};
use io_prompt::{Console, PromptError};

const REROLLS: u32 = 2;
const UPPER_BONUS: u32 = 35;
const NEEDED_FOR_UPPER_BONUS: u32 = 63;
const YAHTZEE_BONUS: u32 = 100;

/// One of the scorecard's boxes.
#[derive(Clone, Copy, PartialEq)]
enum ScoreBox {
    /// A box of the upper section, which adds up the dice that show this face.
    Face(u32),
    Category(Category),
    Chance,
}

impl ScoreBox {
    /// The points that `roll` earns in this box.
    fn score(self, roll: Roll) -> u32 {
        match self {
            Self::Face(face) => face * roll.count(face),
            Self::Category(category) => category.score(roll, FullHouseRule::default()),
            Self::Chance => roll.sum(),
        }
    }
}

impl fmt::Display for ScoreBox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Face(face) => f.pad(&format!("All the {face}s")),
            Self::Category(category) => category.fmt(f),
            Self::Chance => f.pad("Chance"),
        }
    }
}

/// The boxes that are still open, and the points so far.
#[derive(Default)]
struct Scorecard {
    open_boxes: Vec<ScoreBox>,
    upper_points: u32,
    lower_points: u32,
    has_scored_a_yahtzee: bool,
}

impl Scorecard {
    /// Makes a card with all thirteen boxes open.
    fn new() -> Self {
        let mut open_boxes = Vec::new();
        for face in 1..=6 {
            open_boxes.push(ScoreBox::Face(face));
        }
        for category in Category::ALL {
            open_boxes.push(ScoreBox::Category(category));
        }
        open_boxes.push(ScoreBox::Chance);
        Self { open_boxes, ..Self::default() }
    }

    /// Scores `roll` in the open box at `index`, and closes that box.
    fn fill(&mut self, index: usize, roll: Roll) {
        let score_box = self.open_boxes.remove(index);
        match score_box {
            ScoreBox::Face(_) => self.upper_points += score_box.score(roll),
            _ => self.lower_points += score_box.score(roll),
        }
        if roll.is_yahtzee() && self.has_scored_a_yahtzee {
            self.lower_points += YAHTZEE_BONUS;
        }
        if roll.is_yahtzee() && score_box == ScoreBox::Category(Category::FiveOfAKind) {
            self.has_scored_a_yahtzee = true;
        }
    }

    /// All the points so far, with the bonuses.
    fn total(&self) -> u32 {
        let bonus = if self.upper_points >= NEEDED_FOR_UPPER_BONUS { UPPER_BONUS } else { 0 };
        self.upper_points + bonus + self.lower_points
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    play(&mut Console::stdio(), &mut Generator::new())
}

/// Plays until every box is filled.
fn play(
    console: &mut Console<impl BufRead, impl Write>,
    generator: &mut Generator,
) -> Result<(), Box<dyn Error>> {
    let mut card = Scorecard::new();
    console.say("Type the faces to keep, such as 3 3 5, or \"all\". Enter alone keeps none.")?;
    while !card.open_boxes.is_empty() {
        let roll = throw_dice(console, generator)?;
        let index = choose_box(console, &card, roll)?;
        card.fill(index, roll);
        console.say(format!(
            "Your score is {}. The upper boxes have {} of the {NEEDED_FOR_UPPER_BONUS} for a bonus.",
            card.total(),
            card.upper_points
        ))?;
    }
    console.say("\nThe card is full. Thanks for playing!")?;
    Ok(())
}

/// Throws the dice for one turn, and returns the roll that the player ends with.
fn throw_dice(
    console: &mut Console<impl BufRead, impl Write>,
    generator: &mut Generator,
) -> Result<Roll, Box<dyn Error>> {
    let mut roll = Roll::random(generator);
    console.say(format!("\nYou throw {roll}."))?;
    for _ in 0..REROLLS {
        let keep = console.ask("Keep which? ", |answer| read_faces(answer, roll))?;
        if keep.len() == 5 {
            break;
        }
        roll = roll.reroll_keeping(&keep, generator)?;
        console.say(format!("You now have {roll}."))?;
    }
    Ok(roll)
}

/// Reads the faces that `answer` keeps of `roll`, or says what is wrong with it.
fn read_faces(answer: &str, roll: Roll) -> Result<Vec<u32>, String> {
    if answer.eq_ignore_ascii_case("all") {
        return Ok(roll.faces().to_vec());
    }
    let mut on_table = roll.faces().to_vec();
    let mut keep = Vec::new();
    for character in answer.replace([' ', ',', '-'], "").chars() {
        let Some(face) = character.to_digit(10) else {
            return Err("Type faces, such as 3 3 5, or \"all\".".to_owned());
        };
        let Some(die) = on_table.iter().position(|&shown| shown == face) else {
            return Err(format!("There is no {face} left to keep."));
        };
        on_table.remove(die);
        keep.push(face);
    }
    Ok(keep)
}

/// Shows what `roll` is worth in each open box, and returns the index of the one that is chosen.
fn choose_box(
    console: &mut Console<impl BufRead, impl Write>,
    card: &Scorecard,
    roll: Roll,
) -> Result<usize, PromptError> {
    let mut offers = Vec::new();
    for score_box in &card.open_boxes {
        offers.push(format!("{score_box:16}{:3}", score_box.score(roll)));
    }
    console.say("These boxes are open, and would earn:")?;
    console.ask_menu("Which number? ", offers)
}

#[test]
fn a_game_has_thirteen_turns_and_survives_bad_answers() {
    let first_turn = "5\nsix\n2 2 6\nall\n14\n2\n";
    let mut console = Console::scripted(first_turn.to_owned() + &"\n\n1\n".repeat(12));
    play(&mut console, &mut Generator::from_seed(7)).unwrap();

    // Seed 7 begins with 2-1-2-6-4, which has no 5.
    let transcript = console.transcript();
    assert!(transcript.contains("Keep which? 5\nThere is no 5 left"), "{transcript}");
    assert_eq!(transcript.matches("You throw").count(), 13);
    assert!(transcript.ends_with("Thanks for playing!\n"));
}

#[test]
fn both_bonuses_count() {
    let mut card = Scorecard::new();
    // Three of each face make exactly 63.
    for roll in ["11123", "22213", "33312", "44412", "55512", "66612"] {
        assert!(card.total() < 63);
        card.fill(0, roll.parse().unwrap());
    }
    assert_eq!(card.total(), 63 + 35);

    // These go to three of a kind, five of a kind, and four of a kind. Only the last gets a bonus.
    for index in [0, 1, 0] {
        card.fill(index, "22222".parse().unwrap());
    }
    assert_eq!(card.total(), 98 + 10 + 50 + 10 + 100);
}
