// Scans an invalid YAML file line by line, and finds each mistake with the edit that fixes it. The library's own errors
// will not do: one mistake causes several, far from their cause, and hides the later ones.
import type { Edit } from "./edits.ts";
import { blockMistake, isReadable, type Line, lineMistakes, type Mistake } from "./yaml-values.ts";

export interface Span {
  readonly start: number;
  end: number;
}

/** An open list, or an open set of keys. */
interface Level {
  readonly isList: boolean;
  /** The column that it was typed at, and the one that it is read at. */
  readonly typed: number;
  readonly column: number;
  /** Another column, whose lines were taken for its own. */
  borrowed?: number;
  item?: Span;
}

interface Findings {
  /** A guessed fix comes with the span in which other errors may be due to the guess. */
  readonly mistakes: readonly (Mistake & { readonly doubtful?: Span })[];
  readonly indents: readonly Edit[];
}

const KEY = /^(?:&\S+ +)?(?:"[^"]*"|'[^']*'|[^\s"'[{#|>*](?:(?! #).){0,1024}?) {0,20}:(?:\s+|$)/;
const SHORT_KEY = /^(?:- +)?[\p{L}'’-]+(?: [\p{Ll}'’-]+){0,3}\s?:(?:\s|$)/u;
const TIGHT_KEY = /^[\p{L}'’ -]{1,30}:(?=[^\s/])/u;
const FALSE_DASH = /^(?:-(?=\p{L})|[–—•*] +(?=\S))/u;
const NO_VALUE = /^(?:(?:&|!!)\S+(?:\s+|$))*(?:#.*)?$/;
const BLOCK_HEADER = /^(?:[&!]\S+ +)*[|>][-+\d]{0,2}\s*(?:#.*)?$/;

class LineScanner implements Findings {
  readonly mistakes: Findings["mistakes"][number][] = [];
  readonly indents: Edit[] = [];
  private readonly lines: Line[] = [];
  private next = 0;
  private levels: Level[] = [];
  /** The line before ended on a key or a dash, whose value is still to come. */
  private awaits = true;

  constructor(private readonly source: string) {
    let start = 0;
    for (const text of source.split("\n")) {
      if (text.trim() !== "") this.lines.push({ start, text, indent: text.search(/[^ ]/) });
      start += text.length + 1;
    }
    for (let line = this.lines[0]; line; line = this.lines[this.next]) {
      this.next++;
      if (/^(---|\.\.\.|%)/.test(line.text)) [this.levels, this.awaits] = [[], true];
      else if (!/^\s*#/.test(line.text)) this.read(line);
    }
  }

  private note(mistake: Mistake, line: Line): void {
    const item = this.levels.findLast(({ isList }) => isList)?.item;
    const doubtful = item ?? { start: line.start, end: line.start + line.text.length };
    // The first guess may be why the rest of its item looks wrong.
    const isEcho = mistake.code === "bad-indent" && this.mistakes.at(-1)?.doubtful === doubtful;
    if (!isEcho) this.mistakes.push(mistake.safe ? mistake : { ...mistake, doubtful });
  }

  private open(isList: boolean, typed: number, column: number): Level {
    const level = { isList, typed, column };
    this.levels.push(level);
    return level;
  }

  /** The level that a line belongs to, and whether it is lined up with it. */
  private levelOf({ indent }: Line, isList: boolean): [Level, boolean] {
    const top = this.levels.at(-1);
    const isUnder = !top || indent > (top.borrowed ?? top.typed) || (isList && !top.isList && indent === top.typed);
    if (!top || (this.awaits && isUnder))
      return [this.open(isList, indent, top ? top.column + indent - (top.borrowed ?? top.typed) : indent), true];
    const alike = this.levels.filter((level) => level.isList === isList);
    const own = alike.findLast(({ typed, borrowed }) => indent === typed || indent === borrowed);
    const gap = ({ typed }: Level): number => Math.abs(typed - indent);
    const level = own ?? alike.reduce((best, each) => (gap(each) <= gap(best) ? each : best), alike[0] ?? top);
    this.levels.length = this.levels.indexOf(level) + 1;
    level.borrowed = indent === level.typed ? undefined : indent;
    return [level, own !== undefined];
  }

  /** The lines after the present one that are indented past a column. */
  private deeper(column: number): Line[] {
    let end = this.next;
    while ((this.lines[end]?.indent ?? -1) > column) end++;
    return this.lines.slice(this.next, end);
  }

  private shift(lines: readonly Line[], by: number): void {
    for (const { start, indent } of by === 0 ? [] : lines)
      this.indents.push({ start, end: start + indent, text: " ".repeat(Math.max(0, indent + by)) });
  }

  private read(line: Line): void {
    const { start, text, indent } = line;
    const body = text.slice(indent);
    const top = this.levels.at(-1);
    const [falseDash = ""] = FALSE_DASH.exec(body) ?? [];
    const [dashes = ""] = falseDash ? [falseDash] : (/^(?:-(?: +|$))+/.exec(body) ?? []);
    const rest = body.slice(dashes.length);
    const isKeyed = KEY.test(rest) || TIGHT_KEY.test(rest);
    if (!dashes && !isKeyed && this.awaits && (!top || indent > top.typed)) {
      this.awaits = false;
      return this.value(line, indent, top?.typed ?? -1, 0);
    }
    const [level, isLinedUp] = this.levelOf(line, dashes !== "");
    if (dashes) level.item = { start, end: start };
    const by = level.column - indent;
    this.shift([line], by);
    if (!isLinedUp) {
      const fields = { spaces: level.isList === (dashes !== "") ? level.typed : undefined };
      this.note(
        { code: "bad-indent", start: start + indent, end: start + text.length, fields, edits: [], safe: false },
        line,
      );
    }
    if (falseDash) {
      const edit = { start: start + indent, end: start + indent + falseDash.length, text: "- " };
      this.note({ code: "bad-dash", start: edit.start, end: edit.start + 1, edits: [edit], safe: true }, line);
    }
    const at = indent + dashes.length;
    const column = falseDash ? indent + 2 : at;
    const innerDash = indent + dashes.lastIndexOf("-");
    if (!falseDash && innerDash > indent) this.open(true, innerDash, innerDash + by).item = level.item;
    if (dashes && isKeyed) this.open(false, column, column + by);
    if (dashes && !isKeyed) this.value(line, at, Math.max(indent, innerDash), by);
    else this.value(line, at + this.key(line, at), column, by);
    const last = this.lines[this.next - 1] ?? line;
    for (const { item } of this.levels) if (item) item.end = last.start + last.text.length;
  }

  /** The length of a key with its colon. */
  private key(line: Line, at: number): number {
    const rest = line.text.slice(at);
    const start = line.start + at;
    const [tight] = TIGHT_KEY.exec(rest) ?? [];
    const [key] = tight ? [] : (KEY.exec(rest) ?? []);
    if (key) return key.length;
    if (tight) {
      const end = start + tight.length;
      this.note(
        { code: "missing-space", start: end - 1, end, edits: [{ start: end, end, text: " " }], safe: true },
        line,
      );
      return tight.length;
    }
    const [whole = "", word = ""] = /^([\p{L}\p{N}]*)\s*[=;：]?\s*/u.exec(rest) ?? [];
    const edits = [{ start, end: start + whole.length, text: `${word || "key"}: ` }];
    this.note({ code: "missing-colon", start, end: start + rest.length, edits, safe: false }, line);
    return whole.length;
  }

  /** Reads the value that starts at `at`, and the lines that carry it on: those indented past `column`. */
  private value(line: Line, at: number, column: number, by: number): void {
    const first = line.text.slice(at).trimEnd();
    const start = line.start + at;
    this.awaits = NO_VALUE.test(first);
    if (this.awaits) return;
    const following = this.lines[this.next];
    const looksKeyed = following !== undefined && SHORT_KEY.test(following.text.trimStart());
    const isOpen = BLOCK_HEADER.test(first) || /^["'[{]|:$/.test(first);
    let rest = looksKeyed && !isOpen ? [] : this.deeper(column);
    const closing = this.lines[this.next + rest.length];
    if (/^[[{]/.test(first) && closing && /^\s*[\]}]/.test(closing.text)) rest.push(closing);
    const last = rest.at(-1) ?? line;
    const whole = this.source.slice(start, last.start + last.text.length).replaceAll("\n", "\n ");
    if (!BLOCK_HEADER.test(first) && !isReadable(whole)) {
      if ((looksKeyed && !first.endsWith(":")) || rest.every(({ text }) => /^\s*#/.test(text))) rest = [];
      const mistakes =
        rest.length > 0
          ? [blockMistake(start, first, rest, Math.max(0, column + by))]
          : isReadable(first)
            ? []
            : lineMistakes(start, first);
      for (const mistake of mistakes) this.note(mistake, line);
      this.next += rest.length;
      return;
    }
    this.shift(rest, by);
    this.next += rest.length;
  }
}

export function findMistakes(source: string): Findings {
  return new LineScanner(source);
}

/** The ways to read tabs as spaces, likeliest first. None when no line is indented with one. */
export function tabReadings(source: string): Edit[][] {
  const margins = Array.from(source.matchAll(/^ *\t[ \t]*(?=\S)/gm));
  const atWidth = (width: number): Edit[] =>
    margins.map(({ 0: margin, index }) => {
      const column = [...margin].reduce((at, sign) => (sign === "\t" ? at + width - (at % width) : at + 1), 0);
      return { start: index, end: index + margin.length, text: " ".repeat(column) };
    });
  return margins.length === 0 ? [] : (/^ +[^\s#]/m.test(source) ? [4, 2, 6, 3, 8] : [2, 4]).map(atWidth);
}
