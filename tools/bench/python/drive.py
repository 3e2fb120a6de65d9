"""Times the Python package against the game at GUA_BRIDGE_URL: drive.py click|tree COUNT"""

import statistics
import sys
import timeit

import gua

with gua.connect() as game:
    task, count = sys.argv[1:]
    work = game.tree if task == "tree" else game.get_by_role("button", name="Start").click
    print(statistics.median(timeit.repeat(work, repeat=int(count), number=1)))
