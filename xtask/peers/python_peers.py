"""Times one Python way of rolling: `python_peers.py NAME ROLLS` prints seconds and six counts."""

import itertools
import sys
import time
from collections import Counter
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Tally = NDArray[np.int64]
OUTCOMES = 7776
# Small enough to stay in the processor's cache, large enough to hide Python's own cost.
BATCH = 1 << 17


def with_numpy(rolls: int) -> Tally:
    """Draws a batch of outcomes at a time, and counts them with bincount."""
    generator = np.random.Generator(np.random.SFC64())
    tally = np.zeros(OUTCOMES, np.int64)
    for done in range(0, rolls, BATCH):
        draws = generator.integers(OUTCOMES, size=min(BATCH, rolls - done))
        tally += np.bincount(draws, minlength=OUTCOMES)
    return tally


def with_numpy_bits(rolls: int) -> Tally:
    """Cuts four 13-bit draws from each raw word, as the Rust tally does."""
    bits = np.random.SFC64()
    tally = np.zeros(OUTCOMES, np.int64)
    while missing := rolls - int(tally.sum()):
        wanted = min(BATCH, missing)
        draws = bits.random_raw(-(-wanted // 4)).view(np.uint16)[:wanted] >> 3
        tally += np.bincount(draws, minlength=OUTCOMES)[:OUTCOMES]
    return tally


def one_draw_a_roll(generator: np.random.Generator, rolls: int) -> Tally:
    """A loop for Numba to compile, as one would first write it."""
    tally = np.zeros(OUTCOMES, np.int64)
    for _ in range(rolls):
        # Faster in Numba than `integers`, and biased by about one part in 10^12.
        tally[int(generator.random() * OUTCOMES)] += 1
    return tally


def four_draws_a_word(generator: np.random.Generator, rolls: int) -> Tally:
    """A loop for Numba to compile, with the Rust tally's trick: a float holds 53 random bits."""
    tally = np.zeros(8192, np.uint32)
    missing = rolls
    while missing >= 4:
        for _ in range(missing // 4):
            word = int(generator.random() * 2.0**53)
            tally[word & 8191] += 1
            tally[word >> 13 & 8191] += 1
            tally[word >> 26 & 8191] += 1
            tally[word >> 39 & 8191] += 1
        missing = rolls - int(tally[:OUTCOMES].sum())
    for _ in range(missing):
        tally[generator.integers(0, OUTCOMES)] += 1
    return tally[:OUTCOMES].astype(np.int64)


def with_numba(loop: Callable[[np.random.Generator, int], Tally]) -> Callable[[int], Tally]:
    """Compiles one of the loops."""
    import numba  # Here, so that the NumPy peers run without it.

    compiled = numba.njit(loop)
    return lambda rolls: compiled(np.random.Generator(np.random.SFC64()), rolls)


def categories(roll: tuple[int, ...]) -> list[bool]:
    """Says which of the six categories a roll is in."""
    alike = sorted(Counter(roll).values())
    runs = [any(set(range(low, low + n)) <= set(roll) for low in (1, 2, 3)) for n in (4, 5)]
    return [alike[-1] >= 3, alike[-1] >= 4, alike[-1] == 5, alike == [2, 3], *runs]


def main() -> None:
    """Runs the peer that the command line names. Compiling and set-up are not timed."""
    name, rolls = sys.argv[1], int(sys.argv[2])
    plain = {"numpy": with_numpy, "numpy-bits": with_numpy_bits}
    loops = {"numba": one_draw_a_roll, "numba-bits": four_draws_a_word}
    simulate = with_numba(loops[name]) if name in loops else plain[name]
    table = np.array([categories(roll) for roll in itertools.product(range(1, 7), repeat=5)])
    simulate(1000)

    start = time.perf_counter()
    counts = simulate(rolls) @ table
    print(time.perf_counter() - start, *counts)


if __name__ == "__main__":
    main()
