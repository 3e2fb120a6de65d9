"""Times a frame of an adapter that is written in Python: publish.py NODES"""

import sys

from timing import print_median_time

import gua
from gua.host import Node, Runtime

nodes = [
    Node(f"item{index}", "button", f"Item {index}", {"x": 0, "y": index * 32, "w": 120, "h": 28})
    for index in range(int(sys.argv[1]))
]
with Runtime("benchmark", "1.0") as runtime, gua.connect(runtime.start_bridge()) as game:
    # Frames are only counted until the runtime knows of its client.
    game.logs()
    print_median_time(lambda: runtime.publish("benchmark", lambda: nodes))
    if len(game.tree()["nodes"]) != len(nodes):
        sys.exit("the nodes were not published")
