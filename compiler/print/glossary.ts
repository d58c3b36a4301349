// What follows the cards in a reference: the meanings of the words that they use, and the pack's tables.
import { capitalised, type PrintedLine } from "../../grammar/printer/text.ts";
import { type Block, type Node, nodesOf } from "../../grammar/tree.ts";
import type { LanguageCode } from "../../grammar/vocabulary.ts";
import { type CheckedPack, checked } from "../check/index.ts";
import { oneOfKind } from "../check/parse.ts";
import { textsOf } from "../check/passages.ts";
import { type CardDefinition, type Named, type Prose, propertiesOf, type SlotDefinition } from "../load/definitions.ts";
import { headingOf, labelled, proseLines, type Section, type Stat, traitsText } from "./card-text.ts";
import type { Subject } from "./press.ts";

export interface Meaning extends Subject {
  readonly lines: readonly PrintedLine[];
  readonly invented: boolean;
}

export interface Table extends Subject {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly invented: boolean;
}

const ONLY_IF = { en: "Only if", fr: "Seulement si" };

export function nodesOfCard(pack: CheckedPack, card: CardDefinition): Node[] {
  return card.draft
    ? []
    : [card, ...card.faces].flatMap(textsOf).flatMap((text) => nodesOf(checked(pack, text).block as Block));
}

/** A wording as a dictionary would list it: "deal N damage to a unit". What a term describes has no article. */
function headword(
  pack: CheckedPack,
  template: string,
  slots: readonly SlotDefinition[],
  language: LanguageCode,
  describes: boolean,
): string {
  const noun = describes ? pack.vocabulary.kinds.get(slots[0]?.kind ?? "thing")?.noun[language] : undefined;
  const agreed =
    noun &&
    template.replace("<0>", noun.singular).replace(/(?<=\p{L})\((e|ne|le|te|se)\)/gu, noun.feminine ? "$1" : "");
  const words = (agreed ?? template)
    .replace(/<(\d+)>/g, (_, index: string) => {
      const { sort, name = "N", kind = "thing" } = slots[Number(index)] ?? {};
      return sort === "number" ? name : oneOfKind(kind, pack)[language];
    })
    .replace(/\[([^\]]*)\]/g, "($1)");
  const pieces = pack.lexicons[language].language.realise(words.split(" ").map((text) => ({ text })));
  return capitalised(
    pieces
      .map(({ text, glue }) => (glue === "right" ? text : `${text} `))
      .join("")
      .trim(),
  );
}

function meaningOf(
  pack: CheckedPack,
  word: Named & { slots: readonly SlotDefinition[] },
  template: string | undefined,
  means: Prose | undefined,
  language: LanguageCode,
): Meaning[] {
  if (!word.written || template === undefined) return [];
  const lines = means ? proseLines(pack, means, language) : [];
  return [
    {
      name: headword(pack, template, word.slots, language, means?.sort === "condition"),
      written: word.written,
      lines,
      invented: false,
    },
  ];
}

const alphabetical =
  (language: LanguageCode) =>
  (a: Meaning, b: Meaning): number =>
    a.name.localeCompare(b.name, language);

export function keywordsOf(pack: CheckedPack, language: LanguageCode, isWanted: (id: string) => boolean): Meaning[] {
  return [...pack.definitions.keywords.values()]
    .filter(({ id, means }) => means && isWanted(id))
    .flatMap((word) =>
      meaningOf(pack, word, pack.vocabulary.keywords.get(word.id)?.wording[language].template, word.means, language),
    )
    .sort(alphabetical(language));
}

/** The pack's verbs and terms that some of these nodes use. */
export function glossaryOf(pack: CheckedPack, nodes: readonly Node[], language: LanguageCode): Meaning[] {
  const { definitions, vocabulary } = pack;
  const used = new Set(nodes.flatMap((node) => ("verb" in node ? node.verb : "term" in node ? node.term : [])));
  const verbs = [...definitions.verbs.values()].filter(({ id, does }) => does && used.has(id));
  const terms = [...definitions.terms.values()].filter(({ id }) => used.has(id));
  return [
    ...verbs.flatMap((verb) => {
      const needs = verb.requires ? proseLines(pack, verb.requires, language) : [];
      const condition = needs.map((line) => ({
        ...line,
        runs: [{ text: labelled(ONLY_IF[language], " ", language).slice(0, -1) }, ...line.runs],
      }));
      return meaningOf(
        pack,
        verb,
        vocabulary.verbs.get(verb.id)?.wordings[0]?.[language].template,
        verb.does,
        language,
      ).map((meaning) => ({ ...meaning, lines: [...condition, ...meaning.lines], invented: verb.invented }));
    }),
    ...terms.flatMap((term) =>
      meaningOf(pack, term, vocabulary.terms.get(term.id)?.wording[language].template, term.meaning, language),
    ),
  ].sort(alphabetical(language));
}

function cellOf(part: Stat | Section | undefined): string {
  if (!part) return "";
  if (!("lines" in part)) return part.text === "" ? "✓" : capitalised(part.text);
  return part.lines.map(({ runs }) => runs.map(({ text }) => text).join("")).join(" ");
}

export function tablesOf(pack: CheckedPack, language: LanguageCode): Table[] {
  return [...pack.definitions.kinds.values()].flatMap(({ id, written, table }) => {
    if (!table || !written) return [];
    const texts = table.rows
      .map((row) => traitsText(pack, row, row, language))
      .map(({ stats, sections }) => [...stats, ...sections]);
    const keys = propertiesOf(pack.definitions, id)
      .map((property) => property.id)
      .filter((key) => texts.flat().some((part) => part.key === key));
    return {
      name: capitalised(pack.vocabulary.kinds.get(id)?.noun[language].plural ?? id),
      written,
      headings: keys.map((key) => headingOf(pack, key, language)),
      rows: texts.map((parts) => keys.map((key) => cellOf(parts.find((part) => part.key === key)))),
      invented: table.invented,
    };
  });
}
