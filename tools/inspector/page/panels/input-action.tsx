/** One of the game's actions, with the controls that suit its type. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import {
  type GameInput,
  type InputAction,
  InputRisk,
  InputValueType,
  limits,
} from "../../../web/generated/gua.ts";
import { Form, Question } from "../parts/controls.tsx";
import { TextForm } from "../parts/text-form.tsx";

type Use = Extract<GameInput, { type: "press_game_input_action" | "set_game_input_action" }>;

export function ActionRow(props: {
  action: InputAction;
  isHeld: boolean;
  send: (input: GameInput) => void;
}): VNode {
  const { action, isHeld, send } = props;
  const { id: actionId, valueType, description, risk } = action;
  const [unconfirmed, askAbout] = useState<Use>();
  const use = action.requiresConfirmation ? askAbout : send;
  const set = (value: unknown, sensitive = false): void =>
    use({
      type: "set_game_input_action",
      actionId,
      value,
      sensitive,
      leaseMs: limits.MAX_LEASE_MS,
    });
  const release = (): void => send({ type: "release_game_input_action", actionId });
  const axis = (name: string, initial: number): VNode => (
    <input
      type="number"
      name={name}
      aria-label={name}
      step="any"
      min={action.range?.minimum}
      max={action.range?.maximum}
      defaultValue={String(initial)}
      required
    />
  );
  const most = action.range?.maximum ?? 1;

  return (
    <div class="action" role="group" aria-label={actionId}>
      <code>{actionId}</code>
      {risk !== InputRisk.Safe && <span class="mark bad">{risk}</span>}
      {!action.active && <span class="mark">inactive</span>}
      <span class="faint grow clipped" title={description}>
        {action.bindings.join(", ") || description}
      </span>
      <fieldset class="line" disabled={!action.active}>
        {valueType === InputValueType.Button && (
          <button onClick={() => use({ type: "press_game_input_action", actionId })}>Press</button>
        )}
        {valueType === InputValueType.Axis1d && (
          <Form onSubmit={(field) => set(+field("value"))}>
            {axis("value", most)}
            <button>Set</button>
          </Form>
        )}
        {valueType === InputValueType.Vector2 && (
          <Form onSubmit={(field) => set({ x: +field("x"), y: +field("y") })}>
            {axis("x", most)}
            {axis("y", 0)}
            <button>Set</button>
          </Form>
        )}
        {valueType === InputValueType.Text && (
          <TextForm label="Text" verb="Set" current="" send={set} />
        )}
        {valueType === InputValueType.Button && action.holdable ? (
          <button
            class={isHeld ? "hold primary" : "hold"}
            onClick={() => (isHeld ? release() : set(true))}
          >
            {isHeld ? "Release" : "Hold"}
          </button>
        ) : (
          (action.holdable || isHeld) && (
            <button class={isHeld ? "hold primary" : "hold"} disabled={!isHeld} onClick={release}>
              Release
            </button>
          )
        )}
      </fieldset>
      {unconfirmed && (
        <Question
          title={`Send ${actionId}?`}
          yes="Send"
          onYes={() => send({ ...unconfirmed, confirmed: true })}
          onClose={() => askAbout(undefined)}
        >
          <p>{description}</p>
          <p class="warning">The game wants a person to confirm this action.</p>
        </Question>
      )}
    </div>
  );
}
