// What `try` infers from a game's texts and setup: where each kind of card belongs, and which verbs use which words.
import { cached } from "../../../../grammar/memo.ts";
import { nodesOf } from "../../../../grammar/nodes.ts";
import type { Node } from "../../../../grammar/tree.ts";
import type { Engine } from "../../../../runtime/engine.ts";
import { Thing } from "../../../../runtime/state/thing.ts";
import type { CheckedPack } from "../../../check/index.ts";
import { passagesOf } from "../../../check/passages.ts";
import {
  type CardDefinition,
  lineageOf,
  type Prose,
  type Traits,
  type VerbDefinition,
} from "../../../load/definitions.ts";
import { defaultPlayers } from "../../../load/scenarios.ts";
import { cardTexts } from "../../../print/text/card-text.ts";
import type { Engines } from "../replay/engines.ts";
import type { Fact, StartPosition } from "../replay/replay.ts";
import { raise, type Weights } from "./random.ts";

const IN_PLAY = 12;
/** How far above its highest printed value a number may be set. */
const BONUS = 3;
const LEAST_CEILING = 20;

/** The ids of the words that a node uses. */
function wordsIn(node: Node): string[] {
  return ["verb", "term", "property", "flag", "keyword", "kind", "zone"].flatMap((field) => {
    const id: unknown = Reflect.get(node, field);
    return typeof id === "string" ? id : [];
  });
}

export class PackProfile {
  readonly empty: StartPosition;
  readonly cards: readonly CardDefinition[];
  /** The kinds that cards are of. */
  readonly kinds: readonly string[];
  /** The game's properties that the setup sets to a player, such as the first player. */
  readonly roles: Extract<Fact, { type: "value" }>[] = [];
  /** The kinds of the players, and of the other things, that stand on the board once the game is set up. */
  readonly standing = new Set<string>();
  /** By kind: the zones where the game's texts look for it, or its setup leaves it. */
  private readonly zones = new Map<string, Weights<string>>();
  private readonly nodes = new Map<Prose, readonly Node[]>();
  private readonly lineages = new Map<string, readonly string[]>();
  private readonly fits = new Map<string, number>();
  private readonly ceilings = new Map<string | undefined, number>();
  private readonly members = new Map<string, readonly CardDefinition[]>();
  private readonly homes = new Map<string, Weights<string>>();
  private readonly words = new Map<CardDefinition | VerbDefinition, ReadonlySet<string>>();

  constructor(
    readonly pack: CheckedPack,
    engines: Engines,
  ) {
    const { definitions } = pack;
    const { min, max } = definitions.players;
    this.cards = [...definitions.cards.values()].filter(({ draft }) => !draft);
    this.kinds = [...new Set(this.cards.map(({ kind }) => kind))];
    const players = defaultPlayers(Math.min(max, Math.max(2, min)));
    this.empty = { players, options: {}, seed: "", setup: false, phase: undefined, facts: [] };
    for (const { texts } of passagesOf({ ...definitions, cards: new Map() }))
      for (const text of texts) for (const node of this.nodesIn(text)) this.readZones(node, text.sort === "slot");
    const engine = this.afterSetup(engines);
    for (const { id, index } of engine?.pack.properties ?? []) {
      const value = engine?.game.values[index];
      if (value instanceof Thing && value.seat >= 0 && value.name !== undefined)
        this.roles.push({ type: "value", thing: undefined, property: id, value: { name: value.name, copy: 1 } });
    }
    for (const thing of engine?.state.things ?? []) {
      if (thing.place) this.standing.add(thing.template.kind.id);
      if (thing.pile) this.note(thing.template.kind.id, thing.pile.zone.id, 2);
    }
  }

  private afterSetup(engines: Engines): Engine | undefined {
    try {
      return engines.lay({ ...this.empty, setup: true });
    } catch {
      // A game whose setup is not finished can still have its cards tried.
      return undefined;
    }
  }

  private note(kind: string | undefined, zone: string, weight: number): void {
    if (kind === undefined) return;
    const zones = cached(this.zones, kind, () => new Map());
    raise(zones, zone, weight);
  }

