/**
 * What the core already has of a list, so that only the items that differ are sent again.
 *
 * Comparing an item takes a tenth of the time that writing and parsing it does. A game may change
 * its items in place, so they are compared with copies.
 */

/** `Edit` in wasm/src/edit.rs. */
export interface Edit<Item> {
  length: number;
  places: number[];
  items: Item[];
}

type Members = Record<string, unknown>;

/** A rule of a node's policy lies so deep. The bound stops at a cycle, which JSON then refuses. */
const DEEPEST_RECORD = 4;

export class Mirror<Item> {
  #copies: unknown[] = [];

  editTo(list: readonly Item[]): Edit<Item> {
    const edit: Edit<Item> = { length: list.length, places: [], items: [] };
    for (let place = 0; place < list.length; place++) {
      const item = list[place] as Item;
      if (place < this.#copies.length && isSame(item, this.#copies[place])) continue;
      edit.places.push(place);
      edit.items.push(snapshot(item, DEEPEST_RECORD) as Item);
    }
    return edit;
  }

  /** Only for an edit that the core has taken, and that therefore has no cycles. */
  apply({ length, places, items }: Edit<Item>): void {
    const copies = this.#copies;
    if (length < copies.length) copies.length = length;
    places.forEach((place, index) => (copies[place] = copyOver(copies[place], items[index])));
  }

  forget(): void {
    this.#copies = [];
  }
}

/** Whether its JSON is written from just the members that `for … in` gives. */
function isRecord(value: unknown): value is Members {
  if (typeof value !== "object" || value === null) return false;
  return Object.getPrototypeOf(value) === Object.prototype && !("toJSON" in value);
}

/** Reads each member once, or a getter could give the core one value and the copy another. */
function snapshot(value: unknown, levels: number): unknown {
  if (levels === 0) return value;
  if (Array.isArray(value)) return value.map((element) => snapshot(element, levels - 1));
  if (!isRecord(value)) return value;
  const members = { ...value };
  for (const name in members) {
    if (typeof members[name] === "object") members[name] = snapshot(members[name], levels - 1);
  }
  return members;
}

/** False where it cannot tell. */
function isSame(value: unknown, copy: unknown): boolean {
  if (typeof value !== "object" || value === null) return value === copy;
  if (Array.isArray(copy)) {
    if (!Array.isArray(value) || value.length !== copy.length) return false;
    return copy.every((element, index) => isSame(value[index], element));
  }
  if (!(copy instanceof Copy) || !isRecord(value)) return false;
  let count = 0;
  for (const name in value) {
    if (name !== copy.names[count] || !isSame(value[name], copy.values[count++])) return false;
  }
  return count === copy.names.length;
}

/** A record's members in their order, which spares looking each up. */
class Copy {
  readonly names: string[] = [];
  readonly values: unknown[] = [];
}

/** Reuses the old copy, as every node of a scrolling view changes in each frame. */
function copyOver(old: unknown, value: unknown): unknown {
  if (Array.isArray(value)) {
    const copy: unknown[] = Array.isArray(old) && old.length <= value.length ? old : [];
    for (let index = 0; index < value.length; index++) {
      copy[index] = copyOver(copy[index], value[index]);
    }
    return copy;
  }
  if (!isRecord(value)) return value;
  const copy = old instanceof Copy ? old : new Copy();
  let count = 0;
  for (const name in value) {
    copy.names[count] = name;
    copy.values[count] = copyOver(copy.values[count], value[name]);
    count++;
  }
  if (count < copy.names.length) copy.names.length = copy.values.length = count;
  return copy;
}
