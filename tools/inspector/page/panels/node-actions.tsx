/** A control for each action that a node advertises. */

import type { VNode } from "preact";

import { ActionName, type Interaction, Role, type UiNode } from "../../../web/generated/gua.ts";
import type { Tree } from "../model/tree.ts";
import { useInspector } from "../parts/context.ts";
import { Form } from "../parts/controls.tsx";
import { TextForm } from "../parts/text-form.tsx";

/** The user can see the node, so there is little to wait for. */
const TIMEOUT_MS = 2000;
const OPTIONS: Role[] = [Role.Listitem, Role.Menuitem, Role.Tab];

type Act = (action: Interaction, sensitive?: boolean) => void;

export function NodeActions({ tree, node }: { tree: Tree; node: UiNode }): VNode | null {
  const { game, attempt } = useInspector();
  if (node.actions.length === 0) return null;
  const act: Act = (action, sensitive = false) => {
    const request = { locator: { id: node.id }, action, sensitive, timeoutMs: TIMEOUT_MS };
    // A recording cannot hold this option, and warns of each action that had it.
    const allowMoving = tree.isMoving(node.id);
    attempt((game) => game.operate("act", { ...request, allowMoving }));
  };
  const has = (action: ActionName): boolean => node.actions.includes(action);
  const isOption = OPTIONS.includes(node.role);
  const checked = !node.state?.checked;
  return (
    <fieldset disabled={!game}>
      <h3>Actions</h3>
      <div class="line">
        {has(ActionName.Click) && (
          <button class="primary" onClick={() => act({ type: "click" })}>
            Click
          </button>
        )}
        {has(ActionName.SetChecked) && (
          <button onClick={() => act({ type: "set_checked", checked })}>
            {checked ? "Check" : "Uncheck"}
          </button>
        )}
        {has(ActionName.Select) && isOption && (
          <button onClick={() => act({ type: "select" })}>Select</button>
        )}
        {has(ActionName.Focus) && <button onClick={() => act({ type: "focus" })}>Focus</button>}
      </div>
      {has(ActionName.SetValue) && <SetValue node={node} act={act} />}
      {has(ActionName.Select) && !isOption && <Select options={options(tree, node)} act={act} />}
      {has(ActionName.PressKey) && (
        <Form onSubmit={(field) => act({ type: "press_key", key: field("key") })}>
          <input name="key" aria-label="Key to press" defaultValue="Enter" required />
          <button>Press key</button>
        </Form>
      )}
      {has(ActionName.Scroll) && (
        <Form
          onSubmit={(field) => act({ type: "scroll", deltaX: +field("x"), deltaY: +field("y") })}
        >
          <input type="number" name="x" aria-label="Pixels to the right" defaultValue="0" />
          <input type="number" name="y" aria-label="Pixels down" defaultValue="120" />
          <button>Scroll</button>
        </Form>
      )}
    </fieldset>
  );
}

function SetValue({ node, act }: { node: UiNode; act: Act }): VNode {
  const send = (value: string, sensitive?: boolean): void =>
    act({ type: "set_value", value }, sensitive);
  if (node.role !== Role.Slider) {
    return <TextForm label="Text" verb="Fill" current={node.value ?? node.text} send={send} />;
  }
  return (
    <Form onSubmit={(field) => send(field("value"))}>
      <input
        type="number"
        name="value"
        aria-label="Value"
        step="any"
        min={node.state?.rangeMin}
        max={node.state?.rangeMax}
        defaultValue={node.value}
        required
      />
      <button>Set</button>
    </Form>
  );
}

function Select({ options, act }: { options: string[]; act: Act }): VNode {
  return (
    <Form onSubmit={(field) => act({ type: "select", value: field("option") })}>
      <input name="option" aria-label="Option" placeholder="Option" list="options" required />
      <datalist id="options">
        {options.map((option) => (
          <option value={option} />
        ))}
      </datalist>
      <button>Select</button>
    </Form>
  );
}

/** Suggestions only, so a long list is cut. A combobox's are one level down, in its menu. */
function options(tree: Tree, node: UiNode): string[] {
  const below = (parent: UiNode): UiNode[] => tree.children.get(parent.id) ?? [];
  return below(node)
    .flatMap((child) => (child.role === Role.Menu ? below(child) : child))
    .filter((child) => OPTIONS.includes(child.role))
    .slice(0, 200)
    .map((option) => option.label ?? "");
}
