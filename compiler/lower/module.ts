// The file being written, or one part of it: its names, its prompts, and the declarations made so far.
import type { InEach } from "../../grammar/vocabulary.ts";
import type { CheckedPack } from "../check/index.ts";
import { block, Identifiers, literal } from "./build.ts";
import type { Probes } from "./probes.ts";
import { SavedIds } from "./saved-ids.ts";

export interface Constant {
  readonly name: string;
  readonly type: string;
  readonly value: string;
  /** The sentence that it came from. */
  readonly doc?: string | undefined;
  readonly exported?: boolean;
}

type Table = "kinds" | "properties" | "zones" | "verbs" | "terms" | "keywords";

export class Module {
  readonly pack: CheckedPack;
  readonly probes: Probes | undefined;
  readonly identifiers: Identifiers;
  /** What ends the names that it declares. No other name can end so, which lets each part be written alone. */
  readonly ending: string;
  readonly constants: Constant[] = [];
  readonly savedIds = new SavedIds();
  /** The rules that effects set up, as code. */
  readonly lasting: string[] = [];
  readonly remembered = new Set<string>();
  remembersWholeGame = false;
  private readonly names = new Map<string, string>();
  private readonly prompts = new Map<string, string>();
  private readonly promptNames = new Identifiers();

  // Everything that a handler may speak of is named before any handler is, so that no local can hide one.
  constructor(pack: CheckedPack, part?: number, probes?: Probes) {
    this.pack = pack;
    this.probes = probes;
    this.ending = part === undefined ? "" : `_p${part}`;
    const words = new Identifiers();
    const { kinds, properties, zones, verbs, terms, keywords } = pack.definitions;
    const spoken = (id: string): string => id.replace(/<[^>]*>/g, " ");
    const give = (table: Table, id: string, name: string): void => void this.names.set(`${table} ${id}`, name);
    for (const id of kinds.keys()) give("kinds", id, words.fresh(id, "pascal"));
    for (const { id, derived } of properties.values())
      give("properties", id, derived ? words.fresh(`${id} of`) : words.fresh(id, "upper"));
    for (const id of zones.keys()) give("zones", id, words.fresh(id, "upper"));
    for (const id of verbs.keys()) give("verbs", id, words.fresh(spoken(id)));
    for (const { id, meaning } of terms.values())
      give("terms", id, words.fresh(`${meaning.sort === "condition" ? "is" : ""} ${spoken(id)}`));
    for (const id of keywords.keys()) give("keywords", id, words.fresh(`${spoken(id)} keyword`));
    this.identifiers = part === undefined ? words : new Identifiers(words, this.ending);
  }

  name(table: Table, id: string): string {
    const name = this.names.get(`${table} ${id}`);
    if (name === undefined) throw new Error(`The pack has no ${JSON.stringify(id)} among its ${table}.`);
    return name;
  }

  /** A kind's name is both its type and its value. */
  kind(id: string): string {
    return this.name("kinds", id);
  }

  declare(constant: Constant): string {
    this.constants.push(constant);
    return constant.name;
  }

  /** A reference to some words in every language. They are made once, and not at each call of a handler. */
  says(words: InEach<string>): string {
    const text = literal(words);
    const name = this.prompts.get(text) ?? this.promptNames.fresh(words.en);
    this.prompts.set(text, name);
    return `says${this.ending}.${name}`;
  }

  get sayings(): Constant {
    const value = block([...this.prompts].map(([text, name]) => `${name}: ${text},`));
    return { name: `says${this.ending}`, type: "", value, doc: "What players are asked." };
  }
}
