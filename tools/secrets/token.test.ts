/** The token stays untold when things go wrong. While they go well, `secrets.test.ts` looks for it. */

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";

import { Agent, eventually } from "../mcp/tests/agent.ts";
import { environment } from "../web/generated/gua.ts";
import { ownSecrets, Rig } from "./rig.ts";
import { Search } from "./search.ts";
import { Wire } from "./wire.ts";

const search = new Search();
let rig: Rig;
before(async () => (rig = await Rig.start(search, ownSecrets(search))));
after(() => rig.stop());
afterEach(() => assert.deepEqual(search.faults(), []));

test("no failure to connect tells the token", async (t) => {
  const failToReach = async (name: string, url: string) => {
    const env = { [environment.BRIDGE_URL]: url };
    for (const line of ["tree", "tree --json", "check", "trace"]) {
      const output = await rig.run(line.split(" "), { status: 2, env });
      search.look(`${line} with ${name}`, output, "error");
    }
    const agent = await Agent.start(t, env);
    await agent.refusal("click_node", { nodeId: "fail" });
    search.look(`MCP with ${name}`, agent.transcript, "not_sent");
  };
  const url = await rig.withGame(0, async (url) => {
    await failToReach("a wrong token", `${url}0`);
    await failToReach("a wrong scheme", url.replace("ws:", "http:"));
    await failToReach("no scheme", url.replace("ws://", ""));
    await failToReach("a bad port", url.replace(/:\d+/, ":99999"));
    await failToReach("a space", `${url} x`);
  });
  await failToReach("a game that has ended", url);

  const inspector = rig.spawn(["inspect", "--url", url]);
  const { pushes } = await Wire.connect((await inspector.line()).replace("http:", "ws:"));
  await eventually(() => pushes.length > 0);
  search.look("the Inspector's reason", pushes.join(), new URL(url).host);
  search.look("gua inspect", await inspector.stop(), "http://127.0.0.1");
});

test("the last words of a game that fails to start lack its token", async (t) => {
  const token = search.guard(`ws://host/${"fedcba9876543210".repeat(2)}`);
  const env = { [environment.BRIDGE_TOKEN]: token, DIE: "1" };
  const args = ["run", "--quiet", "--headless", "--in-place", "game"];
  search.look("gua run", await rig.run(args, { status: 2, env }), "my token is");
  const agent = await Agent.start(t, env);
  await agent.refusal("launch", { project: rig.path("game"), headless: true, inPlace: true });
  search.look("launch", agent.transcript, "my token is");
});
