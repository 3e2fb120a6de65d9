/** Whether there is a game, and the controls for the whole of it. */

import type { VNode } from "preact";

import { Capability, type StepResult } from "../../../web/generated/gua.ts";
import type { Connection } from "../model/connection.ts";
import type { Presence, View } from "../model/session.ts";
import { counted } from "../model/text.ts";
import { useCapabilities, useInspector, usePolled } from "../parts/context.ts";
import { Recorder } from "./recorder.tsx";

const STEPS = [1, 10, 60];
const PRESENCES: Record<Presence, string> = {
  waiting: "No game",
  live: "Live",
  gone: "Disconnected",
  no_server: "Disconnected",
};

/** A step of no frames tells whether anyone has frozen the game. */
const readEngine = (game: Connection): Promise<StepResult> =>
  game.read("engine_step", { frames: 0 });

export function Header({ view }: { view: View }): VNode {
  const { game, attempt } = useInspector();
  const canStep = !!useCapabilities()?.includes(Capability.EngineStepV1) && !!game;
  const engine = usePolled(canStep ? readEngine : undefined, 500).value;
  const isFrozen = canStep && !!engine?.frozen;
  const toggle = (): void =>
    attempt((game) => game.operate(isFrozen ? "engine_resume" : "engine_freeze", {}));
  return (
    <header>
      <h1>
        <img src="?icon.svg" alt="" />
        Gua Inspector
      </h1>
      <span role="status" class={`presence ${isFrozen ? "frozen" : view.presence}`}>
        {isFrozen ? `Frozen at frame ${engine?.frameSequence}` : PRESENCES[view.presence]}
      </span>
      <span class="grow" />
      <div
        class="joined"
        role="group"
        aria-label="Time"
        title={game && !canStep ? "This game does not offer stepping." : undefined}
      >
        <button class="freeze" disabled={!canStep} onClick={toggle}>
          {isFrozen ? "Resume" : "Freeze"}
        </button>
        {STEPS.map((frames) => (
          <button
            disabled={!isFrozen}
            aria-label={`Step ${counted(frames, "frame")}`}
            title={`Step ${counted(frames, "frame")}`}
            onClick={() => attempt((game) => game.operate("engine_step", { frames }))}
          >
            +{frames}
          </button>
        ))}
      </div>
      <Recorder recorded={view.recorded} playedSteps={view.playedSteps} />
    </header>
  );
}

export function Absence({ view: { presence, reason, tree } }: { view: View }): VNode | null {
  if (presence === "live") return null;
  const look = tree.nodes.length > 0 ? "banner" : "empty welcome";
  if (presence === "no_server") {
    return (
      <div class={look} role="alert">
        <strong>The Inspector's server does not answer</strong>
        <p>
          If <code>gua inspect</code> has ended, run it again and open its new address. Otherwise it
          has too many pages open.
        </p>
      </div>
    );
  }
  return (
    <div class={look} role="alert">
      <strong>{presence === "gone" ? "The game has gone away" : "Waiting for a game"}</strong>
      {presence === "gone" ? (
        <p>This is what it showed last. The page carries on when the game is back.</p>
      ) : (
        <p>
          Start one with <code>gua run path/to/project</code>, and it will appear here.
        </p>
      )}
      {reason && <p class="faint">{reason}</p>}
    </div>
  );
}
