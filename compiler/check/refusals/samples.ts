// What the game's own cards say, to show beside a sentence that cannot be read.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { nodesOf } from "../../../grammar/nodes.ts";
import type { TextSort } from "../../../grammar/tree.ts";
import type { VerbWord } from "../../../grammar/vocabulary.ts";
import { keyOf } from "../../../grammar/words.ts";
import type { Fields } from "../../diagnostics/diagnostic.ts";
import { wordOf } from "../../load/data.ts";
import type { CardDefinition, Definitions, Prose } from "../../load/definitions.ts";
import type { Words } from "../parse.ts";
import { cardPassages, type Passage } from "../passages.ts";
import { formsOfVerbs } from "./edits.ts";
import { lemmasOfVerb } from "./phrasing.ts";
import { printed, type Surroundings, tryPassage } from "./trial.ts";

const MOST_CARDS = 300;
const MOST_TRIES = 4;

interface CardText extends Prose {
  readonly card: CardDefinition;
  readonly passage: Passage;
  readonly words: ReadonlySet<string>;
}

const textsByCard = new WeakMap<CardDefinition, CardText[]>();

function textsOf(card: CardDefinition): CardText[] {
  const texts =
    textsByCard.get(card) ??
    cardPassages(card).flatMap((passage) =>
      passage.texts.map((prose) => ({
        ...prose,
        card,
        passage,
        words: new Set(keyOf(prose.written.text).match(/\p{L}+/gu)),
      })),
    );
  textsByCard.set(card, texts);
  return texts;
}

/** Those of the first cards, shortest first. */
function cardTexts({ cards }: Definitions): CardText[] {
  const texts: CardText[] = [];
  let count = 0;
  for (const card of cards.values()) {
    if (count++ === MOST_CARDS) break;
    texts.push(...textsOf(card));
  }
  return texts.sort((a, b) => a.written.text.length - b.written.text.length);
}

/** Going by its words alone, so that no card is read that need not be. */
function seemingUse(verb: VerbWord, { words: { lexicons } }: Surroundings): (text: CardText) => boolean {
  const forms = new Map<string, string[]>();
  return ({ words, written: { origin } }) => {
    const lexicon = lexicons[origin.language];
    if (!forms.has(origin.language)) forms.set(origin.language, formsOfVerbs(lemmasOfVerb(verb, lexicon), lexicon));
    return forms.get(origin.language)?.some((form) => words.has(form)) === true;
  };
}

const rankedVerbs = new WeakMap<Words, readonly VerbWord[]>();

/** The game's verbs, those that its cards use most first. */
export function verbsByUse(surroundings: Surroundings): readonly VerbWord[] {
  const known = rankedVerbs.get(surroundings.words);
  if (known) return known;
  const texts = cardTexts(surroundings.definitions);
  const verbs = [...surroundings.words.vocabulary.verbs.values()]
    .filter(({ core }) => !core)
    .map((verb) => ({ verb, uses: texts.filter(seemingUse(verb, surroundings)).length }))
    .sort((a, b) => b.uses - a.uses)
    .map(({ verb }) => verb);
  rankedVerbs.set(surroundings.words, verbs);
  return verbs;
}

/** A sentence of a card, with the card's name: one that uses one of some verbs, or else any of a sort. */
export function sampleOf(
  sort: TextSort,
  verbs: readonly VerbWord[],
  lexicon: Lexicon,
  surroundings: Surroundings,
): Fields {
  const uses = verbs.map((verb) => seemingUse(verb, surroundings));
  const texts = cardTexts(surroundings.definitions)
    .filter((text) => (verbs.length > 0 ? uses.some((isUsed) => isUsed(text)) : text.sort === sort))
    .sort((a, b) => Number(b.sort === sort) - Number(a.sort === sort));
  for (const { card, passage } of texts.slice(0, MOST_TRIES)) {
    const { sentences, diagnostics } = tryPassage(passage, { ...surroundings, subjectKind: undefined });
    const sentence = sentences.find(({ node }) => {
      const nodes = nodesOf(node);
      if (nodes.some(({ type }) => type === "block")) return false;
      return (
        verbs.length === 0 || nodes.some((each) => each.type === "action" && verbs.some(({ id }) => id === each.verb))
      );
    });
    const name = lexicon.vocabulary.names.get(card.id)?.noun[lexicon.language.code].singular ?? wordOf(card.written);
    if (sentence && diagnostics.length === 0) return { card: name, sample: printed(sentence, lexicon) };
  }
  return {};
}
