// All that a game can say at a spot of a sentence: its events, its conditions, its instructions and its nouns.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import type { TextSort } from "../../../grammar/tree.ts";
import { type InEach, isSubkind, type VerbWord } from "../../../grammar/vocabulary.ts";
import type { WordList } from "../../diagnostics/advice.ts";
import type { Spot } from "./clauses.ts";
import type { Library } from "./near-cards.ts";
import { allWordings } from "./near-wordings.ts";
import { heardWordings, shownWordings } from "./phrasing.ts";
import { constructionsFor } from "./topics.ts";

const WIDTH = 130;
const MOST = { verbs: 70, nouns: 30, places: 16 };

/** The core's verbs that cards have a use for. */
const CORE_ORDERS = "put putUnder shuffleInto remove create set increase decrease make takeControl reveal look roll";
const CORE_EVENTS = "enter leave roll";

const TITLES = {
  event: { en: "the game's events", fr: "les événements du jeu" },
  condition: { en: "the game's conditions", fr: "les conditions du jeu" },
  instruction: { en: "the game's instructions", fr: "les instructions du jeu" },
  effect: { en: "the sentences of an effect", fr: "les phrases d'un effet" },
  rules: { en: "the sentences of a rule", fr: "les phrases d'une règle" },
  field: { en: "the ways to build an event", fr: "les façons de bâtir un événement" },
  nouns: { en: "the game's nouns", fr: "les noms du jeu" },
} satisfies Record<string, InEach<string>>;

function wrapped(items: readonly string[], most = Infinity): string[] {
  const all = [...new Set(items)];
  const lines: string[] = [];
  for (const item of all.length > most ? [...all.slice(0, most), "…"] : all) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + item.length < WIDTH) lines[lines.length - 1] = `${last}  ·  ${item}`;
    else lines.push(item);
  }
  return lines;
}

/** What the advice for a stretch has not found, and so needs a list for. */
export interface Lacks {
  readonly verb: boolean;
  readonly pattern: boolean;
  readonly noun: boolean;
  /** Nothing of its sentence was understood, so it may need another sort of rule. */
  readonly rule: boolean;
}

export class GameLists {
  private readonly library: Library;
  private readonly lexicon: Lexicon;

  constructor(library: Library, lexicon: Lexicon) {
    this.library = library;
    this.lexicon = lexicon;
  }

  /** Those that cards use most come first. */
  private byUse<Word extends { readonly id: string }>(field: string, words: Iterable<Word>): Word[] {
    const uses = ({ id }: Word): number => this.library.uses(`${field} ${id}`);
    return [...words].sort((a, b) => uses(b) - uses(a));
  }

  private verbs(core: string): VerbWord[] {
    const { vocabulary } = this.lexicon;
    const ofCore = `${core}${this.kindsOf("place").length > 0 ? " move" : ""}`.split(" ");
    const own = this.byUse("verb", vocabulary.verbs.values()).filter(
      ({ id, core: isCore }) => !isCore && !this.library.isBroken(id),
    );
    const isUsed = ({ id }: VerbWord): boolean => this.library.isUsed(`verb ${id}`);
    return [
      ...own.filter(isUsed),
      ...ofCore.flatMap((id) => vocabulary.verbs.get(id) ?? []),
      ...own.filter((verb) => !isUsed(verb)),
    ];
  }

  private kindsOf(root: string): string[] {
    const { vocabulary } = this.lexicon;
    return this.byUse("kind", vocabulary.kinds.values())
      .map(({ id }) => id)
      .filter((id) => id !== root && isSubkind(vocabulary, id, root));
  }

  private patterns(sort: TextSort, spot?: Spot): string[] {
    const { code } = this.lexicon.language;
    return constructionsFor(sort, this.lexicon)
      .filter((each) => each.spot === spot)
      .flatMap(({ [code]: [, ...patterns] }) => patterns);
  }

  private events(): string[] {
    const moments = {
      en: ["at the start of your <period>", "at the end of each <period>"],
      fr: ["au début de votre <période>", "à la fin de chaque <période>"],
    }[this.lexicon.language.code];
    const heard = this.verbs(CORE_EVENTS).flatMap((verb) => heardWordings(verb, this.lexicon).slice(0, 2));
    return wrapped([...moments, ...heard], MOST.verbs);
  }

