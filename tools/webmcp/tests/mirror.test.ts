/** Sending only what differs must leave the core with what sending everything would. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { Mirror } from "../src/runtime/mirror.ts";

/** Gives a function that sends a list, and returns how many of its items went. */
function connect() {
  const mirror = new Mirror<unknown>();
  const received: string[] = [];
  return (list: unknown[]) => {
    const edit = mirror.editTo(list);
    received.length = edit.length;
    edit.places.forEach((place, index) => (received[place] = JSON.stringify(edit.items[index])));
    mirror.apply(edit);
    assert.deepEqual(
      received,
      list.map((item) => JSON.stringify(item)),
    );
    return edit.items.length;
  };
}

test("lists that are changed in place at random arrive as they are, and only once", () => {
  let seed = 1;
  const below = (bound: number) => (seed = (seed * 48271) % 0x7fffffff) % bound;
  const some = (depth: number): unknown => {
    const few = () => Array.from({ length: below(3) }, () => some(depth - 1));
    const leaves = [0, 1, "", "1", true, null, undefined];
    const kind = below(depth > 0 ? 3 : 1);
    if (kind === 0) return leaves[below(leaves.length)];
    return kind === 1 ? few() : Object.fromEntries(few().map((it) => ["abc"[below(3)], it]));
  };
  const change = (value: object) => {
    const key = Array.isArray(value) ? below(value.length + 1) : "abc".charAt(below(3));
    const member: unknown = Reflect.get(value, key);
    if (typeof member === "object" && member && below(3)) change(member);
    else if (Array.isArray(value)) value.splice(+key, below(2), ...(below(2) ? [some(2)] : []));
    else if (below(2)) Reflect.deleteProperty(value, key);
    else Reflect.set(value, key, some(2));
  };
  const send = connect();
  const list: unknown[] = [];
  for (let round = 0; round < 5000; round++) {
    change(list);
    send(list);
    assert.equal(send(list), 0);
  }
});

test("an item whose JSON does not come from its own members is sent every time", () => {
  let x = 0;
  const inherited = { x: 0, self: {} };
  inherited.self = inherited;
  const list = [{ toJSON: () => x }, { bounds: Object.create(inherited) as object }, { x }];
  const send = connect();
  send(list);
  x++;
  assert.equal(send(list), 2);
});

test("a getter whose value changes while its item is on the way is not left stale", () => {
  let isReady = false;
  const state = {
    get isReady() {
      return isReady;
    },
  };
  const mirror = new Mirror<object>();
  const edit = mirror.editTo([{ state }]);
  assert.equal(JSON.stringify(edit.items), '[{"state":{"isReady":false}}]');
  isReady = true;
  mirror.apply(edit);
  assert.deepEqual(mirror.editTo([{ state }]).items, [{ state: { isReady: true } }]);
});
