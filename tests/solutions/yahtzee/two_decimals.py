"""Other labels, counts beside the percentages, and only two decimals."""

import itertools
import random
from collections import Counter

ROLLS = 1_000_000
outcomes = ["".join(faces) for faces in itertools.product("123456", repeat=5)]
totals: Counter[str] = Counter()
for roll, times in Counter(random.choices(outcomes, k=ROLLS)).items():
    groups = sorted(Counter(roll).values())
    faces = "".join(sorted(set(roll)))
    totals["3 of a kind"] += times * (groups[-1] >= 3)
    totals["4 of a kind"] += times * (groups[-1] >= 4)
    totals["Yahtzee"] += times * (groups == [5])
    totals["FULL HOUSE"] += times * (groups == [2, 3])
    totals["sm. straight"] += times * any(run in faces for run in ("1234", "2345", "3456"))
    totals["lg. straight"] += times * (faces in ("12345", "23456"))

print(f"Yahtzee, {ROLLS:,} times over")
for name, total in totals.items():
    print(f"{name:<14}{total:>8}  ({100 * total / ROLLS:.2f} %)")
