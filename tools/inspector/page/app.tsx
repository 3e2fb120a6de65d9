/** Lays out the panels, and holds what they share: the chosen node, and the outcome of the last attempt. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { Session } from "./model/session.ts";
import { messageOf } from "./model/text.ts";
import { Drawer } from "./panels/drawer.tsx";
import { Absence, Header } from "./panels/header.tsx";
import { NodePanel } from "./panels/node.tsx";
import { ScreenPanel } from "./panels/screen.tsx";
import { type Choice, TreePanel } from "./panels/tree.tsx";
import { type Inspector, InspectorContext } from "./parts/context.ts";

/** How long good news stays. An error stays until it is dismissed or outdated. */
const NOTICE_MS = 3000;

interface Outcome {
  text: string;
  isError: boolean;
}

export function App({ session }: { session: Session }): VNode {
  const [view, setView] = useState(session.view);
  useLayoutEffect(() => {
    session.onChange = setView;
  }, [session]);
  const [choice, choose] = useState<Choice>();
  const [pointedId, point] = useState<string>();
  const [outcome, setOutcome] = useState<Outcome>();
  const [attempts, setAttempts] = useState(0);
  const { game, tree } = view;

  const inspector = useMemo<Inspector>(
    () => ({
      game,
      attempts,
      attempt: (work) => {
        if (!game) return;
        setOutcome(undefined);
        work(game)
          .then((text) => typeof text === "string" && setOutcome({ text, isError: false }))
          .catch((error) => setOutcome({ text: messageOf(error), isError: true }))
          .finally(() => setAttempts((count) => count + 1));
      },
    }),
    [game, attempts],
  );
  useEffect(() => {
    if (!outcome || outcome.isError) return;
    const timer = setTimeout(() => setOutcome(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const chosen = choice && tree.byId.get(choice.id);
  const pointed = tree.byId.get(pointedId ?? "");
  return (
    <InspectorContext.Provider value={inspector}>
      <Header view={view} />
      <Absence view={view} />
      {(game || tree.nodes.length > 0) && (
        <main class={game ? "" : "stale"}>
          <TreePanel tree={tree} choice={choice} choose={choose} point={point} />
          <ScreenPanel {...{ tree, chosen, pointed, choose, point }} />
          <NodePanel tree={tree} node={chosen} hasLeft={!!choice && !chosen} />
          <Drawer logs={view.logs} />
        </main>
      )}
      <div class="outcome" aria-live="polite">
        {outcome && (
          <div role={outcome.isError ? "alert" : undefined}>
            <p>{outcome.text}</p>
            {outcome.isError && <button onClick={() => setOutcome(undefined)}>Dismiss</button>}
          </div>
        )}
      </div>
    </InspectorContext.Provider>
  );
}
