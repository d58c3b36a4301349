// A card as the keys and texts that would define it again.
import { printText } from "../../../grammar/printer/text.ts";
import type { Block } from "../../../grammar/tree.ts";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import { type CheckedPack, checked } from "../../check/index.ts";
import { CARD_KEYS, cardSchema } from "../../load/card-schema.ts";
import { slugOf } from "../../load/cards.ts";
import { wordOf } from "../../load/data.ts";
import { type CardDefinition, type Given, type Prose, propertiesOf, type Traits } from "../../load/definitions.ts";
import { lookUp } from "../../load/loading.ts";
import { truthText } from "../../load/notation.ts";
import { knownSpelling, type Schema, spelt } from "../../load/schema.ts";
import { remindersApart } from "../../print/reminders.ts";

export type CardFields = Map<string, string | readonly string[] | CardFields>;

export class CardWriter {
  private readonly pack: CheckedPack;
  private readonly language: LanguageCode;
  /** Sentences are printed in the language, and not kept as they were typed. */
  private readonly prints: boolean;
  private readonly schemas = new Map<string, Schema>();

  constructor(pack: CheckedPack, language: LanguageCode, prints: boolean) {
    this.pack = pack;
    this.language = language;
    this.prints = prints;
  }

  ownKey(known: string): string {
    return spelt(CARD_KEYS, known, this.language) ?? known;
  }

  private text(prose: Prose, card: CardDefinition): string {
    const { pack, language } = this;
    if (!this.prints || card.draft) return prose.written.text.trim();
    const text = checked(pack, prose);
    const reminders = remindersApart(text, pack);
    const bearer = { feminine: pack.vocabulary.kinds.get(card.kind)?.noun[language].feminine };
    return printText(text.block as Block, prose.sort, pack.lexicons[language], { bearer, reminders });
  }

  /** A property as a card heads it in the language, unless it would then be read as another. */
  key(id: string, card: CardDefinition): string {
    const schema = this.schemas.get(card.kind) ?? cardSchema(this.pack.definitions, card.kind);
    this.schemas.set(card.kind, schema);
    const word = this.pack.vocabulary.properties.get(id);
    if (!word) return this.ownKey(id);
    const said = word.type.sort === "flag" ? word.adjective[this.language][0] : word.noun[this.language].singular;
    const heading = this.pack.definitions.glossary.heading(id, this.language)?.toLowerCase();
    return [heading ?? [], said].flat().find((each) => knownSpelling(schema, each) === id) ?? id;
  }

  private value(id: string, given: Given, card: CardDefinition): string {
    if (given.sort === "text" || given.sort === "link" || given.sort === "pattern") return given.written.text.trim();
    if (given.sort !== "plain") return this.text(given as Prose, card);
    const { value } = given;
    if (typeof value === "boolean") return truthText(value, this.language);
    if (typeof value === "number") return String(value);
    const allowed = this.schemas.get(card.kind)?.properties?.[id] ?? {};
    const said = (each: string): string => this.pack.vocabulary.values.get(each)?.adjective[this.language][0] ?? each;
    return [value]
      .flat()
      .map((each) => (knownSpelling(allowed.items ?? allowed, said(each)) === each ? said(each) : each))
      .join(", ");
  }

  private traits({ values, rules, offers }: Traits, card: CardDefinition): CardFields {
    const fields: CardFields = new Map();
    for (const { id } of propertiesOf(this.pack.definitions, card.kind)) {
      const given = values.get(id);
      if (given) fields.set(this.key(id, card), this.value(id, given, card));
    }
    for (const [known, texts] of Object.entries({ rules, offers }))
      if (texts.length > 0)
        fields.set(
          this.ownKey(known),
          texts.map((each) => this.text(each, card)),
        );
    return fields;
  }

  /** The stand-ins of a card, or of one of its faces, which are marked as "face.property". */
  private marks(card: CardDefinition, face?: string): [string, string][] {
    const { invented } = card;
    const own = (typeof invented === "object" ? invented : []).flatMap((mark) => {
      const holder = card.faces.find(({ id }) => mark.startsWith(`${id}.`))?.id;
      return holder === face ? this.key(mark.slice(holder === undefined ? 0 : holder.length + 1), card) : [];
    });
    const text = invented === true && face === undefined ? truthText(true, this.language) : own.join(", ");
    return text ? [[this.ownKey("invented"), text]] : [];
  }

  /** Its name and its note stay as typed, since the glossary knows it by them. */
  fieldsOf(card: CardDefinition): CardFields {
    const { definitions, vocabulary } = this.pack;
    const { id, written, kind, copies, note, art, draft, faces } = card;
    const noun = vocabulary.kinds.get(kind)?.noun[this.language].singular ?? kind;
    const isClear = lookUp(definitions, "kinds", { ...written, text: noun, value: undefined }) === kind;
    const own = (fields: Record<string, string | false | undefined>): [string, string][] =>
      Object.entries(fields).flatMap(([known, text]) => (text ? [[this.ownKey(known), text] as [string, string]] : []));
    return new Map([
      ...own({
        name: wordOf(written),
        id: id !== slugOf(wordOf(written)) && id,
        kind: isClear ? noun : kind,
        copies: copies !== 1 && String(copies),
      }),
      ...this.traits(card, card),
      ...faces.map((face) => [face.id, new Map([...this.traits(face, card), ...this.marks(card, face.id)])] as const),
      ...own({ note: note?.text.trim(), art: art?.text.trim(), draft: draft && truthText(true, this.language) }),
      ...this.marks(card),
    ]);
  }
}
