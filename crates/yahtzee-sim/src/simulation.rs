use std::fmt;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::Tally;
use crate::chunk::{CHUNK_ROLLS, roll_chunk};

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

/// One piece of a simulation, which has a stream of the seed to itself.
pub(crate) struct Chunk {
    pub(crate) number: u64,
    /// [`CHUNK_ROLLS`], or fewer in the last chunk.
    pub(crate) rolls: u32,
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
    pub fn new(rolls: u64, seed: u64) -> Self {
        Self { rolls, seed, threads: None }
    }

    /// Uses at most this many threads; 0 means one for each core. It changes only the speed.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZero::new(threads), ..self }
    }

    /// Makes all the rolls.
    pub fn run(self) -> Result<Tally, SimulationError> {
        self.run_with(|_| ControlFlow::Continue(()))
    }

    /// Makes the rolls, and tells `progress` the size of each batch as some thread finishes it.
    ///
    /// Once `progress` returns `Break`, the batches under way are finished and no more are begun.
    /// The tally is then the one that a run of just that many rolls gives.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use yahtzee_sim::Simulation;
    ///
    /// let stopped = Simulation::new(u64::MAX, 7).run_with(|_| ControlFlow::Break(()))?;
    /// assert_eq!(stopped, Simulation::new(stopped.total(), 7).run()?);
    /// # Ok::<(), yahtzee_sim::SimulationError>(())
    /// ```
    pub fn run_with(
        self,
        progress: impl Fn(u64) -> ControlFlow<()> + Sync,
    ) -> Result<Tally, SimulationError> {
        self.run_from(0, progress)
    }

    /// Does what [`Simulation::run_with`] does, but skips the chunks before `first_chunk`.
    pub(crate) fn run_from(
        self,
        first_chunk: u64,
        progress: impl Fn(u64) -> ControlFlow<()> + Sync,
    ) -> Result<Tally, SimulationError> {
        let tallies = self.share_out(first_chunk, progress, |tally: &mut Tally, chunk| {
            tally.add_counts(&roll_chunk(self.seed, chunk.number, chunk.rolls));
        })?;
        Ok(tallies.iter().fold(Tally::default(), Tally::merge))
    }

    /// Shares the chunks among the threads, and returns one total for each thread.
    ///
    /// A thread calls `add_chunk` to roll each chunk that it takes, and add it to its own total.
    pub(crate) fn share_out<Total: Default + Send>(
        self,
        first_chunk: u64,
        progress: impl Fn(u64) -> ControlFlow<()> + Sync,
        add_chunk: impl Fn(&mut Total, Chunk) + Sync,
    ) -> Result<Vec<Total>, SimulationError> {
        let chunks = self.rolls.div_ceil(CHUNK_ROLLS);
        let next_chunk = AtomicU64::new(first_chunk);
        let stopped = AtomicBool::new(false);

        // Workers claim chunks in order and finish what they claim, so a stopped run has no gaps.
        let work = || {
            let mut total = Total::default();
            while !stopped.load(Relaxed) {
                let number = next_chunk.fetch_add(1, Relaxed);
                if number >= chunks {
                    break;
                }
                let rolls = CHUNK_ROLLS.min(self.rolls - number * CHUNK_ROLLS);
                add_chunk(&mut total, Chunk { number, rolls: rolls as u32 });
                if progress(rolls).is_break() {
                    stopped.store(true, Relaxed);
                }
            }
            total
        };

        let workers = self.workers_for(chunks - first_chunk);
        if workers <= 1 {
            return Ok(vec![work()]);
        }
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(workers)
            .build()
            .map_err(|error| SimulationError::Threads(workers, std::io::Error::other(error)))?;
        Ok(pool.broadcast(|_| work()))
    }

    /// Decides how many threads to start. More than one for each chunk would have nothing to do.
    fn workers_for(self, chunks: u64) -> usize {
        let threads = match self.threads {
            Some(threads) => threads.get(),
            None => std::thread::available_parallelism().map_or(1, NonZero::get),
        };
        threads.min(usize::try_from(chunks).unwrap_or(usize::MAX))
    }
}
