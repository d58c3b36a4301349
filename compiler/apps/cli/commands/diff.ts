// `cartouche diff`: shows the cards and rules that differ between two packs, or that a mod changes.
import type { Command } from "commander";
import { diffArrays } from "diff";
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../../check/index.ts";
import { printable } from "../../../diagnostics/render.ts";
import { CommandError } from "../../../host/failures.ts";
import { type Changes, type ComparedCard, diffPacks, type PackDiff } from "../../../tools/diff/index.ts";
import { unprintedLines } from "../../../tools/diff/meanings.ts";
import type { Article } from "../../../tools/diff/rulebook.ts";
import { Call, type CommonOptions } from "../call.ts";
import { withCommonOptions } from "../command.ts";

const HEADINGS = {
  cards: {
    added: { en: "New cards", fr: "Nouvelles cartes" },
    removed: { en: "Removed cards", fr: "Cartes retirées" },
    changed: { en: "Changed cards", fr: "Cartes modifiées" },
  },
  rules: {
    added: { en: "New rules", fr: "Nouvelles règles" },
    removed: { en: "Removed rules", fr: "Règles retirées" },
    changed: { en: "Changed rules", fr: "Règles modifiées" },
  },
};

const NO_CHANGE = { en: "No card and no rule differs.", fr: "Aucune carte et aucune règle ne diffère." };
const NOTHING = { added: [], removed: [], changed: [] };

/** How many unchanged lines may stand together. A longer run is cut to its ends. */
const CONTEXT = 4;

const ONLY_CHANGED = {
  words: {
    en: "The printed words changed, and their meaning did not.",
    fr: "Le texte imprimé a changé, et pas son sens.",
  },
  meaning: {
    en: "The meaning changed, and the printed words did not.",
    fr: "Le sens a changé, et pas le texte imprimé.",
  },
};

function linesOf(item: Article | ComparedCard | undefined, language: LanguageCode, showsAll: boolean): string[] {
  const parts = item && "summary" in item ? [item.summary, item.text, item.note] : [item?.text];
  return [...parts, ...unprintedLines(item?.meanings ?? [], language, showsAll)].flatMap((part) =>
    part ? printable(part).split("\n") : [],
  );
}

function entryOf(
  { paint, language: messageLanguage }: Call,
  language: LanguageCode,
  { before, after, alone }: Partial<Changes<Article>["changed"][number]>,
): string[] {
  // If the printed lines are the same, only the meaning has changed, so show it.
  const isSame = linesOf(before, language, false).join() === linesOf(after, language, false).join();
  const showsAll = isSame && before?.name === after?.name;
  const lines = diffArrays(linesOf(before, language, showsAll), linesOf(after, language, showsAll)).flatMap(
    ({ added, removed, value }) => {
      if (added || removed)
        return value.map((line) => paint(added ? "green" : "red", `  ${added ? "+" : "-"} ${line}`));
      return (value.length > CONTEXT ? [value[0], "…", value.at(-1)] : value).map((line) =>
        paint("dim", `    ${line}`),
      );
    },
  );
  const names = [...new Set([before?.name ?? [], after?.name ?? []].flat())];
  return [
    paint("bold", printable(names.join(" → "))),
    ...lines,
    ...(alone ? [paint("yellow", `  ! ${ONLY_CHANGED[alone][messageLanguage]}`)] : []),
  ];
}

function formatDiff(call: Call, language: LanguageCode, diff: PackDiff): string {
  const sections = (["cards", "rules"] as const).flatMap((subject) => {
    const { added, removed, changed }: Changes<Article> = subject === "cards" ? diff : diff.rules;
    const changes = {
      added: added.map((after) => ({ after })),
      removed: removed.map((before) => ({ before })),
      changed,
    };
    return (["added", "removed", "changed"] as const).flatMap((how) => {
      const entries = changes[how].map((change) => entryOf(call, language, change).join("\n"));
      return entries.length > 0 ? [`## ${HEADINGS[subject][how][call.language]} (${entries.length})`, ...entries] : [];
    });
  });
  return sections.join("\n\n") || NO_CHANGE[call.language];
}

/** What to compare a lone pack with: itself without its `--with` mods, or else the packs that it extends. */
function baseOf(call: Call, reference: string, { definitions: { id, layers } }: CheckedPack): Promise<CheckedPack> {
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
    const old = await (second === undefined ? baseOf(call, first, fresh) : call.pack(first, { mods: [] }, NOTHING));
    const diff = diffPacks(old, fresh, call.languageOf(fresh));
    call.result(diff, () => formatDiff(call, call.languageOf(fresh), diff));
  });
}
