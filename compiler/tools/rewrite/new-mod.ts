// `init --extends`: drafts a new mod's files, with a copy of one of the game's cards and a scenario that plays it.

import { Document, visit } from "yaml";
import { printText } from "../../../grammar/printer/text.ts";
import type { InEach, LanguageCode, Noun } from "../../../grammar/vocabulary.ts";
import { type CheckedPack, type CheckedScenario, checked } from "../../check/index.ts";
import { textsOf } from "../../check/passages.ts";
import { cardNamed } from "../../load/cards.ts";
import type { CardDefinition, Prose } from "../../load/definitions.ts";
import { isKey, keyNamed } from "../../load/keys.ts";
import { PACK_FORMAT, PACK_SCHEMA } from "../../load/pack-schema.ts";
import { answerText, truthOf, withOf } from "../../load/value-words.ts";
import { cardName, kindNoun } from "../../print/text/card-text.ts";
import {
  keyed,
  scenarioFields,
  type WrittenScenario,
  type WrittenStep,
  YAML_LAYOUT,
  YAML_OPTIONS,
} from "../scenarios/yaml.ts";
import { type CardFields, CardWriter } from "./card-fields.ts";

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

function yamlFile(fields: Record<string, unknown>, language: LanguageCode, comment: string): string {
  const document = new Document(keyed(PACK_SCHEMA, fields, language), YAML_OPTIONS);
  document.commentBefore = comment;
  visit(document, {
    Pair(_, { key, value }) {
      if (isKey(String(key), "choose", "players", "roll")) Object.assign(value ?? {}, { flow: true });
    },
  });
  return document.toString(YAML_LAYOUT).replace(/\|-$/gm, "|");
}

class ModDrafter {
  constructor(
    private readonly parent: CheckedPack,
    private readonly language: LanguageCode,
  ) {}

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
    const kind = kindNoun(this.parent, "card", this.language).singular;
    const fields: CardFields = plain ? writer.fieldsOf(plain) : new Map();
    fields.set(writer.ownKey("name"), WORDS[this.language].card);
    if (!plain) fields.set(writer.ownKey("kind"), kind);
    fields.delete("id");
    for (const [id, { sort }] of idle && model ? model.values : [])
      if (sort === "effect" && model) fields.set(writer.key(id, model), DOES_NOTHING);
    return new Map(
      [...fields].map(([key, value]) => [key, Array.isArray(value) && value.length === 1 ? value[0] : value]),
    );
  }

  /** One of the parent's scenarios, with the new card in place of the card that it copies. */
  replayed(scenario: CheckedScenario, model: CardDefinition, name: string): WrittenScenario {
    const { parent, language } = this;
    const nameOf = (card: CardDefinition): string => cardName(parent, card, language);
    const renamed = (text: string): string =>
      text
        .replaceAll(withOf(nameOf(model), language), withOf(WORDS[language].card, language))
        .replaceAll(nameOf(model), WORDS[language].card);
    const said = (prose: Prose): string =>
      renamed(printText(checked(parent, prose).block, prose.sort, scenario.words.lexicons[language]));
    const answer = (text: string): string => {
      const [truth, card] = [truthOf(text), cardNamed(parent.definitions, text)];
      return card ? renamed(nameOf(card)) : truth === undefined ? text : answerText(truth, language);
    };
    const steps = scenario.steps.flatMap((step): WrittenStep | [] => {
      if (step.type === "invalid" || step.type === "allow") return [];
      const written = { type: step.type, text: said(step.prose) };
      if (step.type === "expect") return written;
      return { ...written, choose: step.choose.map((each) => each.map(answer)), roll: step.roll };
    });
    const { players, options, seed, phase } = scenario;
    return {
      name,
      players,
      options: Object.fromEntries(options),
      seed,
      phase: phase && kindNoun(parent, phase, language).singular,
      given: scenario.given.map(said).join("\n"),
      steps,
    };
  }

  /** For a game with no scenario to borrow: the card is dealt, and is where it was put. */
  dealt(zone: string): WrittenScenario {
    const { noun, per } = this.parent.vocabulary.zones.get(zone) ?? {};
    const { card, dealt, isIn } = WORDS[this.language];
    const fact = isIn(card, noun?.[this.language] ?? { singular: zone, plural: zone }, per !== "game");
    return { name: dealt, given: fact, steps: [{ type: "expect", text: fact }] };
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
  const filesOf = (card: unknown, written: readonly WrittenScenario[]): Map<string, string> => {
    const manifest = { pack: id, title, format: String(PACK_FORMAT), language, extends: reference };
    const scenarios = written.map((each) => scenarioFields(each, language));
    return new Map([
      ["pack.yaml", yamlFile(manifest, language, words.pack)],
      [`${keyNamed("cards")[language]}.yaml`, yamlFile({ cards: [card] }, language, words.cards)],
      ["scenarios.yaml", yamlFile({ scenarios }, language, words.scenarios)],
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
