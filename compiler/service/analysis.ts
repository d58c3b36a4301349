// What is known of a pack as its files now stand. An edit gives a new analysis, which shares all that it did not touch.
import type { CheckedPack } from "../check/index.ts";
import type { Compilation } from "../compile.ts";
import {
  type Diagnostic,
  type Field,
  isError,
  type Place,
  Reporter,
  type SourceFile,
} from "../diagnostics/diagnostic.ts";
import { lastAtMost } from "../diagnostics/position.ts";
import type { CardDefinition } from "../load/definitions.ts";
import { formatOf, type RawFile } from "../load/documents.ts";
import { decode, normalised } from "../load/formats/encoding.ts";
import { markOf, type Piece, piecesOf } from "./pieces.ts";
import { changesUses } from "./recheck.ts";
import { type Reread, rereadCards, rereadText } from "./reread.ts";

const isPlace = (field: Field): field is Place => typeof field === "object" && "file" in field;

/** The text whose offsets a file's pieces are cut at. */
export function textOf({ path, content }: RawFile): string {
  const { text } = decode(content);
  return formatOf(path) === "csv" ? text : normalised(text);
}

/** How much two texts share at their start, and then at their end. */
function sharedEnds(one: string, other: string): [head: number, tail: number] {
  const most = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < most && one.charCodeAt(head) === other.charCodeAt(head)) head++;
  while (tail < most - head && one.charCodeAt(one.length - 1 - tail) === other.charCodeAt(other.length - 1 - tail))
    tail++;
  return [head, tail];
}

/** One file of the pack itself. */
class Outline {
  readonly file: SourceFile;
  readonly pieces: readonly Piece[];
  /** Where each piece starts in the text. */
  readonly starts: number[] = [];

  constructor(file: SourceFile, pieces: readonly Piece[]) {
    this.file = file;
    this.pieces = pieces;
    let start = 0;
    for (const { text } of pieces) {
      this.starts.push(start);
      start += text.length;
    }
  }

  /** Where a place of one piece now is. */
  moved<T extends Place>(place: T, index: number): T {
    const { at, list } = this.pieces[index] as Piece;
    const { sheet } = place.file;
    const shift = (this.starts[index] ?? 0) - at;
    if (!sheet) return { ...place, file: this.file, start: place.start + shift, end: place.end + shift };
    const by = list?.rows !== undefined && markOf(place) >= at ? list.rows + index - at : 0;
    if (by === 0) return place;
    const cells = sheet.cells.map((cell) => ({ ...cell, row: cell.row + by }));
    return { ...place, file: { ...place.file, sheet: { ...sheet, cells } } };
  }

  /** The piece that holds a place of an earlier reading, or -1 if an edit has replaced it. */
  indexOf(place: Place): number {
    const mark = markOf(place);
    const lengthOf = ({ text }: Piece): number => (place.file.sheet ? 1 : text.length);
    return this.pieces.findIndex(
      (piece) => piece.source === place.file && piece.at <= mark && mark < piece.at + lengthOf(piece),
    );
  }
}

export class Analysis {
  /** It may have errors. It is absent when some file cannot be read at all. */
  readonly pack: CheckedPack | undefined;
  private readonly isDoubtful: boolean;
  /** The last whole check found errors, and so left out some warnings. */
  private wasFaulty = false;
  private readonly outlines: ReadonlyMap<string, Outline>;
  /** Those of the files that have no outline. */
  private readonly foreign: readonly Diagnostic[];
  /** Some of the pack's own files have none, so nothing says which names they use. */
  private readonly isPartial: boolean;
  private known: readonly Diagnostic[] | undefined;

  private constructor(
    from: Pick<Analysis, "pack" | "provisional">,
    outlines: ReadonlyMap<string, Outline>,
    foreign: readonly Diagnostic[],
    isPartial: boolean,
  ) {
    this.pack = from.pack;
    this.isDoubtful = from.provisional;
    this.outlines = outlines;
    this.foreign = foreign;
    this.isPartial = isPartial;
  }

  /** `files` are the pack's own. */
  static of({ partial: pack, diagnostics }: Compilation, files: readonly RawFile[]): Analysis {
    const layer = pack?.definitions.layers.at(-1);
    const outlines = new Map<string, Outline>();
    // A mod that is laid over the pack may patch any of its cards.
    for (const file of pack && layer?.id === pack.definitions.id ? files : []) {
      const documents = layer?.documents.filter((document) => document.file.path === file.path) ?? [];
      if (!pack || documents.length === 0 || formatOf(file.path) === "xlsx") continue;
      const text = textOf(file);
      const pieces = piecesOf(
        pack,
        documents,
        text,
        diagnostics.filter(({ place }) => place.file.path === file.path),
      );
      outlines.set(file.path, new Outline({ path: file.path, text }, pieces));
    }
    const foreign = diagnostics.filter(({ place }) => !outlines.has(place.file.path));
    const analysis = new Analysis(
      { pack, provisional: false },
      outlines,
      foreign,
      files.some(({ path }) => formatOf(path) === "xlsx"),
    );
    analysis.known = diagnostics;
    analysis.wasFaulty = diagnostics.some(isError);
    return analysis;
  }

