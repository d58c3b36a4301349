// `cartouche try`: plays cards without a scenario, reports what they did, and can keep that as scenarios.
import type { Command } from "commander";
import type { InEach } from "../../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../../check/index.ts";
import { printable } from "../../../diagnostics/render.ts";
import { compileFolder, isInstalled, locatePack } from "../../../host/disk.ts";
import { CommandError } from "../../../host/failures.ts";
import { type KeptFile, keepScenarios } from "../../../host/kept-scenarios.ts";
import { cardNamed, slugOf } from "../../../load/cards.ts";
import type { CardDefinition } from "../../../load/definitions.ts";
import { CardTester, hasText, ownCards, type TriedCard, unnamedCards } from "../../../tools/try/index.ts";
import { TryReport } from "../../../tools/try/output/report.ts";
import { CARDS, Call, type CommonOptions, counted } from "../call.ts";
import { packCommand } from "../command.ts";
import { cardOf, isPack, modIds } from "../lookup.ts";

interface Options extends CommonOptions {
  readonly own?: boolean;
  readonly keep?: boolean;
}

interface Result extends TriedCard {
  /** With `--keep`: the file that was written, or `null` if none could be. */
  readonly kept?: KeptFile | null;
}

/** A lone argument is a card of the pack in the current folder, unless it only names a pack. */
async function isLoneCard(name: string): Promise<boolean> {
  if (/[\\/]|^\.+$/.test(name) && (await isPack(name))) return false;
  if (/(^|[\\/])pack\.ya?ml$/.test(name) || !(await isPack("."))) return false;
  const here = (await isPack(name)) ? (await compileFolder(".")).partial : undefined;
  return !here || cardNamed(here.definitions, name) !== undefined;
}

/** The pack's folder, then those of its mods. Scenarios are kept in the last, which must be the user's. */
async function foldersToKeepIn(references: readonly string[]): Promise<string[]> {
  const folders = await Promise.all(references.map(locatePack));
  const last = references.at(-1) ?? "";
  if (!isInstalled(last, folders.at(-1) ?? "")) return folders;
  throw new CommandError({
    en: `“${last}” is an installed pack, which is never changed. Keep scenarios in a mod of it: “cartouche init my-mod --extends ${last}”.`,
    fr: `« ${last} » est un pack installé, qui n'est jamais modifié. Gardez les scénarios dans un mod : « cartouche init mon-mod --extends ${last} ».`,
  });
}

function keptLine(kept: KeptFile | null): InEach<string> {
  if (kept) return { en: `Kept in ${kept.file}.`, fr: `Gardé dans ${kept.file}.` };
  return {
    en: "Nothing was kept: no scenario could check what this card did.",
    fr: "Rien n'a été gardé : aucun scénario n'a pu vérifier ce que fait cette carte.",
  };
}

function tallyOf(results: readonly Result[]): InEach<string> {
  const silent = results.filter(({ acts }) => !acts).length;
  const partly = results.filter(({ acts, idle, fault }) => acts && (idle.length > 0 || fault)).length;
  const { en, fr } = counted(results.length, CARDS);
  return {
    en: `${en} tried. Seen acting: ${results.length - silent}. To look into (!): ${silent + partly}.`,
    fr: `${fr} à l'essai. Vues en action : ${results.length - silent}. À examiner (!) : ${silent + partly}.`,
  };
}

function textOf(call: Call, pack: CheckedPack, results: readonly Result[], isOne: boolean): string {
  const { language } = call;
  const report = new TryReport(pack, language, call.paint);
  const entries = results.map((result) =>
    [
      report.card(result),
      ...(result.kept === undefined ? [] : [`  ${printable(keptLine(result.kept)[language])}`]),
    ].join("\n"),
  );
  return [...entries, ...(isOne ? [] : [tallyOf(results)[language]])].join("\n\n");
}

function cardsToTry(
  call: Call,
  pack: CheckedPack,
  name: string | undefined,
  own: readonly CardDefinition[] | undefined,
): CardDefinition[] {
  if (name === undefined) return [...(own ?? pack.definitions.cards.values())].filter(hasText);
  const card = cardOf(pack, name);
  if (hasText(card)) return [card];
  call.tell(
    card.draft
      ? {
          en: `“${name}” is a draft, so it cannot be played.`,
          fr: `« ${name} » est un brouillon, et ne peut donc pas être joué.`,
        }
      : { en: `“${name}” has no text to try.`, fr: `« ${name} » n'a pas de texte à essayer.` },
  );
  return [];
}

export function register(program: Command): void {
  packCommand(program, "try", "play a card with no scenario, and tell what it did")
    .argument("[card]", "the card's name or id (default: every card that has a text)")
    .option("--own", "only the cards that the pack adds or patches; with --with, those of the mods")
    .option("--keep", "write what was seen as scenarios, in a new file")
    .action(async (first: string, second: string | undefined, options: Options) => {
      const [reference, name] = second === undefined && (await isLoneCard(first)) ? [".", first] : [first, second];
      const call = new Call(options);
      const mods = options.with ?? [];
      const folders = options.keep ? await foldersToKeepIn([reference, ...mods]) : undefined;
      const pack = await call.pack(reference, {}, { cards: [] });
      const own = ownCards(pack, mods.length > 0 ? await modIds(pack, mods) : [pack.definitions.id]);
      const cards = cardsToTry(call, pack, name, options.own ? own : undefined);
      const tester = await CardTester.of(pack, cards);
      const tried = cards.map((card) => tester.card(card, { language: call.language }));
      const keepable = !folders ? [] : name === undefined ? unnamedCards(pack, own) : cards;
      const drafts = keepable.map((card) => ({
        stem: slugOf(card.id).replace(/[^\p{L}\p{N}]+/gu, "-"),
        scenarios: tester.scenarios(card),
      }));
      const files = await keepScenarios(folders ?? [], drafts, pack.definitions.language);
      const results = tried.map((result): Result => {
        const at = keepable.findIndex(({ id }) => id === result.id);
        return at < 0 ? result : { ...result, kept: files[at] ?? null };
      });
      call.result({ cards: results }, () => textOf(call, pack, results, name !== undefined));
    });
}
