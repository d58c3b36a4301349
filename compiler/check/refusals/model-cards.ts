// Indexes the game's texts by the words and constructs in their trees, to find models for a refused text.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { memoize } from "../../../grammar/memo.ts";
import { nodesOf } from "../../../grammar/nodes.ts";
import { printText } from "../../../grammar/printer/text.ts";
import type { Block, Node, TextSort } from "../../../grammar/tree.ts";
import { wordOf } from "../../load/data.ts";
import type { CardDefinition, Prose } from "../../load/definitions.ts";
import { textsOf } from "../passages.ts";
import type { Surroundings } from "../surroundings.ts";
import type { CheckedText } from "../text.ts";
import type { ClauseRole } from "./clauses.ts";
import { type RefusedText, reread } from "./reread.ts";

const MOST_CARDS = 1000;
const FEW_TEXTS = 30;
const MOST_SHOWN = 3;
/** Each text is checked on the refused card before it is shown. */
const MOST_TRIED = 8;
/** A text of more nodes is too long to learn from, so its lines are taken one by one. */
const LARGEST = 45;
const LONGEST_PRINTED = 150;

/** The fields by which a node names one of the game's words. */
const FIELDS = ["verb", "keyword", "term", "kind", "property", "zone", "name", "label", "flag", "value"];

interface ModelText {
  /** Absent for a rule of the game. */
  readonly card: CardDefinition | undefined;
  readonly text: CheckedText;
  /** All of it, or one line. */
  readonly block: Block<Node>;
  readonly concepts: ReadonlySet<string>;
  readonly size: number;
}

/** The trees of texts that have an error. They are never shown as models or readings. */
export const faultyTrees = new WeakSet<Block<Node>>();

const modelsOf = memoize((text: CheckedText, card: CardDefinition | undefined): ModelText[] => {
  const quote = (block: Block<Node>): ModelText => {
    const nodes = nodesOf(block);
    const concepts = new Set<string>();
    for (const node of nodes) {
      concepts.add(`type ${node.type}`);
      if ("row" in node && node.row) concepts.add("type row");
      for (const field of FIELDS) {
        const id: unknown = Reflect.get(node, field);
        if (typeof id === "string") concepts.add(`${field} ${id}`);
      }
    }
    return { card, text, block, concepts, size: nodes.length };
  };
  const whole = quote(text.block);
  const isList = text.sort === "rules" && text.block.lines.length > 1;
  const parts =
    whole.size > LARGEST || isList ? text.block.lines.map((line) => quote({ type: "block", lines: [line] })) : [whole];
  return parts.filter(({ size }) => size > 1 && size <= LARGEST);
});

/** As it was typed, if that is in the language that is wanted. */
function printedIn({ block, text }: ModelText, lexicon: Lexicon): string {
  const { written, sort, foreign = [] } = text;
  const isTyped = block === text.block && written.origin.language === lexicon.language.code && foreign.length === 0;
  const words = isTyped ? written.text : printText(block, sort, lexicon, { unchecked: true });
  return words.trim().replace(/\s*\n\s*/g, " ");
}

export interface ModelCard {
  readonly name: string | undefined;
  readonly sort: TextSort;
  readonly text: string;
}

export class CardIndex {
  private readonly models: ModelText[] = [];
  private readonly counts = new Map<string, number>();
  private readonly onCards = new Set<string>();
  /** The verbs whose own definition is refused. */
  private readonly broken = new Set<string>();

  constructor({ definitions, texts }: Pick<Surroundings, "definitions" | "texts">) {
    const add = (proses: readonly Prose[], card?: CardDefinition): void => {
      for (const text of proses.flatMap(({ written }) => texts?.get(written) ?? []))
        if (!faultyTrees.has(text.block)) this.models.push(...modelsOf(text, card));
    };
    for (const card of [...definitions.cards.values()].slice(0, MOST_CARDS))
      if (!card.draft) add([card, ...card.faces].flatMap(textsOf), card);
    for (const kind of definitions.kinds.values()) add(kind.rules);
    for (const { id, does } of definitions.verbs.values()) {
      const block = does && texts?.get(does.written)?.block;
      if (block && faultyTrees.has(block)) this.broken.add(id);
    }
    for (const { concepts, card } of this.models)
      for (const concept of concepts) {
        this.counts.set(concept, (this.counts.get(concept) ?? 0) + 1);
        if (card) this.onCards.add(concept);
      }
  }

