//! The kernel of `--method sliced`, and a lesson in bit-slicing.
//!
//! A program usually keeps one roll in several words. Bit-slicing turns that on its side: a word
//! holds *one bit* of each of 64 rolls. The rules are then written as a circuit, with no `if` and
//! no table. Its *gates* are `&`, `|`, `^` and `!`, and each works on 64 rolls at once.
//!
//! ```text
//!                                                    four rolls, one to a column
//! first_is_even                                      1 1 0 0
//! second_is_even                                     1 0 1 0
//! both_are_even = first_is_even & second_is_even     1 0 0 0     count_ones() gives 1
//! ```
//!
//! The circuit is the same for every word, so the compiler can run it on a *vector*: several words
//! side by side, each in its own *lane*. With AVX2's four lanes, that is 256 rolls at once. The
//! compiler must see the whole circuit inside one loop to do so, which is why the functions are
//! `#[inline(always)]`.
//!
//! | read in this order     | what it does                                        |
//! |------------------------|-----------------------------------------------------|
//! | `sliced/bits.rs`       | choosing and adding, as gates                       |
//! | `sliced/dice.rs`       | 13 random bits to five fair dice                    |
//! | `sliced/categories.rs` | five dice to the six categories                     |
//! | `sliced/streams.rs`    | the random bits, from eight generators side by side |
//! | `sliced/chunk.rs`      | the loop: generate, classify, count                 |

mod bits;
mod categories;
mod chunk;
mod dice;
mod streams;
#[cfg(test)]
mod tests;

use dice_core::FullHouseRule;
use rayon::prelude::*;

use self::chunk::{Block, roll_chunk};
use crate::chunk::Chunk;
use crate::counts::Counts;
use crate::simulation::CHUNKS_PER_PIECE;

/// Rolls `chunks` side by side, and adds up their results.
///
/// A result is only seven numbers, so each chunk can have its own, with no need for `fold`.
/// `map_init` is `map` with some working memory, which is made once for each piece of the list.
pub(crate) fn count_chunks(chunks: Vec<Chunk>, rule: FullHouseRule) -> Counts {
    chunks
        .into_par_iter()
        .with_max_len(CHUNKS_PER_PIECE)
        .map_init(Block::new, |block, chunk| roll_chunk(block, chunk, rule))
        .reduce(Counts::default, Counts::merge)
}
