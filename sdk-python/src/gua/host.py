"""The runtime, for a game or an engine that is written in Python.

An adapter reads widgets and injects events. Every check, wait and mask is the runtime's.
"""

import json
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self, TypeAlias

from . import wire
from ._library import native, to_json, translated
from ._nodes import NodeSender
from ._state import write_objects, write_samples
from .errors import InvalidArgumentError

__all__ = ["ActionRefusedError", "CoveredError", "Image", "Node", "Runtime", "WorldObject"]

Getter: TypeAlias = Callable[[], bool | int | float | str | wire.ObservedValue]


@dataclass
class Node:
    """One widget, in one frame. Its bounds are in the window's physical pixels."""

    id: str
    role: wire.Role
    label: str
    bounds: wire.Bounds
    parent_id: str | None = None
    text: str | None = None
    value: str | None = None
    visible: bool = True
    enabled: bool = True
    state: wire.NodeState | None = None
    sensitive: bool = False
    policy: wire.AgentPolicy | None = None


@dataclass
class WorldObject:
    """One thing in the game's world, in one frame. Its position has two or three numbers."""

    id: str
    kind: str
    label: str
    position: Sequence[float]
    parent_id: str | None = None
    description: str = ""
    domain_id: str = ""
    related_ui_node_id: str = ""
    visible_to_player: bool = False
    active: bool = True
    tags: Sequence[str] = ()
    state: Mapping[str, str | float | bool | None] = field(default_factory=dict)
    policy: wire.AgentPolicy | None = None


@dataclass(frozen=True)
class Image:
    """Rows of red, green, blue and alpha, from the top."""

    width: int
    height: int
    rgba: bytes


class ActionRefusedError(Exception):
    """An adapter raises this for a request that cannot be performed."""

    def __init__(self, error: wire.ActionError, reason: str) -> None:
        super().__init__(reason)
        self.error = error


class CoveredError(Exception):
    """An adapter raises this when the node with the id `by` is in the pointer's way."""

    def __init__(self, by: str) -> None:
        super().__init__(by)
        self.by = by


