// `try`: plays cards without a scenario and reports what each part of their text did. It searches for replays in which
// each part acts (`search/`), runs them with probes (`replay/`), and words the result (`output/`).
import { nodesOf } from "../../../grammar/nodes.ts";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import { EndlessChain } from "../../../runtime/engine.ts";
import { describeChain } from "../../../runtime/flow/match.ts";
import { rulebookOf } from "../../../runtime/state/rulebook.ts";
import { scriptOf } from "../../bundle/index.ts";
import { runScript } from "../../bundle/script.ts";
import type { CheckedPack } from "../../check/index.ts";
import { scenarioPassages } from "../../check/passages.ts";
import { cardNamed } from "../../load/cards.ts";
import type { CardDefinition } from "../../load/definitions.ts";
import { requireCard } from "../../print/text/card-records.ts";
import { cardName, cardTexts } from "../../print/text/card-text.ts";
import type { WrittenScenario } from "../scenarios/yaml.ts";
import { type Example, ExampleWriter, type Quote, quoteOf } from "./output/example.ts";
import { scenariosOf } from "./output/scenario.ts";
import { type CardParts, isAction, isFalseCase, type Part, partsOf } from "./parts.ts";
import { CardProbes } from "./probes.ts";
import { Engines } from "./replay/engines.ts";
import type { ProbedBuild } from "./replay/play.ts";
import { Tracer } from "./replay/tracer.ts";
import { type Discovery, search } from "./search/index.ts";
import { PackProfile } from "./search/pack-profile.ts";
import { shrink } from "./search/shrink.ts";
import { Templates } from "./search/templates.ts";

export type { Example };

export interface IdlePart extends Quote {
  /** True if it ran and changed nothing, false if it never ran. */
  readonly reached: boolean;
}

export interface TriedCard {
  readonly id: string;
  readonly name: string;
  /** Some part of its own text, other than a price, changed the game. */
  readonly acts: boolean;
  readonly examples: readonly Example[];
  /** The parts of its text that were never seen doing anything. */
  readonly idle: readonly IdlePart[];
  /** The conditions that were always met, in every position that was tried. */
  readonly unseen: readonly Quote[];
  /** What stopped a game while the card was at work, such as an endless chain. */
  readonly fault?: { readonly message: string; readonly given: string };
  /** How many positions it was tried in. */
  readonly positions: number;
}

export interface TryOptions {
  /** Ids or names. By default, every card that has a text. */
  readonly cards?: readonly string[] | undefined;
  readonly language?: LanguageCode | undefined;
  /** `false` is quicker: it gives no examples, and does not look for positions where a condition fails. */
  readonly examples?: boolean | undefined;
}

export const hasText = (card: CardDefinition): boolean => cardTexts(card).length > 0;

/** The cards with a text that some packs define or patch. */
export function ownCards({ definitions }: CheckedPack, packs: readonly string[]): CardDefinition[] {
  const isOwn = (card: CardDefinition): boolean =>
    packs.some((id) => card.written.origin.pack === id || definitions.patchers.get(card.id)?.has(id));
  return [...definitions.cards.values()].filter((card) => hasText(card) && isOwn(card));
}

/** Keeps the cards that no scenario of the pack mentions, in a sentence or an answer. */
export function unnamedCards(pack: CheckedPack, cards: readonly CardDefinition[]): CardDefinition[] {
  const blocks = pack.scenarios
    .flatMap(scenarioPassages)
    .flatMap(({ texts }) => texts.flatMap(({ written }) => pack.texts.get(written)?.block ?? []));
  const named = new Set(blocks.flatMap(nodesOf).flatMap((node) => ("name" in node ? node.name : [])));
  const answers = pack.scenarios
    .flatMap((scenario) => [scenario, ...scenario.steps])
    .flatMap((each) => ("choose" in each ? each.choose.flat() : []));
  for (const answer of new Set(answers)) named.add(cardNamed(pack.definitions, answer)?.id);
  return cards.filter(({ id }) => !named.has(id));
}

/** Builds a pack once, with probes in some cards, and then tries each of them. */
export class CardTester {
  private readonly profile: PackProfile;
  private readonly templates: Templates;
  /** The replays behind each tried card's examples. */
  private readonly shown = new Map<CardDefinition, Discovery[]>();

  private constructor(
    private readonly pack: CheckedPack,
    private readonly build: ProbedBuild,
    private readonly parts: ReadonlyMap<CardDefinition, CardParts>,
  ) {
    this.profile = new PackProfile(pack, build.engines);
    this.templates = new Templates(this.profile);
  }

