// Generated from the spec by `make generate`. Do not edit.

export interface Tool {
  name: string;
  description: string;
  inputSchema: {
    type: "object";
    properties: Record<string, object>;
    required?: string[];
    additionalProperties: false;
  };
  /** The command of the protocol behind it. */
  command?: string;
  /** That command's capability. */
  capability?: string;
  readOnly: boolean;
}

export const tools = {
  "get_ui_tree": {
    "name": "get_ui_tree",
    "description": "Reads every node as JSON.",
    "inputSchema": {
      "type": "object",
      "properties": {},
      "additionalProperties": false
    },
    "command": "get_ui_tree",
    "capability": "semantic_ui_tree_v2",
    "readOnly": true
  },
  "get_screenshot": {
    "name": "get_screenshot",
    "description": "Reads the last stored image as a data URI, without capturing.",
    "inputSchema": {
      "type": "object",
      "properties": {},
      "additionalProperties": false
    },
    "command": "get_screenshot",
    "capability": "capture_screenshot_v1",
    "readOnly": true
  },
  "click_node": {
    "name": "click_node",
    "description": "Clicks a node.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "nodeId": {
          "description": "The node's id.",
          "type": "string",
          "minLength": 1
        }
      },
      "required": [
        "nodeId"
      ],
      "additionalProperties": false
    },
    "command": "click_node",
    "capability": "semantic_actions_v2",
    "readOnly": false
  },
  "focus_node": {
    "name": "focus_node",
    "description": "Gives a node the keyboard focus.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "nodeId": {
          "description": "The node's id.",
          "type": "string",
          "minLength": 1
        }
      },
      "required": [
        "nodeId"
      ],
      "additionalProperties": false
    },
    "command": "focus_node",
    "capability": "semantic_actions_v2",
    "readOnly": false
  },
  "set_value": {
    "name": "set_value",
    "description": "Replaces a node's text or number.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "nodeId": {
          "description": "The node's id.",
          "type": "string",
          "minLength": 1
        },
        "value": {
          "description": "The text, or the number as text.",
          "type": "string"
        },
        "sensitive": {
          "description": "Only the game may see the value or key.",
          "type": "boolean"
        }
      },
      "required": [
        "nodeId",
        "value"
      ],
      "additionalProperties": false
    },
    "command": "set_value",
    "capability": "semantic_actions_v2",
    "readOnly": false
  },
  "set_checked": {
    "name": "set_checked",
    "description": "Turns a checkbox or radio on or off.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "nodeId": {
          "description": "The node's id.",
          "type": "string",
          "minLength": 1
        },
        "checked": {
          "description": "The state to leave it in.",
          "type": "boolean"
        }
      },
      "required": [
        "nodeId",
        "checked"
      ],
      "additionalProperties": false
    },
    "command": "set_checked",
    "capability": "semantic_actions_v2",
    "readOnly": false
  },
  "select": {
    "name": "select",
    "description": "Chooses an option, row or tab.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "nodeId": {
          "description": "The node's id.",
          "type": "string",
          "minLength": 1
        },
        "value": {
          "description": "The choice.",
          "type": "string",
          "minLength": 1
        }
      },
      "required": [
        "nodeId",
        "value"
      ],
      "additionalProperties": false
    },
    "command": "select",
    "capability": "semantic_actions_v2",
    "readOnly": false
  },
  "scroll": {
    "name": "scroll",
    "description": "Scrolls a node.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "nodeId": {
          "description": "The node's id.",
          "type": "string",
          "minLength": 1
        },
        "deltaX": {
          "description": "To the right.",
          "type": "number"
        },
        "deltaY": {
          "description": "Down.",
          "type": "number"
        },
        "scrollUnit": {
          "type": "integer",
          "enum": [
            0,
            1
          ],
          "title": "0 pixels, 1 lines",
          "description": "Pixels by default."
        }
      },
      "required": [
        "nodeId",
        "deltaX",
        "deltaY"
      ],
      "additionalProperties": false
    },
    "command": "scroll",
    "capability": "semantic_actions_v2",
    "readOnly": false
  },
  "press_key": {
    "name": "press_key",
    "description": "Presses and releases a key in the UI.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "key": {
          "description": "Such as Enter, Escape or A.",
          "type": "string",
          "minLength": 1
        },
        "nodeId": {
          "description": "By default, the focused node.",
          "type": "string",
          "minLength": 1
        },
        "modifiers": {
          "description": "The sum of Shift 1, Alt 2, Control 4 and Meta 8.",
          "type": "integer",
          "minimum": 0,
          "maximum": 15
        }
      },
      "required": [
        "key"
      ],
      "additionalProperties": false
    },
    "command": "press_key",
    "capability": "semantic_actions_v2",
    "readOnly": false
  },
  "wait_for_node": {
    "name": "wait_for_node",
    "description": "Waits until a node exists, visible or not.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "nodeId": {
          "description": "The node's id.",
          "type": "string",
          "minLength": 1
        },
        "timeoutMs": {
          "description": "How long to wait; 5000 by default.",
          "type": "integer",
          "minimum": 0,
          "maximum": 300000
        }
      },
      "required": [
        "nodeId"
      ],
      "additionalProperties": false
    },
    "readOnly": true
  },
  "get_world_object_tree": {
    "name": "get_world_object_tree",
    "description": "Reads every World object as JSON.",
    "inputSchema": {
      "type": "object",
      "properties": {},
      "additionalProperties": false
    },
    "command": "get_world_object_tree",
    "capability": "semantic_ui_tree_v2",
    "readOnly": true
  },
  "find_world_objects": {
    "name": "find_world_objects",
    "description": "Finds the World objects that match every criterion.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "id": {
          "description": "Its id.",
          "type": "string",
          "minLength": 1
        },
        "kind": {
          "description": "Compared with its kind.",
          "type": "string",
          "minLength": 1
        },
        "label": {
          "description": "Compared with its label.",
          "type": "string",
          "minLength": 1
        },
        "tag": {
          "description": "Compared with each of its tags; one match is enough.",
          "type": "string",
          "minLength": 1
        },
        "parentId": {
          "description": "Only descendants of this object.",
          "type": "string",
          "minLength": 1
        },
        "directChild": {
          "description": "Only the children of `parentId`.",
          "type": "boolean"
        },
        "visibleToPlayer": {
          "description": "Its own flag.",
          "type": "boolean"
        },
        "active": {
          "description": "Its own flag.",
          "type": "boolean"
        },
        "stateKey": {
          "description": "A key of its state, which must hold `stateValue`.",
          "type": "string",
          "minLength": 1
        },
        "stateValue": {
          "type": [
            "string",
            "number",
            "boolean",
            "null"
          ]
        },
        "relativeToObjectId": {
          "description": "Only objects within `maxDistance` of this one, nearest first.",
          "type": "string",
          "minLength": 1
        },
        "maxDistance": {
          "description": "How near.",
          "type": "number",
          "minimum": 0
        },
        "limit": {
          "description": "The most of those to give.",
          "type": "integer",
          "minimum": 1
        }
      },
      "additionalProperties": false
    },
    "command": "query_world_objects",
    "capability": "world_object_tree_v1",
    "readOnly": true
  },
  "wait_for_world_object": {
    "name": "wait_for_world_object",
    "description": "Waits until a World object matches, and returns the first.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "id": {
          "description": "Its id.",
          "type": "string",
          "minLength": 1
        },
        "kind": {
          "description": "Compared with its kind.",
          "type": "string",
          "minLength": 1
        },
        "label": {
          "description": "Compared with its label.",
          "type": "string",
          "minLength": 1
        },
        "tag": {
          "description": "Compared with each of its tags; one match is enough.",
          "type": "string",
          "minLength": 1
        },
        "parentId": {
          "description": "Only descendants of this object.",
          "type": "string",
          "minLength": 1
        },
        "directChild": {
          "description": "Only the children of `parentId`.",
          "type": "boolean"
        },
        "visibleToPlayer": {
          "description": "Its own flag.",
          "type": "boolean"
        },
        "active": {
          "description": "Its own flag.",
          "type": "boolean"
        },
        "stateKey": {
          "description": "A key of its state, which must hold `stateValue`.",
          "type": "string",
          "minLength": 1
        },
        "stateValue": {
          "type": [
            "string",
            "number",
            "boolean",
            "null"
          ]
        },
        "relativeToObjectId": {
          "description": "Only objects within `maxDistance` of this one, nearest first.",
          "type": "string",
          "minLength": 1
        },
        "maxDistance": {
          "description": "How near.",
          "type": "number",
          "minimum": 0
        },
        "limit": {
          "description": "The most of those to give.",
          "type": "integer",
          "minimum": 1
        },
        "timeoutMs": {
          "description": "How long to wait; 5000 by default.",
          "type": "integer",
          "minimum": 1,
          "maximum": 300000
        }
      },
      "additionalProperties": false
    },
    "command": "query_world_objects",
    "capability": "world_object_tree_v1",
    "readOnly": true
  },
  "get_game_input_actions": {
    "name": "get_game_input_actions",
    "description": "Reads the actions that the game publishes.",
    "inputSchema": {
      "type": "object",
      "properties": {},
      "additionalProperties": false
    },
    "command": "get_game_input_actions",
    "capability": "semantic_game_input_v1",
    "readOnly": true
  },
  "get_game_input_actions_v2": {
    "name": "get_game_input_actions_v2",
    "description": "Reads the actions that the game publishes with their metadata.",
    "inputSchema": {
      "type": "object",
      "properties": {},
      "additionalProperties": false
    },
    "command": "get_game_input_actions_v2",
    "capability": "semantic_game_input_metadata_v1",
    "readOnly": true
  },
  "find_game_input_actions": {
    "name": "find_game_input_actions",
    "description": "Searches the actions.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "id": {
          "description": "Its whole id.",
          "type": "string",
          "minLength": 1
        },
        "query": {
          "description": "A part of its id, its description or an alias.",
          "type": "string",
          "minLength": 1,
          "maxLength": 128
        },
        "valueType": {
          "type": "string",
          "enum": [
            "button",
            "axis1d",
            "vector2",
            "text"
          ],
          "description": "What an action takes."
        },
        "active": {
          "description": "Whether it may be used now.",
          "type": "boolean"
        },
        "context": {
          "description": "Nothing matches unless this is the current context.",
          "type": "string",
          "minLength": 1
        },
        "category": {
          "description": "Its category.",
          "type": "string",
          "pattern": "^[a-z][a-z0-9_.-]*$",
          "maxLength": 127
        },
        "tags": {
          "description": "It has all of these.",
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 64
          },
          "maxItems": 16,
          "uniqueItems": true
        },
        "limit": {
          "description": "The most to return; 20 by default.",
          "type": "integer",
          "minimum": 1,
          "maximum": 100
        }
      },
      "additionalProperties": false
    },
    "command": "find_game_input_actions",
    "capability": "semantic_game_input_search_v1",
    "readOnly": true
  },
  "find_game_input_actions_v2": {
    "name": "find_game_input_actions_v2",
    "description": "Searches the actions, and returns them with their metadata.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "id": {
          "description": "Its whole id.",
          "type": "string",
          "minLength": 1
        },
        "query": {
          "description": "A part of its id, its description or an alias.",
          "type": "string",
          "minLength": 1,
          "maxLength": 128
        },
        "valueType": {
          "type": "string",
          "enum": [
            "button",
            "axis1d",
            "vector2",
            "text"
          ],
          "description": "What an action takes."
        },
        "active": {
          "description": "Whether it may be used now.",
          "type": "boolean"
        },
        "context": {
          "description": "Nothing matches unless this is the current context.",
          "type": "string",
          "minLength": 1
        },
        "category": {
          "description": "Its category.",
          "type": "string",
          "pattern": "^[a-z][a-z0-9_.-]*$",
          "maxLength": 127
        },
        "tags": {
          "description": "It has all of these.",
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 64
          },
          "maxItems": 16,
          "uniqueItems": true
        },
        "limit": {
          "description": "The most to return; 20 by default.",
          "type": "integer",
          "minimum": 1,
          "maximum": 100
        }
      },
      "additionalProperties": false
    },
    "command": "find_game_input_actions_v2",
    "capability": "semantic_game_input_metadata_v1",
    "readOnly": true
  },
  "get_game_input_state": {
    "name": "get_game_input_state",
    "description": "Lists the input that you hold.",
    "inputSchema": {
      "type": "object",
      "properties": {},
      "additionalProperties": false
    },
    "command": "get_game_input_state",
    "capability": "game_input_lease_v1",
    "readOnly": true
  },
  "press_game_input_action": {
    "name": "press_game_input_action",
    "description": "Presses a button action and lets go.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "actionId": {
          "description": "One of the actions that the game publishes.",
          "type": "string",
          "pattern": "^[a-z][a-z0-9_.-]*$",
          "maxLength": 127
        },
        "confirmed": {
          "description": "Needed for an action that `requiresConfirmation`.",
          "type": "boolean"
        }
      },
      "required": [
        "actionId"
      ],
      "additionalProperties": false
    },
    "command": "press_game_input_action",
    "capability": "semantic_game_input_v1",
    "readOnly": false
  },
  "set_game_input_action": {
    "name": "set_game_input_action",
    "description": "Holds an action at a value.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "actionId": {
          "description": "One of the actions that the game publishes.",
          "type": "string",
          "pattern": "^[a-z][a-z0-9_.-]*$",
          "maxLength": 127
        },
        "value": {
          "description": "Of the action's type, and within its range."
        },
        "leaseMs": {
          "description": "How long the hold lasts unless it is renewed; 5000 by default.",
          "type": "integer",
          "minimum": 1,
          "maximum": 60000
        },
        "confirmed": {
          "description": "Needed for an action that `requiresConfirmation`.",
          "type": "boolean"
        },
        "sensitive": {
          "description": "Only the game may see the value.",
          "type": "boolean"
        }
      },
      "required": [
        "actionId",
        "value"
      ],
      "additionalProperties": false
    },
    "command": "set_game_input_action",
    "capability": "semantic_game_input_v1",
    "readOnly": false
  },
  "release_game_input_action": {
    "name": "release_game_input_action",
    "description": "Ends this connection's hold on an action.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "actionId": {
          "description": "One of the actions that the game publishes.",
          "type": "string",
          "pattern": "^[a-z][a-z0-9_.-]*$",
          "maxLength": 127
        }
      },
      "required": [
        "actionId"
      ],
      "additionalProperties": false
    },
    "command": "release_game_input_action",
    "capability": "semantic_game_input_v1",
    "readOnly": false
  },
  "key_down": {
    "name": "key_down",
    "description": "Holds a key.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "code": {
          "description": "A W3C key code, such as KeyW, Digit1, Space, ArrowLeft or ShiftLeft.",
          "type": "string"
        },
        "leaseMs": {
          "description": "How long the hold lasts unless it is renewed; 5000 by default.",
          "type": "integer",
          "minimum": 1,
          "maximum": 60000
        }
      },
      "required": [
        "code"
      ],
      "additionalProperties": false
    },
    "command": "key_down",
    "capability": "raw_keyboard_input_v1",
    "readOnly": false
  },
  "key_up": {
    "name": "key_up",
    "description": "Ends this connection's hold on a key.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "code": {
          "description": "A W3C key code, such as KeyW, Digit1, Space, ArrowLeft or ShiftLeft.",
          "type": "string"
        },
        "leaseMs": {
          "description": "How long the hold lasts unless it is renewed; 5000 by default.",
          "type": "integer",
          "minimum": 1,
          "maximum": 60000
        }
      },
      "required": [
        "code"
      ],
      "additionalProperties": false
    },
    "command": "key_up",
    "capability": "raw_keyboard_input_v1",
    "readOnly": false
  },
  "press_physical_key": {
    "name": "press_physical_key",
    "description": "Presses a key and lets go.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "code": {
          "description": "A W3C key code, such as KeyW, Digit1, Space, ArrowLeft or ShiftLeft.",
          "type": "string"
        },
        "leaseMs": {
          "description": "How long the hold lasts unless it is renewed; 5000 by default.",
          "type": "integer",
          "minimum": 1,
          "maximum": 60000
        }
      },
      "required": [
        "code"
      ],
      "additionalProperties": false
    },
    "command": "press_physical_key",
    "capability": "raw_keyboard_input_v1",
    "readOnly": false
  },
  "pointer_move": {
    "name": "pointer_move",
    "description": "Moves the pointer.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "mode": {
          "type": "string",
          "enum": [
            "absolute",
            "delta"
          ],
          "description": "How a pointer move is measured."
        },
        "coordinateSpace": {
          "type": "string",
          "enum": [
            "viewport_pixels",
            "viewport_normalized"
          ],
          "description": "Only with `absolute`; viewport_pixels by default."
        },
        "x": {
          "description": "To the right.",
          "type": "number"
        },
        "y": {
          "description": "Down.",
          "type": "number"
        }
      },
      "required": [
        "mode",
        "x",
        "y"
      ],
      "additionalProperties": false
    },
    "command": "pointer_move",
    "capability": "raw_pointer_input_v1",
    "readOnly": false
  },
  "pointer_button_down": {
    "name": "pointer_button_down",
    "description": "Holds a pointer button.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "button": {
          "type": "string",
          "enum": [
            "primary",
            "secondary",
            "auxiliary",
            "back",
            "forward"
          ],
          "description": "A pointer button: left, right, middle, or one of the two at the side."
        },
        "leaseMs": {
          "description": "How long the hold lasts unless it is renewed; 5000 by default.",
          "type": "integer",
          "minimum": 1,
          "maximum": 60000
        }
      },
      "required": [
        "button"
      ],
      "additionalProperties": false
    },
    "command": "pointer_button_down",
    "capability": "raw_pointer_input_v1",
    "readOnly": false
  },
  "pointer_button_up": {
    "name": "pointer_button_up",
    "description": "Ends this connection's hold on a pointer button.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "button": {
          "type": "string",
          "enum": [
            "primary",
            "secondary",
            "auxiliary",
            "back",
            "forward"
          ],
          "description": "A pointer button: left, right, middle, or one of the two at the side."
        },
        "leaseMs": {
          "description": "How long the hold lasts unless it is renewed; 5000 by default.",
          "type": "integer",
          "minimum": 1,
          "maximum": 60000
        }
      },
      "required": [
        "button"
      ],
      "additionalProperties": false
    },
    "command": "pointer_button_up",
    "capability": "raw_pointer_input_v1",
    "readOnly": false
  },
  "pointer_wheel": {
    "name": "pointer_wheel",
    "description": "Turns the wheel.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "deltaX": {
          "description": "To the right.",
          "type": "number"
        },
        "deltaY": {
          "description": "Down.",
          "type": "number"
        },
        "wheelUnit": {
          "type": "string",
          "enum": [
            "pixels",
            "lines"
          ],
          "description": "Pixels by default."
        }
      },
      "additionalProperties": false
    },
    "command": "pointer_wheel",
    "capability": "raw_pointer_input_v1",
    "readOnly": false
  },
  "gamepad_button_down": {
    "name": "gamepad_button_down",
    "description": "Holds a gamepad button.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "button": {
          "type": "string",
          "enum": [
            "south",
            "east",
            "west",
            "north",
            "left_shoulder",
            "right_shoulder",
            "left_trigger",
            "right_trigger",
            "back",
            "start",
            "left_stick",
            "right_stick",
            "dpad_up",
            "dpad_down",
            "dpad_left",
            "dpad_right"
          ],
          "description": "A button of the Standard Gamepad. The triggers are on or off."
        },
        "gamepadIndex": {
          "description": "Which gamepad; 0 by default.",
          "type": "integer",
          "minimum": 0,
          "maximum": 3
        },
        "leaseMs": {
          "description": "How long the hold lasts unless it is renewed; 5000 by default.",
          "type": "integer",
          "minimum": 1,
          "maximum": 60000
        }
      },
      "required": [
        "button"
      ],
      "additionalProperties": false
    },
    "command": "gamepad_button_down",
    "capability": "raw_gamepad_input_v1",
    "readOnly": false
  },
  "gamepad_button_up": {
    "name": "gamepad_button_up",
    "description": "Ends this connection's hold on a gamepad button.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "button": {
          "type": "string",
          "enum": [
            "south",
            "east",
            "west",
            "north",
            "left_shoulder",
            "right_shoulder",
            "left_trigger",
            "right_trigger",
            "back",
            "start",
            "left_stick",
            "right_stick",
            "dpad_up",
            "dpad_down",
            "dpad_left",
            "dpad_right"
          ],
          "description": "A button of the Standard Gamepad. The triggers are on or off."
        },
        "gamepadIndex": {
          "description": "Which gamepad; 0 by default.",
          "type": "integer",
          "minimum": 0,
          "maximum": 3
        },
        "leaseMs": {
          "description": "How long the hold lasts unless it is renewed; 5000 by default.",
          "type": "integer",
          "minimum": 1,
          "maximum": 60000
        }
      },
      "required": [
        "button"
      ],
      "additionalProperties": false
    },
    "command": "gamepad_button_up",
    "capability": "raw_gamepad_input_v1",
    "readOnly": false
  },
  "set_gamepad_axis": {
    "name": "set_gamepad_axis",
    "description": "Holds a stick at a position.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "axis": {
          "type": "string",
          "enum": [
            "left_stick_x",
            "left_stick_y",
            "right_stick_x",
            "right_stick_y"
          ],
          "description": "An axis of the Standard Gamepad."
        },
        "value": {
          "description": "Right and down are positive.",
          "type": "number",
          "minimum": -1,
          "maximum": 1
        },
        "gamepadIndex": {
          "description": "Which gamepad; 0 by default.",
          "type": "integer",
          "minimum": 0,
          "maximum": 3
        },
        "leaseMs": {
          "description": "How long the hold lasts unless it is renewed; 5000 by default.",
          "type": "integer",
          "minimum": 1,
          "maximum": 60000
        }
      },
      "required": [
        "axis",
        "value"
      ],
      "additionalProperties": false
    },
    "command": "set_gamepad_axis",
    "capability": "raw_gamepad_input_v1",
    "readOnly": false
  },
  "reset_gamepad": {
    "name": "reset_gamepad",
    "description": "Ends this connection's holds on one gamepad.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "gamepadIndex": {
          "description": "Which gamepad; 0 by default.",
          "type": "integer",
          "minimum": 0,
          "maximum": 3
        }
      },
      "additionalProperties": false
    },
    "command": "reset_gamepad",
    "capability": "raw_gamepad_input_v1",
    "readOnly": false
  },
  "text_input": {
    "name": "text_input",
    "description": "Types text.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "text": {
          "description": "What to type.",
          "type": "string",
          "maxLength": 40
        },
        "sensitive": {
          "description": "Only the game may see the value.",
          "type": "boolean"
        }
      },
      "required": [
        "text"
      ],
      "additionalProperties": false
    },
    "command": "text_input",
    "capability": "text_input_v1",
    "readOnly": false
  },
  "release_all_game_inputs": {
    "name": "release_all_game_inputs",
    "description": "Ends every hold of this connection, and of no other.",
    "inputSchema": {
      "type": "object",
      "properties": {},
      "additionalProperties": false
    },
    "command": "release_all_game_inputs",
    "capability": "game_input_lease_v1",
    "readOnly": false
  },
  "get_observe_snapshot": {
    "name": "get_observe_snapshot",
    "description": "Reads every observed value.",
    "inputSchema": {
      "type": "object",
      "properties": {},
      "additionalProperties": false
    },
    "command": "get_observe_snapshot",
    "capability": "observe_v1",
    "readOnly": true
  },
  "subscribe_observations": {
    "name": "subscribe_observations",
    "description": "Reads every observed value, and starts a subscription to the changes that follow.",
    "inputSchema": {
      "type": "object",
      "properties": {},
      "additionalProperties": false
    },
    "command": "subscribe_observations",
    "capability": "observe_v1",
    "readOnly": true
  },
  "poll_observations": {
    "name": "poll_observations",
    "description": "Reads what has changed since the last poll of a subscription.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "subscriptionId": {
          "description": "As `subscribe_observations` gave it.",
          "type": "integer",
          "minimum": 1
        }
      },
      "required": [
        "subscriptionId"
      ],
      "additionalProperties": false
    },
    "command": "poll_observations",
    "capability": "observe_v1",
    "readOnly": true
  },
  "unsubscribe_observations": {
    "name": "unsubscribe_observations",
    "description": "Ends a subscription.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "subscriptionId": {
          "description": "As `subscribe_observations` gave it.",
          "type": "integer",
          "minimum": 1
        }
      },
      "required": [
        "subscriptionId"
      ],
      "additionalProperties": false
    },
    "command": "unsubscribe_observations",
    "capability": "observe_v1",
    "readOnly": true
  }
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof tools;
