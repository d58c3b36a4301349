// `init --extends`: drafts a new mod's files, with a copy of one of the game's cards and a scenario that plays it.

import { Document, visit } from "yaml";
import { printText } from "../../../grammar/printer/text.ts";
import type { Block } from "../../../grammar/tree.ts";
import type { InEach, LanguageCode, Noun } from "../../../grammar/vocabulary.ts";
import { type CheckedPack, type CheckedScenario, checked } from "../../check/index.ts";
import { textsOf } from "../../check/passages.ts";
import { cardNamed } from "../../load/cards.ts";
import { folded } from "../../load/data.ts";
import type { Answers, CardDefinition, Prose } from "../../load/definitions.ts";
import { foldedKeys, keyNamed } from "../../load/keys.ts";
import { answerText, truthOf, withOf } from "../../load/notation.ts";
import { PACK_FORMAT, PACK_SCHEMA } from "../../load/pack-schema.ts";
import { type Schema, spelt } from "../../load/schema.ts";
import { CardWriter } from "./card-fields.ts";

const WORDS = {
  en: {
    card: "My First Card",
    scenario: "My first card does what it says",
    dealt: "My first card can be dealt",
    pack: " A mod adds to the pack that it extends, and changes it with “patches”.",
    cards: " Change this card and add others. “cartouche words” shows what a card can say in this game.",
    scenarios: " “cartouche test” plays this scenario. When the card changes, change what is expected too.",
    isIn: (card: string, { singular }: Noun, isAnns: boolean): string =>
      `${card} is in ${isAnns ? "Ann's" : "the"} ${singular}.`,
  },
  fr: {
    card: "Ma première carte",
    scenario: "Ma première carte fait ce qu'elle dit",
    dealt: "Ma première carte peut être distribuée",
    pack: " Un mod complète le pack qu'il étend, et le modifie par des « retouches ».",
    cards:
      " Modifiez cette carte et ajoutez-en d'autres. « cartouche words » montre ce qu'une carte peut dire dans ce jeu.",
    scenarios: " « cartouche test » joue ce scénario. Quand la carte change, changez aussi ce qui est vérifié.",
    isIn(card: string, { singular, alwaysPlural, feminine }: Noun, isAnns: boolean): string {
      const article = /^[aeiouéè]/.test(singular) ? "l'" : alwaysPlural ? "les " : feminine ? "la " : "le ";
      return `${card} est dans ${article}${singular}${isAnns ? " d'Ann" : ""}.`;
    },
  },
} satisfies InEach<object>;

const DOES_NOTHING = "If 1 is 0, roll 1 die.";

const SCENARIO = PACK_SCHEMA.properties?.scenarios?.items ?? {};
const STEP = SCENARIO.properties?.steps?.items ?? {};

