"""Unticks "Music" in the game at the URL, with nothing of Gua's but the Python bindings."""

import json
import sys
from collections.abc import Mapping
from typing import Any

from protocol.commands import Commands
from websockets.sync.client import connect

with connect(sys.argv[1], proxy=None) as socket:

    def call(command: str, fields: Mapping[str, object]) -> Any:
        socket.send(json.dumps({"id": 1, "type": command, **fields}))
        return json.loads(socket.recv())["result"]

    game = Commands(call)
    acted = game.act(
        {
            "locator": {"role": "checkbox", "name": "Music"},
            "action": {"type": "set_checked", "checked": False},
        }
    )
    node = next(node for node in game.get_ui_tree()["nodes"] if node["id"] == acted["nodeId"])
    print(node["label"], json.dumps(node["state"]["checked"]))
