/** Game input: the game's own actions, single keys, and what this page holds. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import {
  Capability,
  type GameInput,
  type HeldInput,
  type InputActionMap,
  InputKind,
  type InputState,
  Key,
} from "../../../web/generated/gua.ts";
import type { Connection } from "../model/connection.ts";
import { searcher } from "../model/rows.ts";
import { useCapabilities, useInspector, usePolled } from "../parts/context.ts";
import { Empty, Form, Search } from "../parts/controls.tsx";
import { MOST_ROWS, RowCount } from "../parts/table.tsx";
import { ActionRow } from "./input-action.tsx";

const readActions = (game: Connection): Promise<InputActionMap> =>
  game.read("get_game_input_actions", {});

/** Holds belong to a connection, so only that one can read them. */
const readHeld = (game: Connection): Promise<InputState> =>
  game.operate("get_game_input_state", {});

export function InputPanel(): VNode {
  const { game, attempt } = useInspector();
  const capabilities = useCapabilities();
  const hasActions = capabilities?.includes(Capability.SemanticGameInputV1);
  const hasKeys = capabilities?.includes(Capability.RawKeyboardInputV1);
  const actions = usePolled(hasActions ? readActions : undefined, 1000).value?.actions ?? [];
  const holds = usePolled(hasActions || hasKeys ? readHeld : undefined, 500).value?.held;
  const held = (game && holds) ?? [];
  const [search, setSearch] = useState("");
  if (!capabilities) return <Empty>{!game && "There is no game to ask."}</Empty>;
  if (!hasActions && !hasKeys) {
    return (
      <Empty title="The game grants no input">
        It can in its code, or with <code>gua run --action jump --raw-input</code>.
      </Empty>
    );
  }

  const send = (input: GameInput): void => attempt((game) => game.ask("input", { input }));
  const hasWords = searcher(search);
  const found = actions.filter(({ id, description, category, aliases, tags }) =>
    hasWords([id, description, category, ...aliases, ...tags].join(" ").toLowerCase()),
  );
  const isHeld = (id: string): boolean =>
    held.some(({ kind, target }) => kind === InputKind.Semantic && target === id);
  return (
    <fieldset class="input" disabled={!game}>
      <div class="bar">
        {hasActions && <Search label="Search actions" text={search} set={setSearch} />}
        {found.length > MOST_ROWS && <RowCount count={found.length} noun="action" />}
        {hasKeys && <KeyForm send={send} />}
      </div>
      <div class="scroll">
        {found.slice(0, MOST_ROWS).map((action) => (
          <ActionRow key={action.id} action={action} isHeld={isHeld(action.id)} send={send} />
        ))}
        {found.length === 0 && <Empty title={search ? "No action matches" : "No actions"} />}
      </div>
      <footer>
        <ul class="line grow" aria-label="Held">
          {held.map((hold) => (
            <li class="mark held">{describe(hold)}</li>
          ))}
          {held.length === 0 && <li>This page holds nothing</li>}
        </ul>
        <button
          title="Releases what this page holds, and nothing that other clients do"
          onClick={() => send({ type: "release_all_game_inputs" })}
        >
          Release all
        </button>
      </footer>
    </fieldset>
  );
}

function KeyForm({ send }: { send: (input: GameInput) => void }): VNode {
  return (
    <Form onSubmit={(field) => send({ type: "press_physical_key", code: field("key") as Key })}>
      <select name="key" aria-label="Physical key">
        {Object.values(Key).map((key) => (
          <option>{key}</option>
        ))}
      </select>
      <button>Press key</button>
    </Form>
  );
}

function describe({ target, value, remainingLeaseMs }: HeldInput): string {
  const shown = value === null || value === true ? "" : ` = ${JSON.stringify(value)}`;
  return `${target}${shown} · ${Math.ceil(remainingLeaseMs / 1000)} s`;
}
