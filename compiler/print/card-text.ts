// A card in one language: its name, its values and its sentences, ready for any page or terminal.
import { unitOf } from "../../grammar/lexicon/leaves.ts";
import {
  capitalised,
  linesToText,
  type PrintedLine,
  type PrintOptions,
  printLines,
} from "../../grammar/printer/text.ts";
import type { Block } from "../../grammar/tree.ts";
import type { LanguageCode } from "../../grammar/vocabulary.ts";
import { type CheckedPack, checked } from "../check/index.ts";
import { linkedName } from "../load/cards.ts";
import { type CardDefinition, type Given, lineageOf, type Prose, propertiesOf } from "../load/definitions.ts";

export interface Section {
  /** The property that holds it, or "rules" or "offers". */
  readonly key: string;
  /** Absent where the card's kind has no other text to tell it from. */
  readonly heading: string | undefined;
  readonly lines: readonly PrintedLine[];
  readonly invented: boolean;
}

export interface Stat {
  readonly key: string;
  readonly label: string;
  /** As data, then as it is printed. */
  readonly value: number | boolean | string | readonly string[];
  readonly text: string;
  /** A number with its unit: "2 mana". */
  readonly counted: string | undefined;
  readonly invented: boolean;
}

export interface CardText {
  readonly card: CardDefinition;
  readonly name: string;
  readonly kind: string;
  readonly stats: readonly Stat[];
  readonly sections: readonly Section[];
  readonly note: string | undefined;
}

export function isProse(given: Given): given is Extract<Given, Prose> {
  return given.sort !== "plain" && given.sort !== "text" && given.sort !== "link";
}

export function headingOf({ definitions, vocabulary }: CheckedPack, property: string, language: LanguageCode): string {
  return capitalised(
    definitions.glossary.heading(property, language) ??
      vocabulary.properties.get(property)?.noun[language].singular ??
      property,
  );
}

export function proseLines(
  pack: CheckedPack,
  prose: Prose,
  language: LanguageCode,
  options?: PrintOptions,
): PrintedLine[] {
  return printLines(checked(pack, prose).block as Block, prose.sort, pack.lexicons[language], options);
}

function statOf(
  pack: CheckedPack,
  key: string,
  given: Exclude<Given, Prose>,
  language: LanguageCode,
): Omit<Stat, "invented"> {
  const { definitions, vocabulary } = pack;
  const lexicon = pack.lexicons[language];
  const word = vocabulary.properties.get(key);
  const stat = { key, label: headingOf(pack, key, language), counted: undefined };
  if (given.sort !== "plain") {
    const linked =
      given.sort === "link" ? vocabulary.names.get(linkedName(definitions, given.written) ?? "") : undefined;
    const text = linked?.noun[language].singular ?? definitions.glossary.phrase(given.written)[language];
    return { ...stat, value: text, text };
  }
  const { value } = given;
  if (typeof value === "boolean")
    return { ...stat, label: capitalised(word?.adjective[language][0] ?? key), value, text: "" };
  if (typeof value === "number")
    return {
      ...stat,
      value,
      text: String(value),
      counted: word && `${value} ${unitOf(word, lexicon.language)[Number(lexicon.language.isPlural(value)) as 0 | 1]}`,
    };
  const form = word?.noun[language].feminine ? 2 : 0;
  return {
    ...stat,
    value,
    text: [value]
      .flat()
      .map((each) => vocabulary.values.get(each)?.adjective[language][form] ?? each)
      .join(", "),
  };
}

export function cardText(
  pack: CheckedPack,
  card: CardDefinition,
  language: LanguageCode,
  options: PrintOptions = {},
): CardText {
  const { definitions, vocabulary } = pack;
  const properties = propertiesOf(definitions, card.kind);
  const kindNoun = vocabulary.kinds.get(card.kind)?.noun[language];
  const inherited = lineageOf(definitions, card.kind).flatMap((kind) => [
    ...(definitions.kinds.get(kind)?.values ?? []),
  ]);
  const values = new Map([...inherited.filter(([, given]) => !isProse(given)), ...card.values]);
  const isInvented = (key: string): boolean => typeof card.invented !== "boolean" && card.invented.includes(key);
  const linesOf = (prose: Prose): PrintedLine[] =>
    card.draft
      ? prose.written.text
          .trim()
          .split("\n")
          .map((text) => ({ depth: 0, runs: [{ text }] }))
      : proseLines(pack, prose, language, { bearer: { feminine: kindNoun?.feminine }, ...options });
  const section = (key: string, heading: string | undefined, texts: readonly Prose[]): Section[] =>
    texts.length > 0 ? [{ key, heading, lines: texts.flatMap(linesOf), invented: isInvented(key) }] : [];
  const effects = properties.filter(({ type }) => type.sort === "effect");
  const stats: Stat[] = [];
  const sections = section("rules", undefined, card.rules);
  for (const { id, type } of properties) {
    const given = values.get(id);
    const speaksForItself =
      type.sort === "effect" && effects.length === 1 && definitions.glossary.heading(id, language) === undefined;
    if (given && isProse(given))
      sections.push(...section(id, speaksForItself ? undefined : headingOf(pack, id, language), [given]));
    else if (given && !(given.sort === "plain" && given.value === false))
      stats.push({ ...statOf(pack, id, given, language), invented: isInvented(id) });
  }
  return {
    card,
    name: vocabulary.names.get(card.id)?.noun[language].singular ?? card.id,
    kind: kindNoun?.singular ?? card.kind,
    stats,
    sections: [...sections, ...section("offers", { en: "Move", fr: "Coup" }[language], card.offers)],
    note: card.note && definitions.glossary.phrase(card.note)[language],
  };
}

const COLONS = { en: ": ", fr: "\u00a0: " };

export function labelled(label: string | undefined, text: string, language: LanguageCode): string {
  return label === undefined || text === "" ? (label ?? text) : `${label}${COLONS[language]}${text}`;
}

export function plainSections({ sections }: CardText, language: LanguageCode): string {
  return sections.map(({ heading, lines }) => labelled(heading, linesToText(lines), language)).join("\n");
}

/** A card as `cartouche text --json` and `cards.json` give it. */
export interface CardRecord {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly copies: number;
  readonly invented: boolean | readonly string[];
  readonly text: string;
  readonly properties: Readonly<Record<string, Stat["value"]>>;
  readonly pack: string;
  readonly note: string | undefined;
  readonly draft: boolean;
}

export function cardRecords(pack: CheckedPack, language: LanguageCode): CardRecord[] {
  return [...pack.definitions.cards.values()].map((card) => {
    const text = cardText(pack, card, language);
    const { id, kind, copies, invented, draft, written } = card;
    const texts = text.sections
      .filter(({ key }) => card.values.has(key))
      .map(({ key, lines }) => [key, linesToText(lines)]);
    const properties = Object.fromEntries([...text.stats.map(({ key, value }) => [key, value]), ...texts]);
    return {
      id,
      name: text.name,
      kind,
      copies,
      invented,
      text: plainSections(text, language),
      properties,
      pack: written.origin.pack,
      note: text.note,
      draft,
    };
  });
}
