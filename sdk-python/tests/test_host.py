"""The runtime for a game in Python, as a client in the same process sees it."""

import copy
import math
import random
import threading
from array import array
from collections import deque
from collections.abc import Callable
from http import HTTPStatus
from types import MappingProxyType
from typing import Any

import pytest

import gua
from gua.host import Node, Runtime, WorldObject


def slider(id: str) -> Node:
    return Node(id, "slider", id, {"x": 0, "y": 0, "w": 9, "h": 9}, state={})


def test_each_member_of_a_node_is_published_in_its_place() -> None:
    bounds: gua.wire.Bounds = {"x": 1, "y": 2, "w": 3, "h": 4}
    field = Node("id", "textbox", "label", bounds, "top", "text", "value", enabled=False)
    field.state = {"focused": True}
    with Runtime("test", "1") as runtime, gua.connect(runtime.start_bridge()) as client:
        assert client.logs() == []
        assert runtime.publish("title", lambda: [slider("top"), field])
        assert client.tree()["nodes"][1] == {
            "id": "id",
            "parentId": "top",
            "role": "textbox",
            "label": "label",
            "text": "text",
            "value": "value",
            "visible": True,
            "enabled": False,
            "bounds": bounds,
            "state": {"focused": True},
            "actions": [],
        }


def test_nodes_that_change_in_place_read_as_if_they_were_sent_afresh(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    monkeypatch.setenv(gua.environment.OBSERVATION_PROFILE, "player")
    dice = random.Random(2027)
    nodes = [slider(f"first {index}") for index in range(4)]

    def hide_the_label(node: Any) -> None:
        node.policy = node.policy or {"fieldRules": [{"path": "label", "mode": "replace"}]}
        for policy in filter(None, (it.policy for it in nodes)):
            policy["fieldRules"][0]["replacement"] = str(dice.random())

    changes: list[Callable[[Any], object]] = [
        lambda node: None,
        lambda node: setattr(node, "label", str(dice.random())),
        lambda node: node.bounds.update(x=dice.randrange(100)),
        lambda node: node.state.update(rangeValue=dice.randrange(100)),
        hide_the_label,
        lambda node: nodes.insert(nodes.index(node), slider(str(dice.random()))),
        lambda node: len(nodes) > 2 and nodes.pop(),
        lambda node: dice.shuffle(nodes),
    ]
    lost = slider("lost")
    lost.bounds["x"] = math.nan
    mistyped: Any = 7
    refused = [[lost], [slider(mistyped)], [slider("twin"), slider("twin")]]
    with (
        Runtime("test", "1") as kept,
        Runtime("test", "1") as fresh,
        gua.connect(kept.start_bridge()) as of_kept,
        gua.connect(fresh.start_bridge()) as of_fresh,
    ):
        of_kept.logs(), of_fresh.logs()
        for _ in range(60):
            dice.choice(changes)(dice.choice(nodes))
            if dice.random() < 0.15:
                assert not kept.publish("title", lambda: dice.choice(refused) + nodes)
            assert kept.publish("title", lambda: nodes)
            assert fresh.publish("title", list)
            assert fresh.publish("title", lambda: copy.deepcopy(nodes))
            published = of_kept.tree()["nodes"]
            assert [node["id"] for node in published] == [node.id for node in nodes]
            assert published == of_fresh.tree()["nodes"]


def test_each_member_of_an_object_is_published_in_its_place() -> None:
    cave = WorldObject("cave", "room", "Cave", [0, 0, 0])
    gem = WorldObject("gem", "item", "Gem", [1, 2, 3], "cave", "Shiny", "gem-7", "slot")
    gem.visible_to_player, gem.active, gem.tags, gem.state = True, False, ["red"], {"worth": 5}
    gem.policy = {"exposure": "private"}
    with (
        Runtime("test", "1", objects=lambda: [cave, gem]) as runtime,
        gua.connect(runtime.start_bridge()) as client,
    ):
        assert client.logs() == []
        assert runtime.publish("cave", list)
        assert client.commands.get_world_object_tree()["objects"][1] == {
            "id": "gem",
            "parentId": "cave",
            "kind": "item",
            "label": "Gem",
            "description": "Shiny",
            "domainId": "gem-7",
            "relatedUiNodeId": "slot",
            "space": "world3d",
            "position": {"x": 1, "y": 2, "z": 3},
            "visibleToPlayer": True,
            "active": False,
            "agentExposure": "private",
            "tags": ["red"],
            "state": {"worth": 5},
        }


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        (False, "bool"),
        (-7, "integer"),
        (HTTPStatus.OK, "integer"),
        (1e-7, "number"),
        (2.0, "number"),
        ('"é"\n', "string"),
    ],
)
def test_a_scalar_is_published_with_its_type(value: float | str, kind: str) -> None:
    with Runtime("test", "1") as runtime, gua.connect(runtime.start_bridge()) as client:
        runtime.observe("it", lambda: value)
        assert client.logs() == []
        assert runtime.publish("title", list)
        (entry,) = client.commands.get_observe_snapshot()["document"]["entries"]
        assert dict(entry["value"]) == {"type": kind, "value": value}