  static async of(pack: CheckedPack, cards: readonly CardDefinition[]): Promise<CardTester> {
    const parts = new Map(cards.map((card) => [card, partsOf(pack, card)]));
    const probes = new CardProbes([...parts.values()]);
    const tracer = new Tracer(probes);
    const built = runScript(await scriptOf(pack, { probes }), tracer).pack;
    tracer.watchKeywords(rulebookOf(built));
    return new CardTester(pack, { engines: new Engines(built), tracer }, parts);
  }

  /** The examples that show the most parts come first. One that shows nothing new is dropped. */
  private examples(
    card: CardDefinition,
    discoveries: readonly Discovery[],
    parts: readonly Part[],
    language: LanguageCode,
  ): Example[] {
    const writer = new ExampleWriter(this.build, this.pack, language);
    const told = discoveries.flatMap((discovery) => {
      const replay = shrink(this.build, card, discovery, this.profile.empty);
      const written = writer.write(card, replay, parts);
      return written ? { replay, parts: written.shown, example: written.example } : [];
    });
    const covered = new Set<Part>();
    const weight = (some: readonly Part[]): number => some.filter(isAction).length;
    const kept = told
      .toSorted((a, b) => weight(b.parts) - weight(a.parts))
      .filter((each) => {
        const { size } = covered;
        for (const part of each.parts) covered.add(part);
        return covered.size > size;
      });
    this.shown.set(card, kept);
    return kept.map(({ example }) => example);
  }

  card(
    card: CardDefinition,
    { language = this.pack.definitions.language, examples = true }: TryOptions = {},
  ): TriedCard {
    const { build, pack } = this;
    const parts = this.parts.get(card)?.parts ?? [];
    const templates = this.templates.of(card);
    const { discoveries, reached, fault, positions } = search(build, this.profile, card, parts, templates, examples);
    const proven = new Set(discoveries.flatMap((discovery) => discovery.parts));
    const missing = parts.filter((part) => !proven.has(part));
    const acts = [...proven].some(isAction);
    const isMet = ({ text }: Part): boolean => [...proven].some((part) => part.text === text && isAction(part));
    const error = fault?.fault;
    const message = error instanceof EndlessChain ? describeChain(error, language) : error?.message;
    const given = fault && new ExampleWriter(build, pack, language).write(card, fault, [])?.example.given;
    return {
      id: card.id,
      name: cardName(pack, card, language),
      acts,
      examples: examples && acts ? this.examples(card, discoveries, parts, language) : [],
      idle: missing
        .filter((part) => !isFalseCase(part))
        .map((part) => ({ ...quoteOf(pack, part, language), reached: reached.has(part) })),
      unseen: missing
        .filter((part) => examples && isFalseCase(part) && (part.type === "unmet" ? isMet(part) : reached.has(part)))
        .map((part) => quoteOf(pack, part, language)),
      ...(message !== undefined && { fault: { message, given: given ?? "" } }),
      positions,
    };
  }

  /** For each example of a card that has been tried, the ways to write it as a scenario. */
  scenarios(card: CardDefinition): WrittenScenario[][] {
    const { language } = this.pack.definitions;
    const name = cardName(this.pack, card, language);
    return (this.shown.get(card) ?? []).map((discovery, index, all) => {
      const title = all.length > 1 ? `${name} (${index + 1})` : name;
      const forms = scenariosOf(this.build, this.pack, card, discovery, title);
      const other = forms.length === 0 && this.lasting(card, discovery.parts);
      return other ? scenariosOf(this.build, this.pack, card, other, title) : forms;
    });
  }

  /** Looks for another replay when the effects were undone within the move, where a scenario cannot check them. */
  private lasting(card: CardDefinition, parts: readonly Part[]): Discovery | undefined {
    const build = { ...this.build, mustLast: true };
    const [discovery] = search(
      build,
      this.profile,
      card,
      parts.filter(isAction),
      this.templates.of(card),
      false,
    ).discoveries;
    return discovery && { ...discovery, replay: shrink(build, card, discovery, this.profile.empty) };
  }
}

export async function tryCards(pack: CheckedPack, options: TryOptions = {}): Promise<TriedCard[]> {
  const { definitions } = pack;
  const named = options.cards?.map((name) => requireCard(pack, name));
  const cards = [...new Set(named ?? definitions.cards.values())].filter(hasText);
  if (cards.length === 0) return [];
  const tester = await CardTester.of(pack, cards);
  return cards.map((card) => tester.card(card, options));
}
