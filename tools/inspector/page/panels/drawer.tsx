/** The tabs under the picture. Only the one in front reads from the game. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type LogEntry, LogLevel } from "../../../web/generated/gua.ts";
import { Tabs } from "../parts/controls.tsx";
import { InputPanel } from "./input.tsx";
import { LogPanel, ValuesPanel, WorldPanel } from "./state.tsx";

export function Drawer({ logs }: { logs: LogEntry[] }): VNode {
  const errors = logs.filter((entry) => entry.level === LogLevel.Error).length;
  const titles = {
    input: "Input",
    world: "World",
    values: "Values",
    log: <>Log {errors > 0 && <span class="mark bad">{errors}</span>}</>,
  };
  const [tab, setTab] = useState<keyof typeof titles>("input");
  return (
    <section class="panel drawer" aria-label="Game">
      <div class="bar">
        <Tabs label="Panel" titles={titles} chosen={tab} choose={setTab} />
      </div>
      <div role="tabpanel" aria-label={tab}>
        {tab === "input" && <InputPanel />}
        {tab === "world" && <WorldPanel />}
        {tab === "values" && <ValuesPanel />}
        {tab === "log" && <LogPanel logs={logs} />}
      </div>
    </section>
  );
}
