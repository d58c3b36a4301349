// The requests and responses between the studio's page and its server. The page imports nothing else from the compiler.
import type { LanguageCode } from "../../../grammar/vocabulary.ts";

export type Language = LanguageCode;

export interface Choice {
  readonly id: string;
  readonly label: string;
}

export interface Problem {
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly message: string;
  readonly hint: string;
  /** More lines, for a refused text. One that starts with spaces is an example. */
  readonly notes?: readonly string[];
}

export interface Mend {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** Its offsets are in the text of its field. */
export interface FieldProblem extends Problem {
  readonly field: string | undefined;
  readonly from: number;
  readonly to: number;
  readonly mends: readonly Mend[];
}

export interface PackProblem extends Problem {
  readonly where: string;
  readonly source: string;
  /** The key of the card that it is in. */
  readonly card: string | undefined;
}

export type Change = "new" | "edited" | "deleted";

export interface CardSummary {
  /** Its id when it was last saved, which an edit does not change. */
  readonly key: string;
  readonly name: string;
  readonly kind: string;
  readonly copies: number;
  /** Its names and texts, to search in. */
  readonly words: string;
  /** The pack that it comes from, if that is another. */
  readonly from: string | undefined;
  readonly change: Change | undefined;
  readonly faulty: boolean;
  /** A cache key, which changes when its picture does. */
  readonly stamp: string;
}

/** A card that was changed both here and on the disk. */
export interface Clash {
  readonly key: string;
  readonly name: string;
  readonly isGone: boolean;
  readonly fields: readonly { readonly label: string; readonly mine: string; readonly theirs: string }[];
}

export interface PackState {
  readonly title: string;
  readonly folder: string;
  readonly language: Language;
  /** It is shipped or installed, so only a mod may change it. */
  readonly installed: boolean;
  /** False while one of its files cannot be read at all. */
  readonly readable: boolean;
  readonly kinds: readonly (Choice & { readonly count: number })[];
  readonly cards: readonly CardSummary[];
  readonly problems: readonly PackProblem[];
  readonly clashes: readonly Clash[];
  /** The names of the scenarios that are kept and not yet saved. */
  readonly kept: readonly string[];
  readonly files: readonly string[];
  readonly players: { readonly min: number; readonly max: number };
  readonly options: readonly Field[];
}

export interface Field {
  readonly id: string;
  readonly label: string;
  readonly type: "text" | "number" | "flag" | "one" | "some" | "card" | "sentence" | "area";
  /** The face that it belongs to. */
  readonly face?: string;
  /** What a sentence field holds: "effect", "rules", "event"… */
  readonly sort?: string | undefined;
  readonly required?: boolean;
  readonly locked?: boolean;
  /** It is seldom needed, so the form folds it away. */
  readonly minor?: boolean;
  readonly choices?: readonly Choice[];
  readonly min?: number;
  readonly max?: number;
  /** What its kind gives it when it is left empty. */
  readonly fallback?: string;
  /** What another card of the pack has there. */
  readonly example?: string;
}

export type Values = Readonly<Record<string, string>>;

export interface Preview {
  readonly problems: readonly FieldProblem[];
  /** One for each face. Absent while the card has an error. */
  readonly pictures: Readonly<Record<Language, readonly string[]>> | undefined;
  readonly reading: string;
  /** What the game's own verbs, terms and keywords on it stand for. */
  readonly meanings: readonly { readonly word: string; readonly meaning: string }[];
}

export interface CardForm {
  readonly key: string;
  readonly fields: readonly Field[];
  readonly values: Values;
  /** Where an edit goes. A `workbook` and a `fixed` card take none. */
  readonly home: "file" | "patch" | "workbook" | "fixed" | "installed";
  /** Its file, or the pack that it comes from. */
  readonly source: string;
}

export interface Word {
  readonly label: string;
  readonly sort: string;
  readonly from: number;
  readonly text: string;
  readonly group: "usual" | "other" | "name" | "rare" | "doubtful";
}

export interface Entry {
  readonly sort: string;
  readonly wording: string;
  readonly meaning: string;
  readonly examples: readonly { readonly text: string; readonly as: "effect" | "rules" }[];
}

export interface Position {
  readonly players: readonly string[];
  /** For each seat, "person" or the name of a bot. */
  readonly seats: readonly string[];
  readonly setup: boolean;
  readonly seed: string;
  readonly options: Values;
  readonly phase?: string | undefined;
  readonly given: string;
}

export interface Piece {
  readonly id: number;
  readonly name: string;
  /** The key and the stamp of its card. */
  readonly picture?: { readonly key: string; readonly stamp: string } | undefined;
  /** The seat of the player who controls it. */
  readonly seat?: number | undefined;
  /** The id of the first identical card in its pile. */
  readonly twin?: number | undefined;
  readonly stats: readonly { readonly label: string; readonly value: string; readonly changed: boolean }[];
  readonly piles: readonly Pile[];
}

export interface Pile {
  readonly key: string;
  readonly name: string;
  /** Top first, with `null` for each hidden thing. */
  readonly pieces: readonly (Piece | null)[];
}

export interface Site extends Piece {
  readonly at: readonly [number, number] | undefined;
  readonly neighbours: readonly number[];
  readonly occupants: readonly Piece[];
}

export interface Question {
  readonly player: string;
  readonly text: string;
  readonly ordered: boolean;
  readonly min: number;
  readonly max: number;
  /** Identical copies share a `group`. */
  readonly options: readonly (Choice & { readonly thing?: number | undefined; readonly group: number })[];
}

interface Standing {
  readonly player: string;
  readonly numbers: readonly { readonly name: string; readonly value: number }[];
}

export interface Table {
  readonly game: Piece;
  readonly players: readonly Piece[];
  readonly board: { readonly shape: "grid" | "hex" | "graph"; readonly sites: readonly Site[] } | undefined;
  readonly periods: readonly string[];
  readonly active: string | undefined;
  /** Absent while a bot is to play, and once the game is over. */
  readonly question: Question | undefined;
  readonly result: { readonly winners: readonly string[]; readonly halted?: string | undefined } | undefined;
  /** Each player's scores, once the game is over. */
  readonly standings: readonly Standing[];
  readonly log: readonly string[];
  readonly canUndo: boolean;
  readonly canKeep: boolean;
  /** What a fact can put a card in or on, and the numbers that one can set. */
  readonly targets: readonly Choice[];
  readonly numbers: readonly Choice[];
}

export interface Staged {
  readonly position: Position;
  readonly problems: readonly FieldProblem[];
  readonly table: Table | undefined;
}

export type Fact =
  { readonly card: string; readonly target: string } | { readonly number: string; readonly value: number };

export interface ScenarioResult {
  readonly name: string;
  readonly tags: readonly string[];
  readonly ok: boolean;
  readonly message: string;
  readonly text: string;
  readonly unsaved: boolean;
  /** Absent when it has cards of its own. */
  readonly position: Position | undefined;
}

export interface Output {
  readonly url: string;
  readonly name: string;
  readonly pages?: number | undefined;
  readonly problems: readonly Problem[];
}

/** A text that is being typed: a field of a card, or the facts of a position. */
export type Spot = { readonly key: string; readonly field: string } | { readonly players: readonly string[] };

export interface Api {
  state(args: object): PackState;
  form(args: { key: string }): CardForm;
  preview(args: { key: string }): Preview;
  edit(args: { key: string; values: Values }): Preview;
  create(args: { kind: string; name: string } | { like: string }): { key: string };
  remove(args: { key: string; undo: boolean }): object;
  revert(args: { key: string } | { scenario: string }): object;
  resolve(args: { key: string; keep: "mine" | "theirs" }): object;
  save(args: object): { files: readonly string[]; moved: Values };
  startMod(args: { name: string }): { folder: string };
  complete(args: { spot: Spot; text: string; usual: boolean }): { from: number; words: readonly Word[] };
  vocabulary(args: object): readonly Entry[];
  suggest(args: { card: string | undefined }): Position;
  stage(args: { position: Position; fact?: Fact; reveal: boolean }): Staged;
  play(args: { answer?: readonly string[]; undo?: boolean; reveal: boolean }): Table;
  keep(args: { card: string | undefined }): { name: string };
  scenarios(args: object): readonly ScenarioResult[];
  print(args: {
    as: "reference" | "cards";
    paper: "a4" | "letter";
    own: boolean;
    duplex: boolean;
    language: Language;
  }): Output;
  simulate(args: { games: number; players: number; bot: string }): Output;
}

/** What the server pushes to every open page. */
export type Notice =
  { readonly type: "disk" } | { readonly type: "progress"; readonly done: number; readonly total: number };
