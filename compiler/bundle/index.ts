// Lowers a checked pack and prints it: as the files that `build` writes, or as a pack to play in memory.
import type { LanguageCode } from "../../grammar/vocabulary.ts";
import { runScenario } from "../../runtime/scenarios/run.ts";
import type { Outcome } from "../../runtime/scenarios/scenario.ts";
import type { CheckedPack } from "../check/index.ts";
import { scriptText } from "../emit/script.ts";
import { editorSchema } from "../load/card-schema.ts";
import type { CardDefinition } from "../load/definitions.ts";
import { type LowerOptions, lowerPack, lowerPart } from "../lower/index.ts";
import type { Declaration } from "../lower/ir.ts";
import { cardRecords } from "../print/text/card-records.ts";
import { type BuildCache, type BuiltPart, partsOf } from "./parts.ts";
import { type Playable, runScript } from "./script.ts";

/** The declarations of a pack, in the pieces that are printed apart: its head, its parts if it has any, and its tail. */
function lowered(pack: CheckedPack, options?: LowerOptions): Declaration[][] {
  const parts = partsOf(pack.definitions).map((cards, index) => lowerPart(pack, cards, index + 1, options));
  const summaries = parts.map(({ summary }) => summary);
  const { head, tail } = lowerPack(pack, summaries, options);
  return [head, ...parts.map(({ declarations }) => declarations), tail];
}

/** The text of `index.ts`. */
export async function emit(pack: CheckedPack, options?: LowerOptions): Promise<string> {
  const { typeScriptText } = await import("../emit/typescript.ts");
  return lowered(pack, options).map(typeScriptText).join("\n");
}

async function printed(declarations: readonly Declaration[]): Promise<{ typescript: string; javascript: string }> {
  const [{ typeScriptText }, { transform }] = await Promise.all([import("../emit/typescript.ts"), import("esbuild")]);
  const typescript = typeScriptText(declarations);
  // A piece's constants are used by the others, which esbuild is not shown.
  const { code } = await transform(typescript, { loader: "ts", format: "esm", charset: "utf8", treeShaking: false });
  return { typescript, javascript: code };
}

/** The contents of a built pack, by file name. They are the same with a cache as without. */
export async function build(
  pack: CheckedPack,
  language: LanguageCode = pack.definitions.language,
  cache?: BuildCache,
): Promise<Map<string, string>> {
  const buildPart = async (cards: readonly CardDefinition[], index: number): Promise<BuiltPart> => {
    const { declarations, summary } = lowerPart(pack, cards, index + 1);
    const part = { ...(await printed(declarations)), summary, records: cardRecords(pack, language, cards) };
    cache?.keep(index, part);
    return part;
  };
  const parts = await Promise.all(
    partsOf(pack.definitions).map((cards, index) => cache?.recall(index) ?? buildPart(cards, index)),
  );
  const summaries = parts.map(({ summary }) => summary);
  const { head, tail } = lowerPack(pack, summaries);
  const pieces = await Promise.all(
    parts.length > 0 ? [printed(head), ...parts, printed(tail)] : [printed([...head, ...tail])],
  );
  const cards = parts.length > 0 ? parts.flatMap(({ records }) => records) : cardRecords(pack, language);
  const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;
  return new Map([
    ["index.ts", pieces.map(({ typescript }) => typescript).join("\n")],
    ["index.js", pieces.map(({ javascript }) => javascript).join("\n")],
    ["schema.json", json(editorSchema(pack.definitions))],
    ["cards.json", json({ cards })],
  ]);
}

export type { Playable };

/** The code that `build` writes, without its types, as a text for `runScript`. */
export async function scriptOf(pack: CheckedPack, options?: LowerOptions): Promise<string> {
  return scriptText(lowered(pack, options).flat());
}

/** Builds a pack in memory. */
export async function instantiate(pack: CheckedPack, options?: LowerOptions): Promise<Playable> {
  return runScript(await scriptOf(pack, options));
}

export interface TestOptions {
  /** Run only the scenarios whose name or a tag holds this. */
  readonly filter?: string | undefined;
  readonly language?: LanguageCode | undefined;
}

export async function testPack(checked: CheckedPack, { filter = "", language }: TestOptions = {}): Promise<Outcome[]> {
  const wanted = checked.scenarios.filter(({ written, tags }) =>
    [written.text, ...tags].some((text) => text.toLowerCase().includes(filter.toLowerCase())),
  );
  const { pack, scenarios } = await instantiate({ ...checked, scenarios: wanted }, { scenarios: true });
  return scenarios.map((scenario) => runScenario(pack, scenario, language));
}