function yamlOf(contents: unknown, comment: string): string {
  const document = new Document(contents, { schema: "failsafe", aliasDuplicateObjects: false });
  document.commentBefore = comment;
  visit(document, {
    Pair(_, { key, value }) {
      if (foldedKeys("choose", "players", "roll").includes(folded(String(key))))
        Object.assign(value ?? {}, { flow: true });
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false }).replace(/\|-$/gm, "|");
}

class ModDrafter {
  private readonly parent: CheckedPack;
  private readonly language: LanguageCode;

  constructor(parent: CheckedPack, language: LanguageCode) {
    this.parent = parent;
    this.language = language;
  }

  /** Without the keys that have nothing. */
  record(schema: Schema, fields: Record<string, unknown>): Map<string | undefined, unknown> {
    const given = Object.entries(fields).filter(([, value]) => value && (value as unknown[]).length !== 0);
    return new Map(given.map(([known, value]) => [spelt(schema, known, this.language), value]));
  }

  /** An `idle` copy has no rules, and its effects do nothing. */
  card(model: CardDefinition | undefined, idle = false): Map<string | undefined, unknown> {
    const writer = new CardWriter(this.parent, this.language, "standard");
    const plain = model && {
      ...model,
      copies: 1,
      note: undefined,
      art: undefined,
      invented: false,
      ...(idle && { rules: [], offers: [] }),
    };
    const kind = this.parent.vocabulary.kinds.get("card")?.noun[this.language].singular ?? "card";
    const fields = plain
      ? writer.fieldsOf(plain)
      : new Map([
          [writer.ownKey("name"), ""],
          [writer.ownKey("kind"), kind],
        ]);
    fields.set(writer.ownKey("name"), WORDS[this.language].card);
    fields.delete("id");
    for (const [id, { sort }] of idle && model ? model.values : [])
      if (sort === "effect" && model) fields.set(writer.key(id, model), DOES_NOTHING);
    return new Map(
      [...fields].map(([key, value]) => [key, Array.isArray(value) && value.length === 1 ? value[0] : value]),
    );
  }

  /** One of the parent's scenarios, with the new card in place of the card that it copies. */
  replayed(scenario: CheckedScenario, model: CardDefinition, name: string): unknown {
    const { parent, language } = this;
    const nameOf = ({ id }: CardDefinition): string => parent.vocabulary.names.get(id)?.noun[language].singular ?? id;
    const renamed = (text: string): string =>
      text
        .replaceAll(withOf(nameOf(model), language), withOf(WORDS[language].card, language))
        .replaceAll(nameOf(model), WORDS[language].card);
    const said = (prose: Prose): string =>
      renamed(printText(checked(parent, prose).block as Block, prose.sort, scenario.words.lexicons[language]));
    const answer = (text: string): string => {
      const [truth, card] = [truthOf(text), cardNamed(parent.definitions, text)];
      return card ? renamed(nameOf(card)) : truth === undefined ? text : answerText(truth, language);
    };
    const answers = ({ choose, roll }: Answers): object => ({
      choose: choose.map((each) => (each.length === 1 ? answer(each[0] ?? "") : each.map(answer))),
      roll: roll.map(String),
    });
    const { players, options, seed, phase, steps } = scenario;
    return this.record(SCENARIO, {
      name,
      players,
      options: options.length > 0 && new Map(options),
      seed,
      phase: phase && parent.vocabulary.kinds.get(phase)?.noun[language].singular,
      given: scenario.given.map(said).join("\n"),
      steps: steps.flatMap((step) =>
        step.type === "invalid"
          ? []
          : this.record(STEP, { [step.type]: said(step.prose), ...(step.type !== "expect" && answers(step)) }),
      ),
    });
  }

  /** For a game with no scenario to borrow: the card is dealt, and is where it was put. */
  dealt(zone: string): unknown {
    const { noun, per } = this.parent.vocabulary.zones.get(zone) ?? {};
    const { card, dealt } = WORDS[this.language];
    const fact = WORDS[this.language].isIn(
      card,
      noun?.[this.language] ?? { singular: zone, plural: zone },
      per !== "game",
    );
    return this.record(SCENARIO, { name: dealt, given: fact, steps: [this.record(STEP, { expect: fact })] });
  }
}

/** The card with a text that a scenario's first move names. */
function playedIn({ steps, cards, setup }: CheckedScenario, { definitions }: CheckedPack): CardDefinition | undefined {
  const move = steps.find((step) => step.type === "do");
  if (move?.type !== "do" || cards.length > 0 || setup) return undefined;
  return [...definitions.cards.values()].find(
    (card) => !card.draft && textsOf(card).length > 0 && move.prose.written.text.includes(card.written.text.trim()),
  );
}

/** A scenario, and variants with fewer answers, since a card that does nothing asks no questions. */
function withFewerAnswers(scenario: CheckedScenario): CheckedScenario[] {
  const variants = scenario.steps.flatMap((step, at) =>
    "choose" in step
      ? [...step.choose.keys(), step.choose.length].map((kept) =>
          scenario.steps.with(at, { ...step, choose: step.choose.slice(0, kept), roll: [] }),
        )
      : [],
  );
  return [scenario, ...variants.map((steps) => ({ ...scenario, steps }))];
}

/** How many of the parent's scenarios are tried before a plain one. */
const BORROWED = 8;

export interface ModDraft {
  readonly files: Map<string, string>;
  /** The same mod with a card that does nothing. Its scenarios must all fail, or the draft's own proves nothing. */
  readonly idle?: Map<string, string>;
}

/** Ways to start a mod of a pack, best first. The caller keeps the first that passes its checks and its scenario. */
export function* modDrafts(
  { id, title, reference }: { id: string; title: string; reference: string },
  parent: CheckedPack,
  language: LanguageCode,
): Generator<ModDraft> {
  const drafter = new ModDrafter(parent, language);
  const words = WORDS[language];
  const filesOf = (card: unknown, scenarios: readonly unknown[]): Map<string, string> => {
    const manifest = drafter.record(PACK_SCHEMA, {
      pack: id,
      title,
      format: String(PACK_FORMAT),
      language,
      extends: reference,
    });
    return new Map([
      ["pack.yaml", yamlOf(manifest, words.pack)],
      [`${keyNamed("cards")[language]}.yaml`, yamlOf(drafter.record(PACK_SCHEMA, { cards: [card] }), words.cards)],
      ["scenarios.yaml", yamlOf(drafter.record(PACK_SCHEMA, { scenarios }), words.scenarios)],
    ]);
  };
  const { definitions, scenarios } = parent;
  const played = scenarios.flatMap((scenario) => {
    const card = playedIn(scenario, parent);
    return card && !parent.vocabulary.kinds.get(card.kind)?.lineage.includes("place") ? [{ scenario, card }] : [];
  });
  for (const { scenario, card } of played.slice(0, BORROWED)) {
    const trials = withFewerAnswers(scenario).map((each, at) => drafter.replayed(each, card, String(at)));
    yield {
      files: filesOf(drafter.card(card), [drafter.replayed(scenario, card, words.scenario)]),
      idle: filesOf(drafter.card(card, true), trials),
    };
  }
  const model = [...definitions.cards.values()].find((card) => !card.draft && textsOf(card).length > 0);
  const zones = [...definitions.zones.values()].filter(({ id: zone }) => zone !== definitions.board?.zone);
  const seats = parent.vocabulary.kinds.get(definitions.players.kind)?.lineage ?? [];
  const zone = zones.find(({ per }) => seats.includes(per)) ?? zones.find(({ per }) => per === "game");
  for (const card of zone ? new Set([model, undefined]) : [])
    yield { files: filesOf(drafter.card(card), [drafter.dealt(zone?.id ?? "")]) };
}