class Runtime:
    """One game's runtime. It does not listen until `start_bridge`."""

    def __init__(
        self,
        adapter: str,
        version: str,
        hooks: Iterable[wire.AdapterHook] = (),
        *,
        objects: Callable[[], Iterable[WorldObject]] | None = None,
    ) -> None:
        """`objects` lists the game's World objects, parents first, if it has any."""
        with translated():
            self._host = native.Host(adapter, version, list(hooks))
            if objects:
                self._host.enable_world()
        self._nodes = NodeSender(self._host)
        self._objects = objects
        self._getters: dict[int, Getter] = {}
        self._injected: list[int] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stops the bridge."""
        self._host.shut_down()

    def start_bridge(self, port: int = 0) -> str:
        """Listens, by default where a launcher asks or else on a free port, and gives the URL."""
        with translated():
            return self._host.start_bridge(port)

    def publish(self, screen: str, nodes: Callable[[], Iterable[Node]]) -> bool:
        """Ends a frame. `nodes`, parents first, is called only while a client is connected.

        False means that the frame was refused. The log says why, and the game can go on.
        """
        try:
            with translated():
                if not self._host.begin_frame(screen):
                    return True
                has_state = self._publish_state(screen)
                has_tree = self._nodes.end_frame(nodes())
                return has_state and has_tree
        except InvalidArgumentError as fault:
            self.log("error", f"a frame was refused: {fault}")
            return False

    def _publish_state(self, scene: str) -> bool:
        if self._getters:
            self._host.sample(write_samples(self._getters))
        if not self._objects:
            return True
        self._host.begin_world_frame(scene)
        try:
            return self._host.end_world_frame(write_objects(self._objects()))
        finally:
            self._host.abort_world_frame()

    def observe(
        self,
        name: str,
        getter: Getter,
        *,
        source: wire.ObserveSource = "world",
        owner: str = "",
        enum: wire.EnumDefinition | None = None,
        allow_player: bool = False,
        sensitive: bool = False,
    ) -> int:
        """Publishes a value with each frame, until `unobserve` gets the id that this gives.

        `owner` is the id of its node or object. While the getter raises, it is unavailable.
        """
        registration = native.Registration(
            name=name,
            source=source,
            owner=owner,
            definition=to_json(enum) if enum else None,
            allow_player=allow_player,
            sensitive=sensitive,
        )
        with translated():
            registration_id = self._host.register_value(registration)
        self._getters[registration_id] = getter
        return registration_id

    def unobserve(self, registration_id: int) -> None:
        """Stops publishing a value."""
        self._getters.pop(registration_id, None)
        with translated():
            self._host.unregister_value(registration_id)

    def serve_requests(self, perform: Callable[[wire.AdapterRequest], None]) -> None:
        """Has each waiting request performed. An exception fails that request, and not the game."""
        with translated():
            while (text := self._host.take_request()) is not None:
                request: wire.AdapterRequest = json.loads(text)
                self._host.complete_request(request["requestId"], _outcome(perform, request))

    def take_capture(self) -> int | None:
        """The id of a request for a screenshot, to complete now or in a later frame."""
        with translated():
            return self._host.take_capture()

    def complete_capture(self, request_id: int, image: Image | wire.CaptureUnavailable) -> None:
        """Answers with the picture, or the reason why there is none."""
        with translated():
            if isinstance(image, Image):
                pixels = bytes(image.rgba)
                self._host.complete_capture(request_id, image.width, image.height, pixels)
            else:
                self._host.refuse_capture(request_id, image)

    def log(self, level: wire.LogLevel, message: str) -> None:
        """Adds to the log that clients read."""
        with translated():
            self._host.add_log(level, message)

    def publish_input_actions(self, context: str, actions: Sequence[wire.InputAction]) -> None:
        """Replaces the game's actions. Holds on those that are gone end."""
        with translated():
            self._host.publish_input_actions(context, to_json(list(actions)))

    def grant_input(self, grants: Iterable[wire.InputGrant], *, to_player: bool = False) -> None:
        """Sets the kinds of input that clients may send. There are none at first."""
        with translated():
            self._host.grant_input(to_json(list(grants)), to_player)

    def serve_input(self, inject: Callable[[wire.InputChange], None]) -> None:
        """Has each waiting change of a control injected. The next `tick_input` completes them."""
        with translated():
            while (text := self._host.take_input()) is not None:
                taken: wire.AdapterInput = json.loads(text)
                self._injected.append(taken["requestId"])
                try:
                    inject(taken["change"])
                except Exception:
                    self._host.note_input_handler_failure(taken["requestId"])
                    self.log("error", traceback.format_exc())

    def tick_input(self, seconds: float) -> None:
        """Says that the game has had a frame of this length with the injected input."""
        with translated():
            self._host.tick_input(seconds)
            for request_id in self._injected:
                self._host.complete_input(request_id)
        self._injected.clear()

    def release_all_input(self) -> None:
        """Ends every hold, as after a change of scene. `serve_input` then gets the releases."""
        with translated():
            self._host.release_all_input()

    def may_run_frame(self, patience: float = 0.02) -> bool:
        """Whether the game may go on. While it is frozen, this waits a moment and says no."""
        with translated():
            return self._host.may_run_frame(patience)

    def rest(self, seconds: float) -> None:
        """Sleeps between frames, but not while a client is waiting for the game."""
        with translated():
            self._host.rest(seconds)


def _outcome(
    perform: Callable[[wire.AdapterRequest], None], request: wire.AdapterRequest
) -> native.Outcome:
    outcome: object
    try:
        perform(request)
        outcome = native.Outcome.DONE()
    except ActionRefusedError as refusal:
        outcome = native.Outcome.REFUSED(refusal.error, str(refusal))
    except CoveredError as covered:
        outcome = native.Outcome.COVERED(covered.by)
    except Exception:
        outcome = native.Outcome.HANDLER_FAILED(traceback.format_exc())
    assert isinstance(outcome, native.Outcome)  # uniffi derives the variants from it at run time.
    return outcome
