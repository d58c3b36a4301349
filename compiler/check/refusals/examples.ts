// How the game says what a refused stretch speaks of: its wordings, the language's patterns, and its nearest cards.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import type { Span } from "../../../grammar/tree.ts";
import { type InEach, inEach, isSubkind, type VerbWord } from "../../../grammar/vocabulary.ts";
import { quoted } from "../../diagnostics/diagnostic.ts";
import { keyNamed } from "../../load/keys.ts";
import type { Finding } from "./findings.ts";
import { type Library, libraryOf, type NearCard } from "./near-cards.ts";
import { type NearWording, nearWordings } from "./near-wordings.ts";
import { missingNotion } from "./notions.ts";
import { shownWordings } from "./phrasing.ts";
import type { RefusedText } from "./rewriting.ts";
import { type Topics, topicsOf } from "./topics.ts";

export type Line = InEach<string>;

const MOST_CONSTRUCTIONS = 3;
const MOST_PATTERNS = 4;
const MOST_USUAL = 5;
/** How much the rest of the sentence counts, beside the stretch that was not understood. */
const CONTEXT = 0.25;

export const item = (text: string): Line => inEach(() => `  ${text}`);

function cardLine({ name, sort, text }: NearCard, wanted: string): Line {
  const sorts: Partial<Record<string, Line>> = {
    rules: { en: "a rule", fr: "une règle" },
    effect: { en: "an effect", fr: "un effet" },
    event: { en: "an event", fr: "un événement" },
  };
  const as = (language: keyof Line): string => (sort !== wanted && sorts[sort] ? ` (${sorts[sort][language]})` : "");
  return {
    en: `  ${name ? name + as("en") : "A rule of the game"}: ${text}`,
    fr: `  ${name ? name + as("fr") : "Une règle du jeu"} : ${text}`,
  };
}

/** The game's periods or zones, for a pattern that has a slot for one. */
function slotLines(patterns: readonly string[], library: Library, { vocabulary, language }: Lexicon): Line[] {
  const periods = [...vocabulary.kinds.values()].filter(
    ({ id }) => id !== "period" && isSubkind(vocabulary, id, "period"),
  );
  return (
    [
      ["period", "kind", periods],
      ["zone", "zone", [...vocabulary.zones.values()]],
    ] as const
  ).flatMap(([slot, field, words]) => {
    const word = language.messages.slotNames[slot];
    const name = `<${word}>`;
    const nouns = words
      .toSorted((a, b) => library.uses(`${field} ${b.id}`) - library.uses(`${field} ${a.id}`))
      .slice(0, 6)
      .map(({ noun }) => noun[language.code].singular);
    const list = nouns.join(", ") + (words.length > nouns.length ? "…" : "");
    const hasSlot = patterns.some((each) => each.match(/<[^>]*>/g)?.some((found) => found.includes(word)));
    return hasSlot && list ? { en: `  ${name}: ${list}`, fr: `  ${name} : ${list}` } : [];
  });
}

/** The names by which cards speak of those who take part in what is going on, for a stretch that speaks of someone. */
function roleLines({ plain }: Topics, library: Library, lexicon: Lexicon): Line[] {
  const cues = {
    en: /\b(attack(er|ing)|defender|opp(onent)?|target|victim|whoever|killer|winner|loser|caster)\b/,
    fr: /\b(attaquant|defenseur|adversaire|adverse|cible|victime|celui|tueur|gagnant|vainqueur|perdant|lanceur)\b/,
  };
  const labels = [...lexicon.vocabulary.labels.values()]
    .filter(
      ({ id, kind }) => kind !== undefined && library.isUsed(`label ${id}`) && cues[lexicon.language.code].test(plain),
    )
    .sort((a, b) => library.uses(`label ${b.id}`) - library.uses(`label ${a.id}`))
    .map(({ id }) => plainText(printPhrase({ type: "label", label: id }, "things", lexicon) ?? []));
  return labels.length > 0 ? [item(labels.slice(0, 4).join("  ·  "))] : [];
}

function wayOut(notion: Line | undefined, { language: { code } }: Lexicon): Line {
  const [section, draft] = [
    quoted(keyNamed("verbs")[code]),
    quoted(`${keyNamed("draft")[code]}: ${code === "fr" ? "vrai" : "true"}`),
  ];
  const [en, fr] = notion
    ? [
        `The game has no verb for ${notion.en}. Define one`,
        `Le jeu n'a pas de verbe pour ${notion.fr}. Définissez-en un`,
      ]
    : [
        "If the game has no such notion, define a verb for it",
        "Si le jeu n'a pas cette notion, définissez un verbe pour elle",
      ];
  return {
    en: `${en} under ${section.en}, or keep the card out of play with ${draft.en}.`,
    fr: `${fr} sous ${section.fr}, ou laissez la carte hors jeu avec ${draft.fr}.`,
  };
}

/** For a stretch with no wording near it: the verbs that take the things that it names, then those that cards use most. */
function usualWordings({ nouns }: Topics, library: Library, lexicon: Lexicon): string[] {
  const { vocabulary } = lexicon;
  const kinds = [...vocabulary.kinds.keys()].filter((id) => nouns.has(`kind ${id}`) && id !== "player");
  const hasCard = kinds.some((id) => isSubkind(vocabulary, id, "card"));
  const takesOne = ({ id, core, slots }: VerbWord): boolean =>
    core ? hasCard && (id === "put" || id === "remove") : slots.some(({ kind = "" }) => kinds.includes(kind));
  const rank = (verb: VerbWord): number => (takesOne(verb) ? Infinity : library.uses(`verb ${verb.id}`));
  return [...vocabulary.verbs.values()]
    .filter((verb) => (verb.core ? takesOne(verb) : library.isUsed(`verb ${verb.id}`)))
    .sort((a, b) => (rank(a) === rank(b) ? 0 : rank(b) - rank(a)))
    .slice(0, MOST_USUAL)
    .flatMap((verb) => shownWordings([verb], lexicon).slice(0, 1));
}

