// Records which reading each sentence of a text takes. The checker moves to the next one when a reading does not check.
import { cached } from "../memo.ts";
import type { Node, Span } from "../parsed-tree.ts";
import type { LanguageCode, Vocabulary } from "../vocabulary.ts";
import type { Fault } from "./faults.ts";
import type { Candidate } from "./other-readings.ts";

export interface Option extends Candidate {
  /** Where the sentence ends in its text. In other wordings it may take in a colon or a full stop. */
  readonly end: number;
  readonly opensBlock: boolean;
  readonly isStandard: boolean;
  /** Set when it is not the language of its text. */
  readonly language?: LanguageCode | undefined;
}

export class SentenceChoice {
  index = 0;
  private standard: readonly Option[];
  private isJoined = false;
  private others: readonly Option[] | undefined;
  private fault: Fault | undefined;

  constructor(
    readonly start: number,
    standard: Option | undefined,
    private readonly findOthers: (isJoined: boolean) => readonly Option[],
    private readonly explain: () => Fault,
  ) {
    this.standard = standard ? [standard] : [];
  }

  /** The standard reading first, then the others by weight. */
  get options(): readonly Option[] {
    this.others ??= this.findOthers(false);
    return [...this.standard, ...this.others];
  }

  /** Extends it over the next sentence, if some phrase spans the two, and says whether it did. This is tried once. */
  join(): boolean {
    const joined = this.isJoined ? [] : this.findOthers(true);
    this.isJoined = true;
    if (joined.length > 0) Object.assign(this, { standard: [], others: joined, index: 0 });
    return joined.length > 0;
  }

  get option(): Option | undefined {
    return this.standard[this.index] ?? this.options[this.index];
  }

  get span(): Span {
    return { start: this.start, end: this.option?.end ?? this.start };
  }

  /** Why it has no reading. */
  get refusal(): Fault {
    this.fault ??= this.explain();
    return this.fault;
  }
}

/** Gives the whole sentences that a reading in other wordings means after some others, or nothing if it means none. */
export type Complete = (reading: Node, before: readonly Node[], vocabulary: Vocabulary) => Node[] | undefined;

export class SentenceChoices {
  /** Those of the latest reading of the text, in order. */
  readonly taken = new Set<SentenceChoice>();
  private readonly known = new Map<string, SentenceChoice>();

  constructor(
    /** The card that bears the text. */
    readonly self: string | undefined,
    readonly complete: Complete,
  ) {}

  at(start: number, category: string, make: () => SentenceChoice): SentenceChoice {
    return cached(this.known, `${start} ${category}`, make);
  }
}
