// Searches a line for a sentence in other wordings: finds its language and its end, since it may contain a colon or a
// full stop, and gives its readings as options.
import type { Lexicon, Lexicons } from "../lexicon/lexicon.ts";
import { SENTENCE_WORDS } from "../limits.ts";
import type { Node, Span } from "../parsed-tree.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../vocabulary.ts";
import { isTooLong, type Lexeme, lex } from "../words.ts";
import type { Option } from "./choices.ts";
import { isKnown } from "./faults.ts";
import { bracketsIn, type Candidate, OtherReadings } from "./other-readings.ts";
import { Attempt, type Preceding } from "./relaxed-parse.ts";
import { splitShorthand, withOwnName } from "./shorthand.ts";

const STOPS: ReadonlySet<string> = new Set([".", ";", "•"]);

/** No valid sentence has more characters. */
const MOST_LETTERS = SENTENCE_WORDS * 20;

export class OtherWordingSearch {
  /** The words from the start of the sentence to the end of its line, once they have been tried. */
  read: { readonly readings: OtherReadings; readonly lexemes: readonly Lexeme[] } | undefined;

  constructor(
    private readonly text: string,
    private readonly line: Span,
    private readonly lexicons: Lexicons,
    private readonly language: LanguageCode,
    private readonly before: Preceding,
  ) {}

  get stop(): Lexeme | undefined {
    return this.read?.readings.stop;
  }

  /** Whether the other wordings know a word, or all the parts of one. */
  isKnown({ start, end }: Lexeme): boolean {
    const { readings, lexemes = [] } = this.read ?? {};
    return lexemes.every((each) => each.start < start || each.end > end || readings?.isKnown(each));
  }

  private typedIn(code: LanguageCode): Lexeme[] {
    const { start, end } = this.line;
    return lex(this.text.slice(start, Math.min(end, start + MOST_LETTERS)), this.lexicons[code].language, start);
  }

  /** That of the text's language, unless another language knows clearly more of the line's words. */
  private get lexicon(): Lexicon {
    const unknown = (code: LanguageCode): number =>
      this.typedIn(code).filter((lexeme) => !isKnown(lexeme, this.lexicons[code])).length;
    const own = unknown(this.language);
    const other = own > 1 ? LANGUAGE_CODES.find((code) => unknown(code) < own - 1) : undefined;
    return this.lexicons[other ?? this.language].extended;
  }

  /** With `isJoined`, the sentence includes the next one, which cannot stand alone: "2 damage. Range 3." */
  find(category: string, isJoined: boolean): Option[] {
    const { lexicon, before } = this;
    const lexemes = withOwnName(splitShorthand(this.typedIn(lexicon.language.code), lexicon), before.self, lexicon);
    const readings = new OtherReadings(lexicon, before);
    this.read ??= { readings, lexemes };
    const brackets = bracketsIn(lexemes);
    const isOutside = (at: number): boolean => brackets.every(([first, last]) => at < first || at > last);
    const [opening] = brackets;
    // A reminder that is a sentence of its own has its full stop inside.
    const isAside = opening?.[0] === 0 && lexemes[opening[1] - 1]?.key === ".";
    const stops = lexemes.flatMap(({ key }, at) => (STOPS.has(key) && isOutside(at) ? at : []));
    const found = isAside ? opening[1] + 1 : (stops[Number(isJoined)] ?? -1);
    if (isJoined && (isAside || (stops[0] ?? lexemes.length) >= lexemes.length - 1)) return [];
    if (isJoined) lexemes[stops[0] as number] = { ...(lexemes[stops[0] as number] as Lexeme), key: "." };
    const stop = found < 0 ? lexemes.length : found;
    if (isTooLong(lexemes.slice(0, stop))) return [];
    const attempt = new Attempt([], lexicon, category, before);
    const language = lexicon.language.code === this.language ? undefined : lexicon.language.code;
    const options = (length: number, last: Lexeme | undefined, opensBlock: boolean): Option[] =>
      readings
        .of(lexemes.slice(0, length), category)
        .filter(({ nodes }) => attempt.isWhole({ type: "block", lines: [nodes] } as Node))
        .map((each: Candidate) => ({
          ...each,
          end: last?.end ?? this.line.end,
          opensBlock,
          isStandard: false,
          language,
        }));
    const colon = lexemes.findIndex(({ key }, at) => key === ":" && at < stop && isOutside(at));
    const heads = (colon < 0 || isJoined ? [] : options(colon + 1, lexemes[colon], true)).filter(
      ({ nodes, rows }) => nodes.length === 1 && (colon === lexemes.length - 1 || !rows.some(({ label }) => label)),
    );
    return heads.length > 0 ? heads : options(stop, lexemes[isAside ? stop - 1 : stop], false);
  }
}