  private readZones(node: Node, isSlot: boolean): void {
    if (node.type === "edge") this.note(node.kind, node.zone.zone, 3);
    if (node.type === "description")
      for (const each of node.qualifiers) if (each.type === "in") this.note(node.kind, each.zone.zone, isSlot ? 6 : 2);
    const [what, where] = node.type === "action" ? node.args : [];
    if (what?.type === "that" && where?.type === "zone") this.note(what.kind, where.zone, 1);
  }

  nodesIn(text: Prose | undefined): readonly Node[] {
    if (!text) return [];
    return cached(this.nodes, text, () => {
      const block = this.pack.texts.get(text.written)?.block;
      return block ? nodesOf(block as Node) : [];
    });
  }

  lineage(kind: string): readonly string[] {
    return cached(this.lineages, kind, () => lineageOf(this.pack.definitions, kind));
  }

  is(kind: string, ancestor: string): boolean {
    return this.lineage(kind).includes(ancestor);
  }

  cardsOf(kind: string): readonly CardDefinition[] {
    return cached(this.members, kind, () => this.cards.filter((card) => this.is(card.kind, kind)));
  }

  homesOf(kind: string): Weights<string> {
    return cached(this.homes, kind, () => {
      const homes: Weights<string> = new Map();
      for (const id of this.lineage(kind)) {
        const share = id === "thing" ? 0.1 : id === "card" && kind !== id ? 0.4 : 1;
        for (const [zone, weight] of this.zones.get(id) ?? []) raise(homes, zone, weight * share);
        for (const zone of this.pack.definitions.kinds.get(id)?.foundIn ?? []) raise(homes, zone, IN_PLAY);
      }
      return homes;
    });
  }

  /**
   * How likely a kind of card is to be in a zone. If no text puts it there, it counts the other zones of the same
   * holder that it goes through.
   */
  fitOf(kind: string, zone: string): number {
    return cached(this.fits, `${kind}\n${zone}`, () => {
      const { zones } = this.pack.definitions;
      const own = this.lineage(kind).filter((id) => id !== "thing" && (id !== "card" || id === kind));
      const isHome = (id: string): boolean => own.some((each) => this.zones.get(each)?.has(id));
      const weight = this.homesOf(kind).get(zone) ?? 0;
      if (isHome(zone) || weight === IN_PLAY) return weight;
      const others = [...zones.values()].filter(({ id, per }) => per === zones.get(zone)?.per && isHome(id)).length;
      return 0.001 + weight * Math.min(1, others ** 3 / 27 + 0.02);
    });
  }

  /** The highest value to give a number. It stays in the game's own range, or an impossible threshold could be met. */
  ceilingOf(property?: string): number {
    return cached(this.ceilings, property, () => {
      const { definitions } = this.pack;
      const kinds = [...definitions.kinds.values()];
      const numbersIn = (bearers: readonly Traits[]): number[] =>
        bearers
          .flatMap(({ values }) => (property === undefined ? [...values.values()] : (values.get(property) ?? [])))
          .flatMap((given) => (given.sort === "plain" && typeof given.value === "number" ? given.value : []));
      const highest = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);
      const printed = numbersIn(this.cards.flatMap((card) => [card, ...card.faces]));
      if (property !== undefined)
        return printed.length > 0 ? highest([...printed, ...numbersIn(kinds)]) + BONUS : this.ceilingOf();
      const texts = passagesOf({ ...definitions, cards: new Map(), goals: [] }).flatMap((passage) => passage.texts);
      const said = texts
        .flatMap((text) => this.nodesIn(text))
        .flatMap((node) => (node.type === "number" ? node.value : []));
      return highest([
        LEAST_CEILING,
        ...printed,
        ...said,
        ...numbersIn(kinds.flatMap((kind) => [kind, ...(kind.table?.rows ?? [])])),
      ]);
    });
  }

  /** The words that a card's texts use, or a verb's definition. */
  wordsOf(word: CardDefinition | VerbDefinition): ReadonlySet<string> {
    return cached(this.words, word, () => {
      const texts = "slots" in word ? [word.does, word.requires, ...word.offers] : cardTexts(word);
      return new Set(texts.flatMap((text) => this.nodesIn(text)).flatMap(wordsIn));
    });
  }

  /** The verbs whose definition uses a word. */
  usersOf(word: string): VerbDefinition[] {
    return [...this.pack.definitions.verbs.values()].filter((verb) => this.wordsOf(verb).has(word));
  }
}
