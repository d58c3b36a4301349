// Reads a corpus of cards, each game's as one mod of it, and says what became of each card.
import { stringify } from "yaml";
import { textsOf } from "../../compiler/check/passages.ts";
import { isError } from "../../compiler/diagnostics/diagnostic.ts";
import { wordDiagnostic } from "../../compiler/diagnostics/render.ts";
import { PACKAGE_ROOT } from "../../compiler/host/disk.ts";
import { compile, diskHost, tryCards } from "../../compiler/index.ts";
import { folded } from "../../compiler/load/data.ts";
import { headingOf } from "../../compiler/print/text/card-text.ts";
import { proseLines, withWording } from "../../compiler/print/text/prose.ts";
import { TryReport } from "../../compiler/tools/try/output/report.ts";
import { linesToText } from "../../grammar/printer/text.ts";

export interface Sample {
  pack: string;
  lang: "en" | "fr";
  voice?: string;
  card: Record<string, unknown>;
  intent?: string;
  same_as?: string;
}

/** The card checks, but a rule of it may have been taken for a reminder. */
const UNREAD = ["rule-in-reminder"];

const MOD = "corpus";
const pathOf = (index: number) => `${MOD}/${String(index).padStart(4, "0")}.yaml`;
const nameKey = ({ card }: Sample) => ("nom" in card ? "nom" : "name");

/** Compiles cards as a mod of a shipped pack, with one file for each. */
export function compileCards(base: string, cards: readonly object[]) {
  const files = [
    { path: `${MOD}/pack.yaml`, content: stringify({ pack: MOD, format: 1, extends: base }) },
    ...cards.map((document, index) => ({ path: pathOf(index), content: stringify(document, { lineWidth: 0 }) })),
  ];
  return compile(MOD, {
    ...diskHost,
    locate: async (reference, from) => diskHost.locate(reference, from === MOD ? PACKAGE_ROOT : from),
    files: async (folder) => (folder === MOD ? files : diskHost.files(folder)),
  });
}

/** The measure is of wording, so a card whose name is taken gets another. */
async function withFreeNames(base: string, samples: readonly Sample[]) {
  const { pack } = await compileCards(base, []);
  const taken = new Set(
    [...pack.vocabulary.names.values()].flatMap(({ noun }) => [noun.en.singular, noun.fr.singular]).map(folded),
  );
  return samples.map((sample) => {
    let name = String(sample.card[nameKey(sample)]);
    while (taken.has(folded(name))) name += " bis";
    taken.add(folded(name));
    return { language: sample.lang, cards: [{ ...sample.card, [nameKey(sample)]: name }] };
  });
}

const cardAt = (pack, index: number) =>
  [...pack.definitions.cards.values()].find(({ written }) => written.file.path === pathOf(index));

/** Plays the accepted cards, in the mod without the others. */
async function withTrials(partial, results) {
  const refused = results.flatMap(({ accepted }, index) => (accepted ? [] : cardAt(partial, index)));
  const cards = new Map([...partial.definitions.cards].filter(([, card]) => !refused.includes(card)));
  const pack = { ...partial, definitions: { ...partial.definitions, cards } };
  const ids = results.map((_, index) => cardAt(pack, index)?.id);
  const all = await tryCards(pack, { cards: ids.filter(Boolean), language: "en" });
  return results.map((result, index) => {
    const tried = all.find(({ id }) => id === ids[index]);
    return tried ? { ...result, tried: { ...tried, report: new TryReport(pack, "en").card(tried) } } : result;
  });
}

async function readGame(base: string, samples: readonly Sample[], tries: boolean) {
  const { partial: pack, diagnostics } = await compileCards(base, await withFreeNames(base, samples));
  const results = samples.map((sample, index) => {
    const own = diagnostics.filter(({ place }) => place.file.path === pathOf(index));
    const refusals = own.filter((each) => isError(each) || UNREAD.includes(each.code));
    const card = cardAt(pack, index);
    const worded = (diagnostic) => {
      const { code, message, hint, notes } = wordDiagnostic(diagnostic, "en");
      return { code, message, hint, notes };
    };
    const texts = (card ? textsOf(card) : []).map((prose) => {
      const { written } = prose;
      const isIn = ({ place }) => place.start >= written.start && place.start <= written.end;
      const key = [...card.values].find(([, given]) => given === prose)?.[0];
      const printed = (language) => linesToText(proseLines(withWording(pack, "standard"), prose, language));
      return {
        field: key ? headingOf(pack, key, "en") : "Rules",
        typed: written.text.trim(),
        refusals: refusals.filter(isIn).map(worded),
        warnings: own.filter((each) => isIn(each) && !refusals.includes(each)).map(worded),
        standard: refusals.some(isIn) ? undefined : { en: printed("en"), fr: printed("fr") },
      };
    });
    const others = refusals.length > texts.flatMap((text) => text.refusals).length ? refusals.map(worded) : [];
    return { sample, name: String(sample.card[nameKey(sample)]), accepted: refusals.length === 0, texts, others };
  });
  return tries ? withTrials(pack, results) : results;
}

export async function readCorpus(samples: readonly Sample[], tries = false) {
  const results = [];
  for (const base of new Set(samples.map(({ pack }) => pack)))
    results.push(
      ...(await readGame(
        base,
        samples.filter(({ pack }) => pack === base),
        tries,
      )),
    );
  return results.sort((a, b) => samples.indexOf(a.sample) - samples.indexOf(b.sample));
}