def test_an_object_may_have_any_sequence_and_any_mapping() -> None:
    gem = WorldObject("gem", "item", "Gem", array("d", [1, 2]), tags=deque(["red"]))
    gem.state = MappingProxyType({"worth": 5})
    with (
        Runtime("test", "1", objects=lambda: [gem]) as runtime,
        gua.connect(runtime.start_bridge()) as client,
    ):
        assert client.logs() == []
        assert runtime.publish("cave", list)
        (seen,) = client.commands.get_world_object_tree()["objects"]
        assert seen["position"] == {"x": 1, "y": 2}
        assert (seen["tags"], seen["state"]) == (["red"], {"worth": 5})
        gem.position = b"12"
        assert not runtime.publish("cave", list)


def test_a_malformed_object_costs_its_whole_frame_and_no_other() -> None:
    gem, key = WorldObject("gem", "item", "Gem", [1, 2]), WorldObject("key", "item", "Key", [1])
    with (
        Runtime("test", "1", objects=lambda: [gem, key]) as runtime,
        gua.connect(runtime.start_bridge()) as client,
    ):
        assert client.logs() == []
        assert not runtime.publish("cave", list)
        assert "two or three numbers" in client.logs()[0]["message"]
        assert client.commands.get_world_object_tree()["objects"] == []
        key.position = [3, 4]
        assert runtime.publish("cave", list)
        assert len(client.commands.get_world_object_tree()["objects"]) == 2


def test_a_node_may_have_a_view_of_a_mapping_that_changes() -> None:
    box = {"x": 1, "y": 2, "w": 3, "h": 4}
    view: Any = MappingProxyType(box)
    empty: Any = MappingProxyType({})
    node = Node("id", "button", "label", view, state=empty, policy=empty)
    with Runtime("test", "1") as runtime, gua.connect(runtime.start_bridge()) as client:
        assert client.logs() == []
        for x in 5, 6:
            box["x"] = x
            assert runtime.publish("title", lambda: [node])
            assert client.tree()["nodes"][0]["bounds"] == box


def test_a_frame_that_ran_late_rests_for_no_time() -> None:
    with Runtime("test", "1") as runtime:
        runtime.rest(1 / 60 - 0.1)
        assert runtime.may_run_frame()


def test_a_bad_frame_is_logged_and_a_closed_runtime_says_so() -> None:
    twin = Node("twin", "button", "Twin", {"x": 0, "y": 0, "w": 1, "h": 1})
    lost = Node("lost", "button", "Lost", {"x": math.nan, "y": 0, "w": 1, "h": 1})
    with Runtime("test", "1") as runtime, gua.connect(runtime.start_bridge()) as client:
        assert client.logs() == []
        assert not runtime.publish("title", lambda: [twin, twin])
        assert not runtime.publish("title", lambda: [lost])
        assert runtime.publish("title", lambda: [twin])
        first, second = client.logs()
        assert "twin" in first["message"]
        assert "refused" in second["message"]
    with pytest.raises(gua.ClosedError, match="this runtime has been closed"):
        runtime.log("info", "late")


def test_a_getter_that_raises_costs_only_its_own_value() -> None:
    with Runtime("test", "1") as runtime, gua.connect(runtime.start_bridge()) as client:
        runtime.observe("alive", lambda: True)
        runtime.observe("ratio", lambda: 1 / 0)
        runtime.observe("infinite", lambda: math.inf)
        runtime.observe("half a character", lambda: "\ud800")
        runtime.observe("score", lambda: 7)
        assert client.logs() == []
        ending = threading.Event()

        def run_frames() -> None:
            while not ending.wait(0.002):
                runtime.publish("title", list)

        frames = threading.Thread(target=run_frames)
        frames.start()
        try:
            assert client.observed("alive").value() is True
            assert client.observed("score").value() == 7
            for name in "ratio", "infinite", "half a character":
                with pytest.raises(gua.WaitTimeoutError, match="unavailable"):
                    client.observed(name).value(timeout=0.2)
        finally:
            ending.set()
            frames.join()
