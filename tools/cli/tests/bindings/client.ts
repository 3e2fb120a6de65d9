/** Unticks "Music" in the game at the URL, with nothing of Gua's but the TypeScript bindings. */

import { once } from "node:events";

import { type Call, type ErrorReply, Role, type SuccessReply } from "../../../web/generated/gua.ts";

const socket = new WebSocket(process.argv[2] ?? "");
await once(socket, "open");

const call: Call = async (type, fields) => {
  socket.send(JSON.stringify({ id: 1, type, ...fields }));
  const [message] = (await once(socket, "message")) as [MessageEvent<string>];
  const reply = JSON.parse(message.data) as SuccessReply | ErrorReply;
  if (!reply.ok) throw new Error(reply.error);
  return reply.result;
};

const { nodeId } = await call("act", {
  locator: { role: Role.Checkbox, name: "Music" },
  action: { type: "set_checked", checked: false },
});
const node = (await call("get_ui_tree", {})).nodes.find(({ id }) => id === nodeId);
console.log(node?.label, node?.state?.checked);
socket.close();
