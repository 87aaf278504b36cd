//! Cutting a run into batches of chunks, so that it can report its progress and be stopped.
//!
//! rayon rolls the chunks of a batch in whatever order suits it, so stopping in the middle of one
//! would leave gaps. Stopping between two leaves none: what was rolled is then a shorter run.

use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use rayon::ThreadPool;

use crate::chunk::{CHUNK_ROLLS, Chunk};

/// The threads wait for each other at the end of a batch, so a batch should not be much shorter
/// than this. A much longer one would make Ctrl-C slow to work.
const BATCH_TIME: Duration = Duration::from_millis(100);
/// A batch is at most this many times the last, since a very short one says little about the speed.
const MOST_GROWTH: u64 = 16;
/// The first batch has this many chunks for each thread.
const FIRST_CHUNKS_PER_THREAD: u64 = 2;

/// Calls `roll_batch` on the threads of `pool` for each batch in turn, until `progress` says stop.
///
/// `rolls` says which of the seed's rolls to make, and must start at the start of a chunk.
pub(crate) fn roll_in_turn(
    pool: &ThreadPool,
    seed: u64,
    rolls: Range<u64>,
    mut progress: impl FnMut(u64) -> ControlFlow<()>,
    mut roll_batch: impl FnMut(Vec<Chunk>) + Send,
) {
    let mut batch_rolls = pool.current_num_threads() as u64 * FIRST_CHUNKS_PER_THREAD * CHUNK_ROLLS;
    let mut start = rolls.start;
    while start < rolls.end {
        let size = batch_rolls.min(rolls.end - start);
        let chunks = Chunk::covering(seed, start..start + size);
        let started = Instant::now();
        pool.install(|| roll_batch(chunks));
        let would_fit = BATCH_TIME.div_duration_f64(started.elapsed()) as u64;
        batch_rolls *= would_fit.clamp(1, MOST_GROWTH);
        if progress(size).is_break() {
            break;
        }
        start += size;
    }
}