  /** A check of the whole pack might say more, or less. */
  get provisional(): boolean {
    return this.isDoubtful || (this.wasFaulty && !this.diagnostics.some(isError));
  }

  get diagnostics(): readonly Diagnostic[] {
    if (this.known) return this.known;
    const reporter = new Reporter();
    const add = ({ code, place, fields, fix, advice }: Diagnostic, move: <T extends Place>(place: T) => T): void => {
      const present = Object.entries(fields).map(([name, field]) => [
        name,
        isPlace(field) ? this.locate(field) : field,
      ]);
      reporter.add(code, move(place), Object.fromEntries(present), fix && move(fix), advice);
    };
    for (const diagnostic of this.foreign) add(diagnostic, (place) => place);
    for (const outline of this.outlines.values()) {
      for (const [index, { diagnostics }] of outline.pieces.entries())
        for (const diagnostic of diagnostics) add(diagnostic, (place) => outline.moved(place, index));
    }
    this.known = reporter.diagnostics;
    return this.known;
  }

  /** Where a place of the pack's definitions is in the files as they now stand. */
  locate(place: Place): Place {
    const outline = this.outlines.get(place.file.path);
    const index = outline?.indexOf(place) ?? -1;
    return outline && index >= 0 ? outline.moved(place, index) : place;
  }

  /** The other way: the place that the pack's definitions know for an offset of a YAML file. */
  earlier(path: string, offset: number): Place | undefined {
    const outline = this.outlines.get(path);
    const index = Math.max(0, lastAtMost(outline?.starts ?? [], offset));
    const piece = outline?.pieces[index];
    const start = offset - (outline?.starts[index] ?? 0) + (piece?.at ?? 0);
    return piece && { file: piece.source, start, end: start };
  }

  /** The card of the pack's own files whose lines hold one of `diagnostics`. */
  cardAt({ place }: Diagnostic): CardDefinition | undefined {
    const { pieces = [], starts = [] } = this.outlines.get(place.file.path) ?? {};
    const index = place.file.sheet ? markOf(place) - (pieces[1]?.list?.rows ?? 0) : lastAtMost(starts, place.start);
    return pieces[index]?.card;
  }

  private async reread(
    pack: CheckedPack,
    outline: Outline,
    text: string,
  ): Promise<(Reread & { from: number; to: number }) | undefined> {
    const { pieces, starts, file } = outline;
    const [head, tail] = sharedEnds(file.text, text);
    // An edit at the start of a piece may carry on the one before it.
    let from = Math.max(
      0,
      starts.findLastIndex((start) => start < head),
    );
    let to = Math.max(
      from,
      starts.findLastIndex((start) => start <= file.text.length - tail),
    );
    const isOpen = (index: number): boolean => Boolean(pieces[index]?.list ?? pieces[index]?.lone);
    const isOfOneList = (): boolean =>
      pieces.slice(from, to + 1).every(({ list }) => list && list === pieces[from]?.list);
    if (from < to && !isOfOneList() && starts[to] === file.text.length - tail && isOpen(to - 1)) to--;
    if (from < to && !isOfOneList() && starts[from + 1] === head) from++;
    const end = (starts[to + 1] ?? file.text.length) + text.length - file.text.length;
    const changed = text.slice(starts[from], end);
    const old = pieces.slice(from, to + 1);
    const isTied = ({ fields }: Diagnostic): boolean =>
      Object.values(fields).some((field) => isPlace(field) && field.file.path === file.path);
    const isWholeLines = end === text.length || changed === "" || /[\r\n]$/.test(changed);
    if (!isWholeLines || this.diagnostics.some((each) => each.code === "defined-twice" && isTied(each)))
      return undefined;
    const others = (): Piece[] | undefined =>
      this.isPartial
        ? undefined
        : [...this.outlines.values()].flatMap((each) => each.pieces).filter((piece) => !old.includes(piece));
    const isLone = from === to && old[0]?.lone !== undefined;
    const reread = isLone
      ? await rereadText(pack, old[0] as Piece, changed)
      : isOfOneList()
        ? await rereadCards(pack, old, changed, others)
        : undefined;
    return reread && { ...reread, from, to };
  }

  /** The analysis after one file's edit, or nothing if the edit concerns the whole pack. */
  async edited(file: RawFile): Promise<Analysis | undefined> {
    const outline = this.outlines.get(file.path);
    const text = textOf(file);
    if (!outline || !this.pack) return undefined;
    if (text === outline.file.text) return this;
    const reread = await this.reread(this.pack, outline, text);
    if (!reread) return undefined;
    const pieces = outline.pieces.toSpliced(reread.from, reread.to - reread.from + 1, ...reread.pieces);
    const next = new Outline({ path: file.path, text }, pieces);
    // What is said of a spreadsheet's header may be due to any of its rows.
    const provisional =
      this.isDoubtful ||
      reread.provisional ||
      changesUses(this.pack, reread.pack) ||
      (formatOf(file.path) === "csv" && Boolean(pieces[0]?.diagnostics.length));
    const analysis = new Analysis(
      { pack: reread.pack, provisional },
      new Map(this.outlines).set(file.path, next),
      this.foreign,
      this.isPartial,
    );
    analysis.wasFaulty = this.wasFaulty;
    return analysis;
  }
}
