//! Whether a Rust function is declared as the handout's is, and what to pass to it.

use lab_code::rust::{Holds, Item, ItemKind, Type};
use lab_text::regex;

use crate::functions::function::Takes;

const DICE: usize = 5;

/// Why a function is not called. All but the first are faults.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Obstacle {
    Unfit,
    OtherResult,
    OtherTypes,
    Counts,
    TooMany,
    TooFew,
    Missing,
}

/// A function's declaration, with its aliases written out.
pub(crate) struct Signature<'a> {
    item: &'a Item,
    types: Vec<Type>,
    result: Type,
}

impl Obstacle {
    /// Gives the word by which a harness reports it.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Unfit => "unfit",
            Self::OtherResult => "other-result",
            Self::OtherTypes => "other-types",
            Self::Counts => "counts",
            Self::TooMany => "too-many",
            Self::TooFew => "too-few",
            Self::Missing => "missing",
        }
    }
}

impl<'a> Signature<'a> {
    /// Reads the function `item`, whose types may be aliases among `all` the items.
    pub(crate) fn new(item: &'a Item, all: &[Item]) -> Self {
        let types = item.parameters.iter().map(|(_, written)| without_aliases(written, all));
        Self { item, types: types.collect(), result: without_aliases(&item.result, all) }
    }

    /// Whether its parameter is named like how often each face came up, which has the dice's type.
    pub(crate) fn names_counts(&self) -> bool {
        let counts = regex!(r"count|freq|tall[yi]|occur|\bhist");
        self.item.parameters.iter().any(|(name, _)| counts.is_match(name))
    }

    /// Writes the arguments for a function that `takes` these values.
    pub(crate) fn arguments(&self, takes: Takes) -> Result<Vec<String>, Obstacle> {
        self.check_count(takes)?;
        self.check_result(takes)?;
        let mut arguments = Vec::new();
        for (position, written) in self.types.iter().enumerate() {
            arguments.push(format!("{}{}", written.prefix_to_pass(), self.value(takes, position)?));
        }
        if self.item.kind == ItemKind::Function { Ok(arguments) } else { Err(Obstacle::Unfit) }
    }

    /// Fails unless it has the handout's number of parameters.
    fn check_count(&self, takes: Takes) -> Result<(), Obstacle> {
        let count = self.types.len();
        // `self` may be the dice.
        let is_on_self = count == 0 && self.item.kind == ItemKind::Method;
        let has_dice = matches!(takes, Takes::Dice(_)) && (count == DICE || is_on_self);
        // The others may be the keyboard and the screen.
        let kinds = self.types.iter().map(Type::holds);
        let plain = kinds.filter(|it| !matches!(it, Holds::Unknown | Holds::OtherCollection));
        if count == takes.count() || has_dice {
            Ok(())
        } else if count < takes.count() {
            Err(Obstacle::TooFew)
        } else if matches!(takes, Takes::WordAndTimes) && plain.count() <= takes.count() {
            Err(Obstacle::Unfit)
        } else {
            Err(Obstacle::TooMany)
        }
    }

    /// Fails unless it returns a truth value or a number, perhaps in a `Result`, where it should.
    fn check_result(&self, takes: Takes) -> Result<(), Obstacle> {
        let result = self.result.unwrapped();
        let is_right = match takes {
            Takes::Heading => true,
            Takes::WordAndTimes => result.holds() == Holds::Number,
            _ => result.name() == Some("bool") || result.holds() == Holds::Number,
        };
        // Only its caller says what a type parameter is.
        let is_open = self.item.kind == ItemKind::Generic
            && result.name().is_some_and(|name| name.len() == 1);
        if is_right || is_open { Ok(()) } else { Err(Obstacle::OtherResult) }
    }

    /// Writes the value for the parameter at `position`.
    fn value(&self, takes: Takes, position: usize) -> Result<String, Obstacle> {
        let written = &self.types[position];
        let kind = written.holds();
        let has_one = self.types.len() == 1;
        let index = match (takes, kind) {
            (_, Holds::Unknown) | (Takes::Dice(_), Holds::Text | Holds::OtherCollection) => {
                return Err(Obstacle::Unfit);
            }
            (Takes::Dice(_), Holds::Map) => return Err(Obstacle::Counts),
            (Takes::Dice(_), Holds::Array) if has_one => {
                return Ok("labs_harness::five(faces.map(|face| face as _))".to_owned());
            }
            (Takes::Dice(_), Holds::List) if has_one => {
                return Ok("faces.map(|face| face as _).to_vec()".to_owned());
            }
            (Takes::Dice(_), Holds::Number) if !has_one => {
                return Ok(format!("(faces[{position}] as _)"));
            }
            (Takes::GuessAndSecret, Holds::Number | Holds::Text)
            | (Takes::Heading, Holds::Text) => position,
            // The word and the number may come in either order.
            (Takes::WordAndTimes, Holds::Text | Holds::Number)
                if self.types[1 - position].holds() != kind =>
            {
                usize::from(kind == Holds::Number)
            }
            _ => return Err(Obstacle::OtherTypes),
        };
        Ok(if written.name() == Some("str") {
            format!("*labs_harness::argument::<String>({index}).leak()")
        } else {
            format!("labs_harness::argument({index})")
        })
    }
}

/// Writes out the aliases in a type, which are among these `items`.
fn without_aliases(written: &Type, items: &[Item]) -> Type {
    let mut meant = written.clone();
    // A later alias usually names the earlier ones.
    for alias in items.iter().rev().filter(|item| item.kind == ItemKind::Alias) {
        meant = meant.with_alias(&alias.name, &alias.result);
    }
    meant
}
