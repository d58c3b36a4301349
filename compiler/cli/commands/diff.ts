import type { Command } from "commander";
import { diffArrays } from "diff";
import type { InEach } from "../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../check/index.ts";
import { printable } from "../../diagnostics/render.ts";
import { CommandError } from "../../host/failures.ts";
import { type Changes, type ComparedCard, diffPacks, type PackDiff } from "../../tools/diff/index.ts";
import type { Article } from "../../tools/diff/rulebook.ts";
import { Call, type CommonOptions } from "../call.ts";
import { withCommonOptions } from "../command.ts";

type Headings = Readonly<Record<keyof Changes<unknown>, InEach<string>>>;

const CARDS: Headings = {
  added: { en: "New cards", fr: "Nouvelles cartes" },
  removed: { en: "Removed cards", fr: "Cartes retirées" },
  changed: { en: "Changed cards", fr: "Cartes modifiées" },
};

const RULES: Headings = {
  added: { en: "New rules", fr: "Nouvelles règles" },
  removed: { en: "Removed rules", fr: "Règles retirées" },
  changed: { en: "Changed rules", fr: "Règles modifiées" },
};

const NO_CHANGE = { en: "No card and no rule differs.", fr: "Aucune carte et aucune règle ne diffère." };
const NOTHING = { added: [], removed: [], changed: [] };

/** How many unchanged lines may stand together. A longer run is cut to its ends. */
const CONTEXT = 4;

function linesOf(item: Article | ComparedCard | undefined): string[] {
  const parts = item && "summary" in item ? [item.summary, item.text, item.note] : [item?.text];
  return parts.flatMap((part) => (part ? printable(part).split("\n") : []));
}

function entryOf({ paint }: Call, before: Article | undefined, after: Article | undefined): string[] {
  const lines = diffArrays(linesOf(before), linesOf(after)).flatMap(({ added, removed, value }) => {
    if (added || removed) return value.map((line) => paint(added ? "green" : "red", `  ${added ? "+" : "-"} ${line}`));
    return (value.length > CONTEXT ? [value[0], "…", value.at(-1)] : value).map((line) => paint("dim", `    ${line}`));
  });
  const names = [...new Set([before?.name ?? [], after?.name ?? []].flat())];
  return [paint("bold", printable(names.join(" → "))), ...lines];
}

function sectionsOf(call: Call, { added, removed, changed }: Changes<Article>, headings: Headings): string[] {
  const section = (heading: InEach<string>, entries: readonly string[][]): string[] =>
    entries.length > 0
      ? [`## ${heading[call.language]} (${entries.length})`, ...entries.map((lines) => lines.join("\n"))]
      : [];
  return [
    ...section(
      headings.added,
      added.map((item) => entryOf(call, undefined, item)),
    ),
    ...section(
      headings.removed,
      removed.map((item) => entryOf(call, item, undefined)),
    ),
    ...section(
      headings.changed,
      changed.map(({ before, after }) => entryOf(call, before, after)),
    ),
  ];
}

function notesOf(call: Call, diff: PackDiff): string {
  return (
    [...sectionsOf(call, diff, CARDS), ...sectionsOf(call, diff.rules, RULES)].join("\n\n") || NO_CHANGE[call.language]
  );
}

/** What a pack stands on: itself without its `--with` mods, or else the packs that it extends. */
function beneath(call: Call, reference: string, { definitions: { id, layers } }: CheckedPack): Promise<CheckedPack> {
  if (call.options.with?.length) return call.pack(reference, { mods: [] }, NOTHING);
  if (layers.length > 1) return call.pack(reference, { parentsOnly: true }, NOTHING);
  throw new CommandError({
    en: `“${id}” extends nothing, so name two packs: cartouche diff OLD NEW.`,
    fr: `« ${id} » n'étend rien : nommez donc deux packs, cartouche diff ANCIEN NOUVEAU.`,
  });
}

export function register(program: Command): void {
  const command = program
    .command("diff")
    .description("show what changes between two packs, or what a mod changes")
    .argument("[old]", "the earlier pack; alone, a mod to compare with what it extends", ".")
    .argument("[new]", "the later pack; --with applies to it");
  withCommonOptions(command).action(async (first: string, second: string | undefined, options: CommonOptions) => {
    const call = new Call(options);
    const fresh = await call.pack(second ?? first, {}, NOTHING);
    const old = await (second === undefined ? beneath(call, first, fresh) : call.pack(first, { mods: [] }, NOTHING));
    const diff = diffPacks(old, fresh, call.languageOf(fresh));
    call.result(diff, () => notesOf(call, diff));
  });
}