/** Among rules, "you may" with no event before it is a move. */
function offersLine({ prose }: RefusedText, { plain }: Topics, { language: { code } }: Lexicon): Line[] {
  const cues = {
    en: /^((once|1 x) [^,:]*[,:] )?you (may|can) (?!not)|^(once (per|a|each)|1 x \/) \w+ :/,
    fr: /^((une fois|1 x) [^,:]*[,:] )?(vous pouvez|tu peux) |^(une fois par|1 x \/) \w+ :/,
  };
  if (prose.sort !== "rules" || !cues[code].test(plain)) return [];
  const key = quoted(keyNamed("offers")[code]);
  return [
    {
      en: `A rule needs an event to wait for. What a player may do at will is an effect under ${key.en}.`,
      fr: `Une règle attend un événement. Ce qu'un joueur peut faire quand il veut est un effet, sous ${key.fr}.`,
    },
  ];
}

export interface Examples {
  readonly lines: readonly Line[];
  /** What to do if the game cannot say it at all. */
  readonly wayOut: Line | undefined;
  /** The game is known to lack what the stretch speaks of. */
  readonly isMissing: boolean;
}

/** Those of the stretch, and those of its whole sentence. */
function topicsFor(finding: Finding, { prose: { sort, written } }: RefusedText): [Topics, Topics] {
  const typed = (spans: readonly Span[]): string =>
    spans.map(({ start, end }) => written.text.slice(start, end)).join(", ");
  const of = (text: string): Topics => topicsOf(text, sort, finding.lexicon.extended);
  // A gap stands for the free words that the rest of the line does not have.
  const free = written.printed?.text
    .split(/(?<=[.,:;])\s+/)
    .filter((part) => !written.text.includes(part.replace(/\W$/, "")));
  const stretch = finding.isGap
    ? (free?.join(" ") ?? "")
    : typed(finding.clauses?.unclear ?? finding.about ?? finding.gaps);
  const [around, sentence] = [finding.clauses ? typed(finding.clauses.around) : stretch, typed([finding.sentence])];
  const own = of(stretch);
  const context = sentence === stretch ? own : of(sentence);
  // The end of a clause is about that clause's verb.
  const clause = around === stretch ? own : around === sentence ? context : of(around);
  const constructions = own.constructions.length > 0 ? own.constructions : context.constructions.slice(0, 1);
  return [{ ...clause, constructions: constructions.slice(0, MOST_CONSTRUCTIONS) }, context];
}

function weigh(wanted: Map<string, number>, topics: Topics, wordings: readonly NearWording[], weight: number): void {
  for (const { nodes = [] } of topics.constructions) for (const type of nodes) wanted.set(`type ${type}`, weight * 0.8);
  for (const concept of topics.nouns) wanted.set(concept, weight);
  for (const [rank, { concept }] of wordings.entries()) if (concept) wanted.set(concept, weight * (1.3 - rank * 0.2));
}

export function examplesFor(finding: Finding, refused: RefusedText): Examples {
  const { prose, surroundings } = refused;
  const lexicon = finding.lexicon.standard;
  const [topics, context] = topicsFor(finding, refused);
  const notion = missingNotion(topics, lexicon);
  if (notion) return { lines: [], wayOut: wayOut(notion, lexicon), isMissing: true };
  const library = libraryOf(surroundings);
  const near = (of: Topics): NearWording[] => nearWordings(of, lexicon, (each) => library.isUsed(each));
  const wordings = near(topics);
  const wanted = new Map<string, number>();
  if (context.plain !== topics.plain) weigh(wanted, context, near(context), CONTEXT);
  weigh(wanted, topics, wordings, 1);
  const sees = surroundings.definitions.layers.find(({ id }) => id === prose.written.origin.pack)?.sees;
  const cards = library.nearest(wanted, prose.sort, sees, lexicon).map((card) => cardLine(card, prose.sort));
  // The best match shows two of its forms, and the others one.
  const some = (forms: readonly string[], rank: number): string[] => forms.slice(0, rank === 0 ? 2 : 1);
  const patterns = topics.constructions
    .flatMap(({ [lexicon.language.code]: [, ...all] }, rank) => some(all, rank))
    .slice(0, MOST_PATTERNS);
  const found = wordings.flatMap((each, rank) => some(each.shown(topics), rank));
  const isFar = wordings.length === 0 && patterns.length === 0;
  const shown = new Set(isFar ? usualWordings(topics, library, lexicon) : found);
  const says = [
    ...(shown.size > 0 ? [item([...shown].join("  ·  "))] : []),
    ...roleLines(topics, library, lexicon),
    ...patterns.map(item),
    ...slotLines(patterns, library, lexicon),
  ];
  return {
    lines: [
      ...offersLine(refused, context, lexicon),
      ...(says.length > 0
        ? [{ en: "Wordings that the game reads:", fr: "Formulations que le jeu lit :" }, ...says]
        : []),
      ...(cards.length > 0 ? [{ en: "Its nearest cards:", fr: "Ses cartes les plus proches :" }, ...cards] : []),
    ],
    wayOut: isFar || finding.unknown?.length ? wayOut(undefined, lexicon) : undefined,
    isMissing: false,
  };
}
