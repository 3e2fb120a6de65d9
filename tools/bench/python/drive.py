"""Times the Python package against the game at GUA_BRIDGE_URL: drive.py TASK FIELDS"""

import json
import sys
from collections.abc import Callable

from timing import print_median_time

import gua

with gua.connect() as game:
    task, fields = sys.argv[1], json.loads(sys.argv[2])
    start = game.get_by_role("button", name="Start")
    tasks: dict[str, Callable[[], object]] = {
        "click": start.click,
        "wait": gua.expect(start).to_be_visible,
        "step": game.step,
        "press": lambda: game.play("key:Space"),
        "value": game.commands.get_observe_snapshot,
        "ray": lambda: game.commands.run_spatial_batch(fields),
        "tree": game.tree,
        "screenshot": game.screenshot,
    }
    print_median_time(tasks[task])
