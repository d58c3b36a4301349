// What follows the cards in a reference: the meanings of the words that they use, and the pack's tables.
import type { Language } from "../../grammar/language.ts";
import { nodesOf } from "../../grammar/nodes.ts";
import { capitalised, type PrintedLine, plainText, printPhrase } from "../../grammar/printer/text.ts";
import type { Block, Node } from "../../grammar/tree.ts";
import type { LanguageCode, Noun } from "../../grammar/vocabulary.ts";
import { type CheckedPack, checked } from "../check/index.ts";
import { textsOf } from "../check/passages.ts";
import type { CardDefinition, Named, Prose, SlotDefinition } from "../load/definitions.ts";
import { headingOf, proseLines, type Section, type Stat, traitsText } from "./card-text.ts";
import type { Subject } from "./press.ts";
import { listedProperties } from "./property-order.ts";
import { bodyLines, slotPhrase } from "./verb-text.ts";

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

/** A condition follows these words as a clause. Its first word loses its capital, unless it is a name's. */
function onlyIf(sentence: string, { vocabulary, lexicons }: CheckedPack, language: LanguageCode): string {
  const isName = [...vocabulary.names.values()].some(({ noun }) => sentence.startsWith(noun[language].singular));
  const [first = "", ...rest] = (
    isName || (/^[A-Z] /.test(sentence) && !sentence.startsWith("A "))
      ? sentence
      : sentence.replace(/\p{L}/u, (letter) => letter.toLowerCase())
  ).split(" ");
  return [joined([...ONLY_IF[language].split(" "), first], lexicons[language].language), ...rest].join(" ");
}

/** Words with the elisions and contractions of their language. */
function joined(words: readonly string[], language: Language): string {
  const pieces = language.realise(words.map((text) => ({ text })));
  return pieces
    .map(({ text, glue }) => (glue === "right" ? text : `${text} `))
    .join("")
    .trim();
}

export function nodesOfCard(pack: CheckedPack, card: CardDefinition): Node[] {
  return card.draft
    ? []
    : [card, ...card.faces].flatMap(textsOf).flatMap((text) => nodesOf(checked(pack, text).block as Block));
}

/** A wording as a dictionary would list it: "deal N damage to a unit", "damaged unit", "die (creature)". */
function headword(
  pack: CheckedPack,
  template: string,
  slots: readonly SlotDefinition[],
  language: LanguageCode,
  sort: Prose["sort"] | undefined,
): string {
  const lexicon = pack.lexicons[language];
  const nounOf = (index: string): Noun | undefined =>
    pack.vocabulary.kinds.get(slots[Number(index)]?.kind ?? "thing")?.noun[language];
  const subjectOf = (index: string): string => {
    const slot = slots[Number(index)];
    return slot?.limit ? slotPhrase(pack, slot, language) : (nounOf(index)?.singular ?? "");
  };
  const [, subject, predicate = template] = (sort === "effect" && /^<(\d+)> (.*)$/.exec(template)) || [];
  const described = sort === "condition" ? nounOf("0") : undefined;
  const words = (
    slots.some((slot) => slot.sort === "number") ? predicate : predicate.replace(/(?<=\p{L})\([sx]\)/gu, "")
  )
    .replace(/(?<=\p{L})\((e|ne|le|te|se)\)/gu, described?.feminine ? "$1" : "")
    .replace(/\[([^\]]*)\]/g, "($1)")
    .replace(/<(\d+)>/g, (_, index: string) => {
      const slot = slots[Number(index)];
      const name = slot?.name;
      if (!slot || slot.sort === "number") return name ?? "N";
      const label = name && plainText(printPhrase({ type: "label", label: name }, "things", lexicon) ?? []);
      const thing = described && index === "0" ? described.singular : slotPhrase(pack, slot, language);
      return label ? `${thing} (${label})` : thing;
    });
  return capitalised(joined(words.split(" "), lexicon.language)) + (subject ? ` (${subjectOf(subject)})` : "");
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
      name: headword(pack, template, word.slots, language, means?.sort),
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

/** The keywords that some cards or their kinds use, and those that their meanings use in turn. */
export function keywordsOf(pack: CheckedPack, cards: readonly CardDefinition[], language: LanguageCode): Meaning[] {
  const { kinds, keywords } = pack.definitions;
  const nodesIn = (text: Prose | undefined): Node[] => (text ? nodesOf(checked(pack, text).block as Block) : []);
  const idsIn = (nodes: readonly Node[]): string[] =>
    nodes.flatMap((node) => (node.type === "keyword" ? node.keyword : []));
  const lineages = new Set(cards.flatMap(({ kind }) => pack.vocabulary.kinds.get(kind)?.lineage ?? []));
  const inherited = [...lineages].flatMap((id) => kinds.get(id)?.rules ?? []).flatMap(nodesIn);
  const used = new Set(idsIn([...cards.flatMap((card) => nodesOfCard(pack, card)), ...inherited]));
  for (const id of used) for (const inner of idsIn(nodesIn(keywords.get(id)?.means))) used.add(inner);
  return [...keywords.values()]
    .filter(({ id, means }) => means && used.has(id))
    .flatMap((word) =>
      meaningOf(pack, word, pack.vocabulary.keywords.get(word.id)?.wording[language].template, word.means, language),
    )
    .sort(alphabetical(language));
}

