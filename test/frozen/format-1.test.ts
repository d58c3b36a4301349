// Format 1 packs and mods still load, and play as they did.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { CATALOGUE } from "../../compiler/diagnostics/catalogue.ts";
import { compileFolder, testPack } from "../../compiler/index.ts";
import { CARD_KEYS } from "../../compiler/load/card-schema.ts";
import { PACK_SCHEMA } from "../../compiler/load/pack-schema.ts";
import { PATCH_SCHEMA } from "../../compiler/load/patches/patch.ts";
import { knownSpelling } from "../../compiler/load/schema.ts";
import { packOf } from "../support/packs.ts";
import { FORMAT_1, failuresOf } from "./packs.ts";
import { BROKEN, expectKept, recordedLines } from "./recorded.ts";

const listOf = (items) => ({ items });
const SCHEMA = {
  ...PACK_SCHEMA,
  properties: { ...PACK_SCHEMA.properties, cards: listOf(CARD_KEYS), patches: listOf(PATCH_SCHEMA) },
};

/** Each key as a path such as `verbs.*.does`, with the schema that holds it. Given data, only the keys that it uses. */
function keysOf(schema, path = "", data = undefined) {
  const inner = (part, name, value) => (data === undefined || value != null ? keysOf(part, name, value) : []);
  const within = (part, name, values) =>
    (data === undefined ? [undefined] : values()).flatMap((value) => inner(part, name, value));
  // Phases hold phases, which have the same keys.
  if (schema.$ref)
    return data === undefined && path.endsWith("phases.phases") ? [] : inner(SCHEMA.$defs.phase, "flow.phases", data);
  if (schema.items) return within(schema.items, path, () => [data].flat());
  if (schema.additionalProperties) return within(schema.additionalProperties, `${path}.*`, () => Object.values(data));
  return Object.entries(schema.properties ?? {}).flatMap(([key, part]) => {
    const name = path ? `${path}.${key}` : key;
    const typed = Object.keys(data ?? {}).find((each) => knownSpelling(schema, each) === key);
    if (data !== undefined && typed === undefined) return [];
    return [{ name, key, schema, part }, ...inner(part, name, data?.[typed])];
  });
}

it("keeps every key, with all its spellings and listed values", async () => {
  const facts = keysOf(SCHEMA).flatMap(({ name, key, schema, part }) => [
    ...schema.spellings.find(([known]) => known === key)[1].map((other) => `${name} is also ${other}`),
    ...(part.enum ? part.spellings.flat(2).map((value) => `${name} takes ${value}`) : []),
    ...(schema.required?.includes(key) ? [] : [`${name} may be left out`]),
  ]);
  await expectKept("key-spellings.txt", facts);
});

it("uses every frozen key in format-1/", async () => {
  const frozen = await recordedLines("keys.txt", () => keysOf(SCHEMA).map(({ name }) => name));
  const used = readdirSync(FORMAT_1, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".yaml"))
    .flatMap((name) => keysOf(SCHEMA, "", parse(readFileSync(join(FORMAT_1, name), "utf8"), { merge: true })));
  const unused = frozen.filter((key) => !used.some(({ name }) => name === key));
  expect(unused, "Each has left the schema or, if it is new, needs a new file in format-1/").toEqual([]);
});

it("keeps every diagnostic's code, which scenarios name, and turns no warning into an error", async () => {
  const facts = Object.entries(CATALOGUE).flatMap(([code, { severity }]) =>
    severity === "error" ? code : [code, `${code} is no error`],
  );
  await expectKept("diagnostics.txt", facts);
});

it.each(readdirSync(FORMAT_1))("passes the scenarios of %s", async (name) => {
  const pack = packOf(await compileFolder(join(FORMAT_1, name)));
  expect(failuresOf(await testPack(pack, { language: "en" })), BROKEN).toEqual([]);
});
