"""Times a frame of World objects that have one observed value each: state.py COUNT still|moving"""

import sys

from timing import print_median_time

import gua
from gua.host import Runtime, WorldObject

count, is_moving = int(sys.argv[1]), sys.argv[2] == "moving"
places = [[0, index] for index in range(count)]
bats = [
    WorldObject(
        f"Level/Enemies/Bat{index}",
        "enemy",
        "Cave bat",
        place,
        tags=["flying", "hostile"],
        state={"armour": 0, "alarm": 0},
    )
    for index, place in enumerate(places)
]


def run_frame() -> None:
    if is_moving:
        for place in places:
            place[0] += 1
    runtime.publish("benchmark", list)


with (
    Runtime("benchmark", "1.0", objects=lambda: bats) as runtime,
    gua.connect(runtime.start_bridge()) as game,
):
    for bat in bats:
        runtime.observe("age", lambda: places[0][0], source="object", owner=bat.id)
    # Frames are only counted until the runtime knows of its client.
    game.logs()
    print_median_time(run_frame)
    values = game.commands.get_observe_snapshot()["document"]["entries"]
    if sum("value" in entry for entry in values) != count:
        sys.exit("the values were not published")
