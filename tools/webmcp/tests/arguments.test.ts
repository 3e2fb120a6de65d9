/** The module's own check of arguments, against a full validator. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { Ajv } from "ajv";

import { type Tool, tools } from "../../web/generated/tools.ts";
import { faultOf, type Schema } from "../src/arguments.ts";

const VALUES: unknown[] = [
  ...[null, true, {}, -2, -1, 0, 0.5, 1, 2, 4, 15, 16, 100, 101, 60_000, 60_001, 300_001],
  ...["", "a", "A b", "🙂".repeat(40), "a".repeat(41), "a".repeat(128), "a".repeat(129)],
  ...[[], ["a"], [""], [1], ["a", "a"], [..."abcdefghijklmnopq"]],
];

const candidates = (schema: Schema) => [...(schema.enum ?? []), ...VALUES];

test("every tool accepts and refuses the same arguments as its schema does", () => {
  const ajv = new Ajv({ allowUnionTypes: true });
  for (const { name, inputSchema } of Object.values<Tool>(tools)) {
    const isValid = ajv.compile(inputSchema);
    const properties = Object.entries<Schema>(inputSchema.properties);
    const full = Object.fromEntries(
      properties.map(([key, it]) => [key, candidates(it).find((value) => ajv.validate(it, value))]),
    );
    assert.ok(isValid(full), name);

    const variants = properties.flatMap(([key, schema]) => [
      Object.fromEntries(Object.entries(full).filter(([other]) => other !== key)),
      ...candidates(schema).map((value) => ({ ...full, [key]: value })),
    ]);
    for (const args of [...variants, ...VALUES, { ...full, constructor: 1 }]) {
      const isAccepted = faultOf(args, inputSchema, "arguments") === undefined;
      assert.equal(isAccepted, isValid(args), `${name} ${JSON.stringify(args)}`);
    }
  }
});
