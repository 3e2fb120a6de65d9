"""The figure that the benchmark reads from a program."""

import statistics
import time
import timeit
from collections.abc import Callable

SECONDS = 0.7
FEWEST_ROUNDS = 5


def print_median_time(work: Callable[[], object]) -> None:
    """Repeats the work for a while, with the garbage collector on as in any program."""
    timer = timeit.Timer(work, setup="import gc; gc.enable()")
    times: list[float] = []
    end = time.monotonic() + SECONDS
    while len(times) < FEWEST_ROUNDS or time.monotonic() < end:
        times.append(timer.timeit(number=1))
    print(f"{statistics.median(times):.9f}")
