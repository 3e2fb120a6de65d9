/** A scripted agent. It knows the game only by what the tools tell it. */

import type { UiTree, WorldObject, WorldQueryResult } from "../../web/generated/gua.ts";

/** Rejects if the tool fails. */
export type CallTool = <Result>(name: string, args?: object) => Promise<Result>;

export async function playOneRound(call: CallTool): Promise<void> {
  const read = (): Promise<UiTree> => call("get_ui_tree");
  const byLabel = (tree: UiTree, start: string): string | undefined =>
    tree.nodes.find(({ label }) => label?.startsWith(start))?.id;

  let tree = await read();
  if (tree.screen === "won") {
    await call("click_node", { nodeId: byLabel(tree, "Play again") });
    tree = await read();
  }
  if (tree.screen === "title") {
    await call("set_value", { nodeId: byLabel(tree, "Your name"), value: "Agent" });
    await call("set_value", { nodeId: byLabel(tree, "Club"), value: "moonlit", sensitive: true });
    await call("click_node", { nodeId: byLabel(tree, "Start") });
  }

  for (;;) {
    const { objects } = await call<{ objects: WorldObject[] }>("get_world_object_tree");
    const player = objects.find(({ kind }) => kind === "player");
    if (!player) return;
    const near = { kind: "firefly", relativeToObjectId: player.id, maxDistance: 1000, limit: 1 };
    const [target] = (await call<WorldQueryResult>("find_world_objects", near)).matches;
    if (!target) return;
    await walk(call, player, target);
  }
}

async function walk(call: CallTool, from: WorldObject, to: WorldObject): Promise<void> {
  const x = (to.position.x ?? 0) - (from.position.x ?? 0);
  const y = (to.position.y ?? 0) - (from.position.y ?? 0);
  const way = Math.hypot(x, y);
  const part = (length: number): number => Math.round((100 * length) / way) / 100;
  // The lease ends the hold a little short of the target, however slow the next call is.
  const leaseMs = Math.round(way * 3.9);
  await call("set_game_input_action", {
    actionId: "move",
    value: { x: part(x), y: part(y) },
    leaseMs,
  });
  await new Promise((resolve) => setTimeout(resolve, leaseMs));
  await call("release_game_input_action", { actionId: "move" });
}