  private instructions(): string[] {
    const orders = this.verbs(CORE_ORDERS).filter(({ notice }) => !notice);
    return wrapped(
      orders.flatMap((verb) => shownWordings([verb], this.lexicon).slice(0, 1)),
      MOST.verbs,
    );
  }

  private conditions(): string[] {
    return wrapped(this.patterns("effect", "condition"));
  }

  private nouns(): string[] {
    const { vocabulary, language } = this.lexicon;
    const { code } = language;
    const kindNouns = (ids: readonly string[]): string[] =>
      ids.flatMap((id) => vocabulary.kinds.get(id)?.noun[code].singular ?? []);
    const periods = this.kindsOf("period");
    const properties = this.byUse("property", vocabulary.properties.values());
    const places = [...vocabulary.names.values()].filter(({ kind }) => isSubkind(vocabulary, kind, "place"));
    const terms = allWordings(this.lexicon).filter(({ concept }) => /^(term|keyword) /.test(concept ?? ""));
    const labels = this.byUse("label", vocabulary.labels.values()).filter(({ kind }) => kind !== undefined);
    const { slotNames } = language.messages;
    const groups: [string, string[], number?][] = [
      [slotNames.thing, kindNouns(this.kindsOf("thing").filter((id) => !periods.includes(id)))],
      [
        { en: "role", fr: "rôle" }[code],
        labels.map(({ id }) => plainText(printPhrase({ type: "label", label: id }, "things", this.lexicon) ?? [])),
      ],
      [
        { en: "place", fr: "lieu" }[code],
        this.byUse("name", places)
          .map(({ noun }) => noun[code].singular)
          .filter((name) => !/\d/.test(name)),
        MOST.places,
      ],
      [slotNames.zone, this.byUse("zone", vocabulary.zones.values()).map(({ noun }) => noun[code].singular)],
      [slotNames.period, kindNouns(periods)],
      [slotNames.property, properties.flatMap(({ type, noun }) => (type.sort === "number" ? noun[code].singular : []))],
      [
        slotNames.adjective,
        properties.flatMap(({ type, adjective }) => (type.sort === "flag" ? adjective[code][0] : [])),
      ],
      [
        { en: "term", fr: "terme" }[code],
        terms
          .toSorted((a, b) => this.library.uses(b.concept ?? "") - this.library.uses(a.concept ?? ""))
          .flatMap((each) => each.shown({ stems: new Set() })),
      ],
    ];
    return groups.flatMap(([name, words, most = MOST.nouns]) => {
      const list = words.slice(0, most).join(", ") + (words.length > most ? "…" : "");
      return list ? `<${name}> ${list}` : [];
    });
  }

  private list(name: keyof typeof TITLES, lines: () => string[]): WordList {
    const { code } = this.lexicon.language;
    return { id: `${name} ${code}`, title: TITLES[name], lines };
  }

  private sentences(spot: Spot, sort: TextSort, isWhole: boolean): WordList[] {
    if (sort === "event") return [this.list("field", () => wrapped(this.patterns("event")))];
    const ofRules = (): string[] => this.patterns("rules").filter((each) => !this.patterns("effect").includes(each));
    return [
      ...(sort === "rules" && (spot === "event" || isWhole) ? [this.list("rules", () => wrapped(ofRules()))] : []),
      ...(spot === "instruction" ? [this.list("effect", () => wrapped(this.patterns("effect")))] : []),
    ];
  }

  at(spot: Spot, sort: TextSort, lacks: Lacks): WordList[] {
    const words = {
      event: () => this.events(),
      condition: () => this.conditions(),
      instruction: () => this.instructions(),
    }[spot];
    return [
      ...(spot !== "instruction" || lacks.verb ? [this.list(spot, words)] : []),
      ...(lacks.pattern || sort === "event" ? this.sentences(spot, sort, lacks.rule) : []),
      ...(lacks.noun ? [this.list("nouns", () => this.nouns())] : []),
    ];
  }
}
