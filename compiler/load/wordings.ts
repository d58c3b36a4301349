// Reads a wording's slots, written between angle brackets, and matches them with those of a synonym or a translation.

import type { Lexicons } from "../../grammar/lexicon/lexicon.ts";
import { BoundedMap, cached, memoize } from "../../grammar/memo.ts";
import { type Choice, isPiece, type Piece, parseNotation, piecesOf, waysOf } from "../../grammar/notation.ts";
import { readText } from "../../grammar/parser/text.ts";
import { kindOfDescription } from "../../grammar/typing.ts";
import { type InEach, inEach } from "../../grammar/vocabulary.ts";
import { keyOf } from "../../grammar/words.ts";
import { listed, quoted, quotedList } from "../diagnostics/diagnostic.ts";
import { folded, type Scalar, sliceOf, wordOf } from "./data.ts";
import { type Definitions, prose, type SlotDefinition, type WordingDefinition } from "./definitions.ts";
import { idOf } from "./glossary.ts";
import { type Loading, lookUp, resolve, spellingsOf } from "./loading.ts";
import { leading } from "./value-words.ts";

const SLOT = /<([^<>]*)>/g;
const CALLED = new RegExp(String.raw`\s+${leading(({ called }) => called)}`, "i");
const MOST_WAYS = 256;
const WORD = /^[\p{L}\p{N}\p{M}'’/+()-]+$/u;
const LETTER = /^[A-Z]$/;

interface TypedSlot {
  readonly written: Scalar;
  readonly described: Scalar;
  readonly label: Scalar | undefined;
  readonly optional: boolean;
}

const typedSlots = memoize((wording: Scalar): readonly TypedSlot[] => {
  return Array.from(wording.text.matchAll(SLOT), ({ index, 1: inside = "" }) => {
    const [start, end] = [index + 1, index + 1 + inside.length];
    const called = CALLED.exec(inside);
    return {
      written: sliceOf(wording, start, end),
      described: sliceOf(wording, start, called ? start + called.index : end),
      label: called ? sliceOf(wording, start + called.index + called[0].length, end) : undefined,
      optional: /\[[^\]]*$/.test(wording.text.slice(0, index)),
    };
  });
});

/** The examples that messages give, by their English. */
const EXAMPLES = new Map<string, Omit<InEach<string>, "en">>([
  ["give <N> coin(s) to <player>", { fr: "donner <N> pièce(s) à <joueur>" }],
  ["give <N> coin(s) (to|unto) <player>", { fr: "donner <N> pièce(s) (à|pour) <joueur>" }],
  ["<card> worth at least <N>", { fr: "<carte> valant au moins <N>" }],
  ["<player> give <N> coin(s)", { fr: "<joueur> donner <N> pièce(s)" }],
  ["Shield <N>", { fr: "Bouclier <N>" }],
  ["+<N> coin(s)", { fr: "+<N> pièce(s)" }],
  ["power/toughness", { fr: "force/endurance" }],
]);

export function badWording({ reporter }: Loading, written: Scalar, reason: InEach<string>, example: string): undefined {
  return reporter.add("bad-wording", written, {
    reason,
    example: listed([inEach((code) => quoted((code !== "en" && EXAMPLES.get(example)?.[code]) || example)[code])]),
  });
}

/** A wording uses only a part of the notation: no sign, no verb in braces, no bar outside parentheses, no nested `[ ]`. */
function isPlain({ alternatives }: Choice, allowsBars: boolean, inOptional: boolean): boolean {
  const isAllowed = (item: Choice["alternatives"][number][number]): boolean => {
    if (isPiece(item)) return item.piece === "hole" || (item.piece === "word" && WORD.test(item.text));
    return item.isOptional ? !inOptional && isPlain(item, allowsBars, true) : isPlain(item, true, inOptional);
  };
  return (allowsBars || alternatives.length === 1) && alternatives.flat().every(isAllowed);
}

/** Whether a wording has only words, slots, marks of agreement, choices of words and optional parts. */
export function isWellFormed(loading: Loading, written: Scalar): boolean {
  const choice = parseNotation(written.text);
  if (typeof choice !== "number" && waysOf(choice) > MOST_WAYS) {
    const reason = {
      en: `its choices of words make more than ${MOST_WAYS} wordings`,
      fr: `ses choix de mots donnent plus de ${MOST_WAYS} formulations`,
    };
    return badWording(loading, written, reason, "give <N> coin(s) (to|unto) <player>") ?? false;
  }
  const hasLetter = ({ piece, text }: Piece): boolean => piece === "word" && /\p{L}/u.test(text);
  if (typeof choice !== "number" && isPlain(choice, false, false) && piecesOf(choice).some(hasLetter)) return true;
  const reason = {
    en: "it needs a word, and may hold only words and slots",
    fr: "il lui faut un mot, et elle ne peut contenir que des mots et des emplacements",
  };
  return badWording(loading, written, reason, "give <N> coin(s) to <player>") ?? false;
}

/** A slot that is more than a kind is read as a description, when there is a lexicon to read it with. */
function slotOf(
  loading: Loading,
  { written, described, label, optional }: TypedSlot,
  lexicons: (() => Lexicons) | undefined,
): SlotDefinition | undefined {
  const letter = wordOf(described);
  if (LETTER.test(letter)) {
    const reason = {
      en: "A is a word, so it cannot stand for a number",
      fr: "A est un mot, et ne peut pas désigner un nombre",
    };
    return letter === "A"
      ? badWording(loading, written, reason, "<N>")
      : { sort: "number", name: letter, written, optional };
  }
  const slot = { sort: "things", written, optional, ...(label && { name: idOf(label) }) } as const;
  const plain = lookUp(loading.definitions, "kinds", described);
  const words = plain === undefined ? lexicons?.()[described.origin.language] : undefined;
  const description =
    words && lexicons && readText(described.text, "slot", lexicons(), described.origin.language).block.lines[0]?.[0];
  if (words && description)
    return {
      ...slot,
      kind: kindOfDescription(description, words.vocabulary),
      limit: prose("slot", described),
      limited: description,
    };
  const kind = resolve(loading, "kinds", described);
  return kind === undefined ? undefined : { ...slot, kind };
}

/** How well a slot of another wording names one of a definition's: 0 when it does not. */
function likeness(definitions: Definitions, typed: TypedSlot, slot: SlotDefinition): number {
  const spelt = (id: string | undefined): string[] =>
    id === undefined ? [] : [id, ...spellingsOf(definitions, id)].map(folded);
  const text = folded(typed.described.text);
  if (slot.sort === "number" || LETTER.test(wordOf(typed.described)))
    return (
      Number(slot.sort === "number" && LETTER.test(wordOf(typed.described))) *
      (folded(slot.name ?? "") === text ? 3 : 1)
    );
  if (spelt(slot.name).includes(folded(typed.label ? idOf(typed.label) : text))) return 3;
  if (folded(slot.written.text) === folded(typed.written.text) || spelt(slot.kind).includes(text)) return 2;
  return Number(spelt(slot.kind).some((kind) => ` ${text} `.includes(` ${kind} `)));
}

/** A wording's template, if its slots are those of a definition, each once. */
export function templateFor(
  definitions: Definitions,
  written: Scalar,
  slots: readonly SlotDefinition[],
): string | undefined {
  const typed = typedSlots(written);
  const indexes = typed.map(() => -1);
  for (const wanted of [3, 2, 1]) {
    for (const [at, each] of typed.entries()) {
      if (indexes[at] === -1)
        indexes[at] = slots.findIndex(
          (slot, index) => !indexes.includes(index) && likeness(definitions, each, slot) === wanted,
        );
    }
  }
  if (indexes.includes(-1) || slots.some(({ optional }, index) => !optional && !indexes.includes(index)))
    return undefined;
  let at = 0;
  return wordOf(written)
    .replace(SLOT, () => `<${indexes[at++]}>`)
    .replace(/\s+/g, " ");
}

/** What two spellings of one wording have in common. */
export function outlineOf(template: string): string {
  return keyOf(template).replace(/\((s|x|es)\)/g, "");
}

const skeletons = new BoundedMap<string>(5000);

/** The same, with its slots left empty. It is a quick test of whether two wordings could be one. */
export function skeletonOf(wording: string): string {
  return cached(skeletons, wording, () => outlineOf(wording.replace(SLOT, "<>").replace(/\s+/g, " ").trim()));
}

export function firstWording(
  loading: Loading,
  written: Scalar,
  lexicons?: () => Lexicons,
): { id: string; slots: SlotDefinition[]; wording: WordingDefinition } | undefined {
  if (!isWellFormed(loading, written)) return undefined;
  const slots = typedSlots(written).map((typed) => slotOf(loading, typed, lexicons));
  if (!slots.every((slot) => slot !== undefined)) return undefined;
  let at = 0;
  const template = wordOf(written)
    .replace(SLOT, () => `<${at++}>`)
    .replace(/\s+/g, " ");
  // The id ignores labels, limits and plural marks, which can change while the word stays the same.
  const id = template
    .replace(/\((s|x|es)\)/g, "")
    .replace(/<(\d+)>/g, (_, index: string) => `<${slots[Number(index)]?.kind ?? "N"}>`);
  return { id, slots, wording: { written, template } };
}

export function slotNames(slots: readonly SlotDefinition[]): InEach<string> | undefined {
  const names = slots.map(({ name, kind }) => `<${name ?? kind}>`);
  return quotedList(names, "and");
}

export function otherWording(
  loading: Loading,
  written: Scalar,
  of: Scalar,
  slots: readonly SlotDefinition[],
): WordingDefinition | undefined {
  if (!isWellFormed(loading, written)) return undefined;
  const template = templateFor(loading.definitions, written, slots);
  if (template !== undefined) return { written, template };
  const names = slotNames(slots) ?? { en: "no slot", fr: "aucun emplacement" };
  return loading.reporter.add("slots-differ", written, { wording: wordOf(of), slots: names });
}