/** The rules and flags that every thing of a kind has, which no card shows. The players' own are the game's rules. */
function kindMeanings(pack: CheckedPack, named: ReadonlySet<string>, language: LanguageCode): Meaning[] {
  const { definitions, vocabulary } = pack;
  const ids = new Set([...named].flatMap((id) => vocabulary.kinds.get(id)?.lineage ?? []));
  return [...ids].flatMap((id) => {
    const [kind, word] = [definitions.kinds.get(id), vocabulary.kinds.get(id)];
    if (!kind?.written || !word || word.lineage.includes("player")) return [];
    const { singular, feminine } = word.noun[language];
    const flags = [...kind.values].flatMap(([key, given]) =>
      given.sort === "plain" && given.value === true
        ? (vocabulary.properties.get(key)?.adjective[language][feminine ? 2 : 0] ?? [])
        : [],
    );
    const lines = [
      ...flags.map((flag) => ({ depth: 0, runs: [{ text: `${capitalised(flag)}.` }] })),
      ...kind.rules.flatMap((rule) => proseLines(pack, rule, language, { bearer: { feminine } })),
    ];
    return lines.length > 0 ? { name: capitalised(singular), written: kind.written, lines, invented: false } : [];
  });
}

/** The pack's kinds, verbs and terms that some cards use. */
export function glossaryOf(pack: CheckedPack, cards: readonly CardDefinition[], language: LanguageCode): Meaning[] {
  const nodes = cards.flatMap((card) => nodesOfCard(pack, card));
  const kinds = new Set([...cards, ...nodes].flatMap((each) => ("kind" in each ? (each.kind ?? []) : [])));
  const { definitions, vocabulary } = pack;
  const used = new Set(nodes.flatMap((node) => ("verb" in node ? node.verb : "term" in node ? node.term : [])));
  const verbs = [...definitions.verbs.values()].filter(({ id, does }) => does && used.has(id));
  // A verb's entry names the limits of its slots.
  const limits = verbs.flatMap(({ slots }) => slots.flatMap(({ limit }) => limit ?? []));
  for (const node of limits.flatMap((limit) =>
    checked(pack, limit)
      .block.lines.flat()
      .flatMap((each) => nodesOf(each)),
  ))
    if ("term" in node) used.add(node.term);
  const terms = [...definitions.terms.values()].filter(({ id }) => used.has(id));
  return [
    ...kindMeanings(pack, kinds, language),
    ...verbs.flatMap((verb) => {
      const needs = verb.requires ? proseLines(pack, verb.requires, language) : [];
      const opening = ({ runs: [first, ...rest], depth }: PrintedLine): PrintedLine => ({
        depth,
        runs: [{ text: onlyIf(first?.text ?? "", pack, language) }, ...rest],
      });
      const condition = needs.map((line, index) => (index === 0 ? opening(line) : line));
      return meaningOf(
        pack,
        verb,
        vocabulary.verbs.get(verb.id)?.wordings[0]?.[language].template,
        verb.does,
        language,
      ).map((meaning) => ({
        ...meaning,
        lines: [...condition, ...bodyLines(pack, verb, language)],
        invented: verb.invented,
      }));
    }),
    ...terms.flatMap((term) =>
      meaningOf(pack, term, vocabulary.terms.get(term.id)?.wording[language].template, term.meaning, language),
    ),
  ].sort(alphabetical(language));
}

function cellOf(part: Stat | Section | undefined): string {
  if (!part) return "–";
  if (!("lines" in part)) return part.text === "" ? "✓" : capitalised(part.text);
  return part.lines.map(({ runs }) => runs.map(({ text }) => text).join("")).join(" ");
}

export function tablesOf(pack: CheckedPack, language: LanguageCode): Table[] {
  const layerOf = ({ written }: Named): number =>
    pack.definitions.layers.findIndex(({ id }) => id === written?.origin.pack);
  return [...pack.definitions.kinds.values()]
    .sort((a, b) => layerOf(a) - layerOf(b))
    .flatMap(({ id, written, table }) => {
      if (!table || !written) return [];
      const texts = table.rows
        .map((row) => traitsText(pack, row, row, language))
        .map(({ stats, sections }) => [...stats, ...sections]);
      const keys = listedProperties(pack.definitions, id)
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