  isBroken(verb: string): boolean {
    return this.broken.has(verb);
  }

  /** Whether cards use it, and not only the game's own rules. In a game with no card yet, every word counts. */
  isUsed(concept: string): boolean {
    return this.onCards.size === 0 || this.onCards.has(concept);
  }

  /** With so few cards, a word that none uses may still be meant for cards. */
  get isSmall(): boolean {
    return this.models.filter(({ card }) => card).length < FEW_TEXTS;
  }

  uses(concept: string): number {
    return this.counts.get(concept) ?? 0;
  }

  /** `wanted` weighs concepts such as "verb draw". A rare one counts for more, and one that a model already shows for less. */
  nearest(wanted: ReadonlyMap<string, number>, refused: RefusedText, role: ClauseRole, lexicon: Lexicon): ModelCard[] {
    const { sort, heading, written } = refused.prose;
    const { self } = refused.passage.setting;
    const rarity = (concept: string): number => Math.log(1 + this.models.length / (1 + this.uses(concept)));
    const weights = new Map(
      [...wanted].flatMap(([each, weight]) => (this.uses(each) > 0 ? [[each, weight * rarity(each)] as const] : [])),
    );
    // A text that shares only a kind or a zone with the refused words is about something else.
    const telling = [...wanted].flatMap(([each, weight]) => (weight >= 0.5 && !/^(kind|zone) /.test(each) ? each : []));
    const score = ({ concepts, size, card, text }: ModelText): number => {
      let sum = 0;
      for (const [concept, weight] of weights) if (concepts.has(concept)) sum += weight;
      if (!telling.some((concept) => concepts.has(concept))) sum = 0;
      // Any event of the same field shows what the field takes.
      if (sort === "event" && text.heading === heading) sum = sum * 2 + 0.01;
      return (
        (sum / (1 + size / 30)) * (text.sort === sort ? 1 : 0.5) * (card ? (card.kind === self?.kind ? 1.25 : 1) : 0.45)
      );
    };
    const sees = refused.surroundings.definitions.layers.find(({ id }) => id === written.origin.pack)?.sees;
    const seen = this.models.filter(({ text }) => sees?.has(text.written.origin.pack) !== false);
    // A mod's own cards are as untried as the refused one.
    const inherited = seen.filter(({ text }) => text.written.origin.pack !== written.origin.pack);
    // An effect is a model only for the instruction of a rule.
    const suits = ({ text }: ModelText): boolean =>
      text.sort === sort || (text.sort === "effect" && sort === "rules" && role === "instruction");
    const left = new Set((inherited.some(({ card }) => card) ? inherited : seen).filter(suits));
    const found: ModelCard[] = [];
    let least = 0;
    for (let tries = 0; found.length < MOST_SHOWN && tries < MOST_TRIED; tries++) {
      let [best, top] = [undefined as ModelText | undefined, least];
      for (const model of left) {
        const value = score(model);
        if (value > top) [best, top] = [model, value];
      }
      if (!best) break;
      left.delete(best);
      const text = printedIn(best, lexicon);
      if (text.length > LONGEST_PRINTED || found.some((each) => each.text === text)) continue;
      if (reread(refused, text, best.text.sort).errors.length > 0) continue;
      const name =
        best.card &&
        (lexicon.vocabulary.names.get(best.card.id)?.noun[lexicon.language.code].singular ?? wordOf(best.card.written));
      found.push({ name, sort: best.text.sort, text });
      least ||= sort === "event" ? 0 : top / 2.5;
      for (const concept of best.concepts)
        if (weights.has(concept)) weights.set(concept, (weights.get(concept) ?? 0) * 0.4);
    }
    return found;
  }
}

function remembered(): (surroundings: Surroundings) => CardIndex {
  const indexOf = memoize((_texts: object, surroundings: Surroundings) => new CardIndex(surroundings));
  return (surroundings) =>
    surroundings.texts ? indexOf(surroundings.texts, surroundings) : new CardIndex(surroundings);
}

/** For use once the whole pack is checked. */
export const cardIndexOf = remembered();

/** For use while it is being checked: it has the texts that came before the first refusal. */
export const cardIndexSoFar = remembered();
