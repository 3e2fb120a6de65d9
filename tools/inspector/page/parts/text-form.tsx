/** A text field whose text can be a secret, and is then masked, sent as sensitive and not kept. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Form, Toggle } from "./controls.tsx";

export function TextForm(props: {
  label: string;
  verb: string;
  /** Undefined if the game withholds it, which makes the new text a secret too. */
  current: string | undefined;
  send: (text: string, sensitive: boolean) => void;
}): VNode {
  const [isSecret, setSecret] = useState(props.current === undefined);
  const [text, setText] = useState(props.current ?? "");
  const submit = (): void => {
    props.send(text, isSecret);
    if (isSecret) setText("");
  };
  const field = {
    "aria-label": props.label,
    placeholder: props.label,
    autocomplete: "off",
    spellcheck: false,
    value: text,
    onInput: (event: { currentTarget: { value: string } }) => setText(event.currentTarget.value),
  };
  // An `input` would drop the line breaks.
  const [hasLines] = useState(text.includes("\n"));
  return (
    <Form onSubmit={submit}>
      {isSecret ? (
        <input type="password" {...field} />
      ) : hasLines ? (
        <textarea rows={3} {...field} />
      ) : (
        <input type="text" {...field} />
      )}
      <Toggle label="Secret" isOn={isSecret} set={setSecret} />
      <button>{props.verb}</button>
    </Form>
  );
}
