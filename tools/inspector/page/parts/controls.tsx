/** The small controls that several panels share. */

import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

export function Empty(props: { title?: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <strong>{props.title}</strong>
      <p>{props.children}</p>
    </div>
  );
}

/** A path or a chain of calls, which wraps between its parts. */
export function Wrapped({ text }: { text: string }): VNode {
  return <>{text.split(/(?<=\/)|(?<=\))(?=\.)/).map((part) => [part, <wbr />])}</>;
}

export function Toggle(props: { label: string; isOn: boolean; set: (on: boolean) => void }): VNode {
  return (
    <label class="toggle">
      <input type="checkbox" checked={props.isOn} onChange={() => props.set(!props.isOn)} />
      {props.label}
    </label>
  );
}

export function Search(props: {
  label: string;
  text: string;
  set: (text: string) => void;
  id?: string;
  onKeyDown?: (event: KeyboardEvent) => void;
}): VNode {
  return (
    <input
      type="search"
      id={props.id}
      aria-label={props.label}
      placeholder={props.label}
      spellcheck={false}
      autocomplete="off"
      value={props.text}
      onInput={(event) => props.set(event.currentTarget.value)}
      onKeyDown={props.onKeyDown}
    />
  );
}

/** A form that hands over its fields, and never leaves the page. */
export function Form(props: {
  onSubmit: (field: (name: string) => string) => void;
  class?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <form
      class={props.class ?? "line"}
      autocomplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        props.onSubmit((name) => data.get(name) as string);
      }}
    >
      {props.children}
    </form>
  );
}

export function Tabs<Name extends string>(props: {
  label: string;
  titles: Record<Name, ComponentChildren>;
  chosen: Name;
  choose: (name: Name) => void;
}): VNode {
  const names = Object.keys(props.titles) as Name[];
  const list = useRef<HTMLDivElement>(null);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const index = (names.indexOf(props.chosen) + step + names.length) % names.length;
    list.current?.querySelectorAll("button")[index]?.focus();
    props.choose(names[index] ?? props.chosen);
  };
  return (
    <div class="tabs" role="tablist" aria-label={props.label} ref={list} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          role="tab"
          aria-selected={name === props.chosen}
          tabIndex={name === props.chosen ? 0 : -1}
          onClick={() => props.choose(name)}
        >
          {props.titles[name]}
        </button>
      ))}
    </div>
  );
}

/** A modal question. Cancel comes first and so has the focus, unless there is a field to fill. */
export function Question(props: {
  title: string;
  yes: string;
  onYes: (field: (name: string) => string) => void;
  onClose: () => void;
  children: ComponentChildren;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const title = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={title} onClose={props.onClose}>
      <Form
        class="question"
        onSubmit={(field) => {
          props.onYes(field);
          dialog.current?.close();
        }}
      >
        <h2 id={title}>{props.title}</h2>
        {props.children}
        <div class="line end">
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button class="primary">{props.yes}</button>
        </div>
      </Form>
    </dialog>
  );
}
