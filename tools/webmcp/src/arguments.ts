/**
 * Checks a tool's arguments against its schema, which the browser does not do.
 *
 * The generated schemas are flat and use few keywords. A full validator would be several times the
 * size of this module, and those that compile schemas are barred by a strict content policy.
 */

import { isObject } from "./errors.ts";

export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  items?: Schema;
  maxItems?: number;
  uniqueItems?: boolean;
  properties?: Record<string, Schema>;
  required?: string[];
}

/** The first thing that is wrong with `value`. It never quotes a value, which may be a secret. */
export function faultOf(value: unknown, schema: Schema, name: string): string | undefined {
  const need = needOf(value, schema);
  if (need !== undefined) return `${name} must ${need}`;

  const { items, properties, required = [] } = schema;
  if (items && Array.isArray(value)) {
    return value.map((item) => faultOf(item, items, `each of ${name}`)).find(Boolean);
  }
  if (properties && isObject(value)) {
    const missing = required.find((key) => value[key] === undefined);
    if (missing !== undefined) return `"${missing}" is required`;
    const faults = Object.entries(value).map(([key, member]) =>
      Object.hasOwn(properties, key)
        ? faultOf(member, properties[key] ?? {}, `"${key}"`)
        : `there is no argument ${JSON.stringify(key)}`,
    );
    return faults.find(Boolean);
  }
  return undefined;
}

function needOf(value: unknown, schema: Schema): string | undefined {
  const { minimum = -Infinity, maximum = Infinity, minLength = 0, maxLength = Infinity } = schema;
  const types = [schema.type ?? []].flat();
  if (types.length > 0 && !types.some((type) => hasType(value, type))) {
    return `be of type ${types.join(" or ")}`;
  }
  if (schema.enum && !schema.enum.includes(value)) return `be one of ${schema.enum.join(", ")}`;

  if (typeof value === "number") {
    if (value < minimum) return `be at least ${minimum}`;
    if (value > maximum) return `be at most ${maximum}`;
  } else if (typeof value === "string") {
    const { length } = [...value];
    if (length < minLength) return `have a length of at least ${minLength}`;
    if (length > maxLength) return `have a length of at most ${maxLength}`;
    if (schema.pattern && !new RegExp(schema.pattern, "u").test(value)) {
      return `match ${schema.pattern}`;
    }
  } else if (Array.isArray(value)) {
    if (value.length > (schema.maxItems ?? Infinity))
      return `have at most ${schema.maxItems} items`;
    if (schema.uniqueItems && new Set(value).size < value.length) return "have no repeats";
  }
  return undefined;
}

function hasType(value: unknown, type: string): boolean {
  switch (type) {
    case "integer":
      return Number.isInteger(value);
    case "number":
      return Number.isFinite(value);
    case "array":
      return Array.isArray(value);
    case "object":
      return isObject(value);
    case "null":
      return value === null;
    default:
      return typeof value === type;
  }
}
