// Builds the forms of the core's phrases. Each is listed under its category, and its holes name categories or leaves.
import { BUILDERS } from "../idioms/phrases.ts";
import type { Language, Mood } from "../language.ts";
import type { Placed } from "../lexicon/pack-forms.ts";
import { parseKnownNotation, sequencesOf } from "../notation.ts";
import { type CorePhrase, otherWordingsOf } from "../other-wordings.ts";
import type { Category } from "../phrases.ts";
import type { Part } from "../template.ts";
import { literalPart } from "../template.ts";
import { type Hole, holePart, phraseForms, rowForms } from "./rows.ts";

const SHORT_NAMES: Readonly<Record<string, Hole>> = {
  N: { sort: "count" },
  M: { sort: "count" },
  F: { sort: "figure" },
  G: { sort: "figure" },
  thing: { sort: "things" },
  player: { sort: "things", kind: "player" },
  card: { sort: "things", kind: "card" },
  place: { sort: "things", kind: "place" },
  die: { sort: "things", kind: "die" },
};

/** A later meaning of a phrase is taken only where the earlier ones make no sense. */
const FALLBACK = 0.1;

function formsOf(section: string, { pattern, meanings, weight }: CorePhrase, language: Language): Placed[] {
  const [category, ...moods] = section.split(" ") as [Category, ...Mood[]];
  const holes = new Map<string, Hole>();
  const [builder] = meanings.flatMap((meaning) => (meaning.startsWith("=") ? meaning.slice(1) : []));
  const sequences = sequencesOf<Part>(parseKnownNotation(pattern), (piece) => {
    if (piece.piece !== "hole") return [literalPart(piece, language)];
    const [head = "", ...marks] = piece.text.split(" ");
    const [name = "", sort = name.replace(/\d$/, "")] = head.split(":");
    const hole = SHORT_NAMES[sort] ?? { sort };
    holes.set(name, hole);
    const part = holePart(name, hole.sort, marks);
    return [builder ? { ...part, field: name } : part];
  });
  const placement = { category, sequences, moods: moods.length > 0 ? moods : undefined };
  if (builder) {
    const make = BUILDERS[builder];
    if (!make) throw new Error(`There is no builder called ${builder}.`);
    return rowForms({ node: undefined, template: pattern, only: "read", weight, phrase: true, make }, placement);
  }
  return meanings.flatMap((meaning, index) =>
    phraseForms({ pattern, meaning, holes, weight: weight + index * FALLBACK }, placement, language),
  );
}

export function corePhraseForms(language: Language): Placed[] {
  return [...otherWordingsOf(language).phrases].flatMap(([section, phrases]) =>
    phrases.flatMap((phrase) => formsOf(section, phrase, language)),
  );
}
