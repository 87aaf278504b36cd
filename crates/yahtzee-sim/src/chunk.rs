//! The parts that a run is cut into.

use std::ops::Range;

use dice_core::Generator;

/// How many rolls make a chunk. Seeded results depend on it, so it may never change.
pub(crate) const CHUNK_ROLLS: u64 = 1 << 18;

/// A part of a run. It has a stream of the seed to itself, so any thread can roll it at any time.
#[derive(Clone, Copy)]
pub(crate) struct Chunk {
    pub(crate) seed: u64,
    pub(crate) number: u64,
    /// [`CHUNK_ROLLS`], or fewer in the last chunk.
    pub(crate) rolls: u32,
}

impl Chunk {
    /// Lists the chunks that hold these `rolls` of a seed. They must start at the start of a chunk.
    pub(crate) fn covering(seed: u64, rolls: Range<u64>) -> Vec<Self> {
        let mut chunks = Vec::new();
        for number in rolls.start / CHUNK_ROLLS..rolls.end.div_ceil(CHUNK_ROLLS) {
            let left = rolls.end - number * CHUNK_ROLLS;
            chunks.push(Self { seed, number, rolls: left.min(CHUNK_ROLLS) as u32 });
        }
        chunks
    }

    /// Makes the generator from which its rolls come.
    pub(crate) fn generator(self) -> Generator {
        Generator::from_stream(self.seed, self.number)
    }
}
