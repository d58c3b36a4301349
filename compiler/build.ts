// A checked pack to the files that `build` writes, and to a pack that can be played.
import type { LanguageCode } from "../grammar/vocabulary.ts";
import { runScenario } from "../runtime/scenarios/run.ts";
import type { Outcome } from "../runtime/scenarios/scenario.ts";
import type { CheckedPack } from "./check/index.ts";
import type { EmitOptions } from "./emit/index.ts";
import { editorSchema } from "./load/card-schema.ts";
import { cardRecords } from "./print/card-text.ts";
import { type Playable, runScript } from "./script.ts";

export async function emit(pack: CheckedPack, options?: EmitOptions): Promise<string> {
  return (await import("./emit/index.ts")).emitTypeScript(pack, options);
}

async function toJavaScript(typescript: string, format: "esm" | "cjs"): Promise<string> {
  const { transform } = await import("esbuild");
  return (await transform(typescript, { loader: "ts", format, charset: "utf8" })).code;
}

/** The contents of a built pack, by file name. */
export async function build(
  pack: CheckedPack,
  language: LanguageCode = pack.definitions.language,
): Promise<Map<string, string>> {
  const typescript = await emit(pack);
  const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;
  return new Map([
    ["index.ts", typescript],
    ["index.js", await toJavaScript(typescript, "esm")],
    ["schema.json", json(editorSchema(pack.definitions))],
    ["cards.json", json({ cards: cardRecords(pack, language) })],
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
