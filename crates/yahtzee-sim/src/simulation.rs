use std::fmt;
use std::num::NonZero;
use std::ops::{ControlFlow, Range};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::chunk::{CHUNK_ROLLS, Chunk};
use crate::draws::DrawCounts;
use crate::{Tally, batches};

/// The most chunks that a thread takes at a time: about a millisecond's work.
pub(crate) const CHUNKS_PER_PIECE: usize = 16;

/// A number of rolls to make from a seed.
///
/// ```
/// let simulation = yahtzee_sim::Simulation::new(500_000, 7);
/// assert_eq!(simulation.threads(1).run()?, simulation.threads(4).run()?);
/// # Ok::<(), yahtzee_sim::SimulationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simulation {
    rolls: u64,
    seed: u64,
    threads: Option<NonZero<usize>>,
}

/// Why a [`Simulation`] could not run.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// The system would not start this many threads.
    #[error("could not start {0} threads; ask for fewer")]
    Threads(usize, #[source] std::io::Error),
}

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for SimulationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Threads(_, cause) => write!(f, "{self}: {cause}"),
        }
    }
}

impl Simulation {
    /// Sets up a simulation that uses every core. Nothing is rolled until [`Simulation::run`].
    ///
    /// The same `seed` always gives the same rolls. For fresh ones, pass `Generator::new().next_u64()`.
    pub fn new(rolls: u64, seed: u64) -> Self {
        Self { rolls, seed, threads: None }
    }

    /// Uses at most this many threads; 0 means one for each core. It changes only the speed.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZero::new(threads), ..self }
    }

    /// Makes all the rolls, and returns how often each outcome came up.
    ///
    /// ```
    /// let tally = yahtzee_sim::Simulation::new(1_000_000, 7).run()?;
    /// assert_eq!(tally.count(|roll| roll.is_full_house()), 38_666);
    /// # Ok::<(), yahtzee_sim::SimulationError>(())
    /// ```
    pub fn run(self) -> Result<Tally, SimulationError> {
        if self.rolls > CHUNK_ROLLS {
            return self.run_with(|_| ControlFlow::Continue(()));
        }
        // Starting a thread would take longer than rolling one chunk does.
        let chunk = Chunk { seed: self.seed, number: 0, rolls: self.rolls as u32 };
        let mut tally = Tally::default();
        tally.add(&DrawCounts::new().add_chunk(chunk));
        Ok(tally)
    }

    /// Makes the rolls in batches, and tells `progress` the size of each batch when it is done.
    ///
    /// The batches start small, and grow until each takes about a tenth of a second. Once `progress`
    /// returns `Break`, no more are begun. The tally is then the one that a run of just that many
    /// rolls gives.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use yahtzee_sim::Simulation;
    ///
    /// let mut done = 0;
    /// let stopped = Simulation::new(u64::MAX, 7).run_with(|rolls| {
    ///     done += rolls;
    ///     if done < 2_000_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// })?;
    /// assert_eq!(stopped, Simulation::new(done, 7).run()?);
    /// # Ok::<(), yahtzee_sim::SimulationError>(())
    /// ```
    pub fn run_with(
        self,
        progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Tally, SimulationError> {
        let pool = self.start_threads()?;
        Ok(tally_rolls(&pool, self.seed, 0..self.rolls, progress))
    }

    /// Starts the threads. More than one for each chunk would have nothing to do.
    pub(crate) fn start_threads(self) -> Result<ThreadPool, SimulationError> {
        let wanted = match self.threads {
            Some(threads) => threads.get(),
            None => std::thread::available_parallelism().map_or(1, NonZero::get),
        };
        let chunks = usize::try_from(self.rolls.div_ceil(CHUNK_ROLLS)).unwrap_or(usize::MAX);
        let threads = wanted.min(chunks).max(1);
        ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(|error| SimulationError::Threads(threads, std::io::Error::other(error)))
    }
}

/// Makes these `rolls` of a seed on the threads of `pool`, a batch at a time.
pub(crate) fn tally_rolls(
    pool: &ThreadPool,
    seed: u64,
    rolls: Range<u64>,
    progress: impl FnMut(u64) -> ControlFlow<()>,
) -> Tally {
    let mut tally = Tally::default();
    batches::roll_in_turn(pool, seed, rolls, progress, |chunks| tally.add(&roll_chunks(chunks)));
    tally
}

/// Rolls `chunks` side by side, and adds up their results.
///
/// rayon cuts the list into pieces, and each idle thread takes one. `fold` makes one table for each
/// piece, and `reduce` merges those. Short pieces keep every thread busy to the end.
fn roll_chunks(chunks: Vec<Chunk>) -> DrawCounts {
    chunks
        .into_par_iter()
        .with_max_len(CHUNKS_PER_PIECE)
        .fold(DrawCounts::new, DrawCounts::add_chunk)
        .reduce(DrawCounts::new, DrawCounts::merge)
}
