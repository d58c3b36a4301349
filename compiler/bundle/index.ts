// A checked pack to the files that `build` writes, and to a pack that can be played.
import type { LanguageCode } from "../../grammar/vocabulary.ts";
import { runScenario } from "../../runtime/scenarios/run.ts";
import type { Outcome } from "../../runtime/scenarios/scenario.ts";
import type { CheckedPack } from "../check/index.ts";
import type { EmitOptions } from "../emit/index.ts";
import { editorSchema } from "../load/card-schema.ts";
import type { CardDefinition } from "../load/definitions.ts";
import { cardRecords } from "../print/text/card-records.ts";
import { type BuildCache, type BuiltPart, partsOf } from "./parts.ts";
import { type Playable, runScript } from "./script.ts";

/** The text of `index.ts`. */
export async function emit(pack: CheckedPack, options?: EmitOptions): Promise<string> {
  const { emitAround, emitPart } = await import("../emit/index.ts");
  const parts = partsOf(pack.definitions).map((cards, index) => emitPart(pack, cards, index + 1, options));
  const summaries = parts.map(({ summary }) => summary);
  return around(
    emitAround(pack, summaries, options),
    parts.map(({ typescript }) => typescript),
  );
}

function around([head, ...tail]: readonly string[], parts: readonly string[]): string {
  return [head, ...parts, ...tail].join("\n");
}

async function toJavaScript(typescript: string, format: "esm" | "cjs"): Promise<string> {
  const { transform } = await import("esbuild");
  // A part's constants are used by code that esbuild is not shown.
  return (await transform(typescript, { loader: "ts", format, charset: "utf8", treeShaking: false })).code;
}

/** The contents of a built pack, by file name. They are the same with a cache as without. */
export async function build(
  pack: CheckedPack,
  language: LanguageCode = pack.definitions.language,
  cache?: BuildCache,
): Promise<Map<string, string>> {
  const { emitAround, emitPart } = await import("../emit/index.ts");
  const buildPart = async (cards: readonly CardDefinition[], index: number): Promise<BuiltPart> => {
    const { typescript, summary } = emitPart(pack, cards, index + 1);
    const records = cardRecords(pack, language, cards);
    const part = { typescript, javascript: await toJavaScript(typescript, "esm"), summary, records };
    cache?.keep(index, part);
    return part;
  };
  const parts = await Promise.all(
    partsOf(pack.definitions).map((cards, index) => cache?.recall(index) ?? buildPart(cards, index)),
  );
  const typescript = emitAround(
    pack,
    parts.map(({ summary }) => summary),
  );
  const javascript = await Promise.all(typescript.map((text) => toJavaScript(text, "esm")));
  const cards = parts.length > 0 ? parts.flatMap(({ records }) => records) : cardRecords(pack, language);
  const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;
  return new Map([
    [
      "index.ts",
      around(
        typescript,
        parts.map((part) => part.typescript),
      ),
    ],
    [
      "index.js",
      around(
        javascript,
        parts.map((part) => part.javascript),
      ),
    ],
    ["schema.json", json(editorSchema(pack.definitions))],
    ["cards.json", json({ cards })],
  ]);
}

export type { Playable };

/** The code that `build` writes, as a text for `runScript`. */
export async function scriptOf(pack: CheckedPack, options?: EmitOptions): Promise<string> {
  return toJavaScript(await emit(pack, options), "cjs");
}

/** Builds a pack in memory. */
export async function instantiate(pack: CheckedPack, options?: EmitOptions): Promise<Playable> {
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
