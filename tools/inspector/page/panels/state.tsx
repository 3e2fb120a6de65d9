/** What the game tells besides its tree: World objects, observed values and the log. */

import type { VNode } from "preact";

import {
  type LogEntry,
  type ObserveEntry,
  ValueError,
  type WorldObject,
} from "../../../web/generated/gua.ts";
import type { Connection } from "../model/connection.ts";
import { rounded } from "../model/text.ts";
import { type Polled, usePolled } from "../parts/context.ts";
import { Empty } from "../parts/controls.tsx";
import { Table } from "../parts/table.tsx";

const PAUSE_MS = 250;

const readWorld = async (game: Connection): Promise<string[][]> =>
  (await game.read("get_world_object_tree", {})).objects.map(objectRow);

const readValues = async (game: Connection): Promise<string[][]> =>
  (await game.read("get_observe_snapshot", {})).document.entries.map(valueRow);

export function WorldPanel(): VNode {
  const polled = usePolled(readWorld, PAUSE_MS);
  const empty = (
    <Nothing polled={polled} title="No World objects">
      gua run --object Player
    </Nothing>
  );
  const columns = ["Id", "Kind", "Label", "Position", "State"];
  return <Table noun="object" columns={columns} rows={polled.value ?? []} empty={empty} />;
}

export function ValuesPanel(): VNode {
  const polled = usePolled(readValues, PAUSE_MS);
  const empty = (
    <Nothing polled={polled} title="No observed values">
      gua run --observe Player:health
    </Nothing>
  );
  const columns = ["Name", "Value", "Type", "Owner"];
  return <Table noun="value" columns={columns} rows={polled.value ?? []} empty={empty} />;
}

export function LogPanel({ logs }: { logs: LogEntry[] }): VNode {
  return (
    <Table
      noun="message"
      columns={["Level", "Message, newest first"]}
      rows={logs.map(({ level, message }) => [level, message.trimEnd()]).reverse()}
      classOf={([level]) => `log ${level}`}
      empty={<Empty title="The log is empty">What the game prints will appear here.</Empty>}
    />
  );
}

function Nothing(props: { polled: Polled<unknown>; title: string; children: string }): VNode {
  if (!props.polled.value) return <Empty>{props.polled.error}</Empty>;
  return (
    <Empty title={props.title}>
      A game publishes them in its code, or with <code>{props.children}</code>.
    </Empty>
  );
}

function objectRow(object: WorldObject): string[] {
  const { x, y, z } = object.position;
  const state = [
    ...Object.entries(object.state).map(([key, value]) => `${key}=${JSON.stringify(value)}`),
    ...(object.tags ?? []).map((tag) => `#${String(tag)}`),
    ...(object.parentId === undefined ? [] : [`in ${object.parentId}`]),
    ...(object.active ? [] : ["inactive"]),
    ...(object.visibleToPlayer ? [] : ["hidden"]),
  ];
  const position = [x, y, z].filter((axis) => axis !== undefined).map(rounded);
  return [object.id, object.kind, object.label ?? "", position.join(", "), state.join("  ")];
}

function valueRow({ name, value, error, source, runtimeId }: ObserveEntry): string[] {
  const fault = Object.entries(ValueError).find(([, code]) => code === error)?.[0] ?? error;
  const shown = value ? JSON.stringify(value.value) : `no value (${fault})`;
  return [name, shown, value?.type ?? "", `${source} ${runtimeId}`];
}
