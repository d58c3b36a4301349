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
import { changesUses } from "./recheck.ts";
import { type Reread, rereadCards, rereadText } from "./reread.ts";
import { offsetOrRow, type Section, sectionsOf } from "./sections.ts";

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
class SplitFile {
  readonly file: SourceFile;
  readonly sections: readonly Section[];
  /** Where each piece starts in the text. */
  readonly starts: number[] = [];

  constructor(file: SourceFile, sections: readonly Section[]) {
    this.file = file;
    this.sections = sections;
    let start = 0;
    for (const { text } of sections) {
      this.starts.push(start);
      start += text.length;
    }
  }

  /** Where a place of one piece now is. */
  moved<T extends Place>(place: T, index: number): T {
    const { at, list } = this.sections[index] as Section;
    const { sheet } = place.file;
    const shift = (this.starts[index] ?? 0) - at;
    if (!sheet) return { ...place, file: this.file, start: place.start + shift, end: place.end + shift };
    const by = list?.rows !== undefined && offsetOrRow(place) >= at ? list.rows + index - at : 0;
    if (by === 0) return place;
    const cells = sheet.cells.map((cell) => ({ ...cell, row: cell.row + by }));
    return { ...place, file: { ...place.file, sheet: { ...sheet, cells } } };
  }

  /** The piece that holds a place of an earlier reading, or -1 if an edit has replaced it. */
  indexOf(place: Place): number {
    const mark = offsetOrRow(place);
    const lengthOf = ({ text }: Section): number => (place.file.sheet ? 1 : text.length);
    return this.sections.findIndex(
      (section) => section.source === place.file && section.at <= mark && mark < section.at + lengthOf(section),
    );
  }
}

export class Analysis {
  /** It may have errors. It is absent when some file cannot be read at all. */
  readonly pack: CheckedPack | undefined;
  private readonly mayBeIncomplete: boolean;
  /** The last whole check found errors, and so left out some warnings. */
  private hadErrors = false;
  private readonly splitFiles: ReadonlyMap<string, SplitFile>;
  /** Those of the files that have no outline. */
  private readonly otherDiagnostics: readonly Diagnostic[];
  /** Some of the pack's own files have none, so nothing says which names they use. */
  private readonly hasSpreadsheet: boolean;
  private known: readonly Diagnostic[] | undefined;

  private constructor(
    from: Pick<Analysis, "pack" | "provisional">,
    splitFiles: ReadonlyMap<string, SplitFile>,
    otherDiagnostics: readonly Diagnostic[],
    hasSpreadsheet: boolean,
  ) {
    this.pack = from.pack;
    this.mayBeIncomplete = from.provisional;
    this.splitFiles = splitFiles;
    this.otherDiagnostics = otherDiagnostics;
    this.hasSpreadsheet = hasSpreadsheet;
  }

  /** `files` are the pack's own. */
  static of({ partial: pack, diagnostics }: Compilation, files: readonly RawFile[]): Analysis {
    const layer = pack?.definitions.layers.at(-1);
    const splitFiles = new Map<string, SplitFile>();
    // A mod that is laid over the pack may patch any of its cards.
    for (const file of pack && layer?.id === pack.definitions.id ? files : []) {
      const documents = layer?.documents.filter((document) => document.file.path === file.path) ?? [];
      if (!pack || documents.length === 0 || formatOf(file.path) === "xlsx") continue;
      const text = textOf(file);
      const sections = sectionsOf(
        pack,
        documents,
        text,
        diagnostics.filter(({ place }) => place.file.path === file.path),
      );
      splitFiles.set(file.path, new SplitFile({ path: file.path, text }, sections));
    }
    const otherDiagnostics = diagnostics.filter(({ place }) => !splitFiles.has(place.file.path));
    const analysis = new Analysis(
      { pack, provisional: false },
      splitFiles,
      otherDiagnostics,
      files.some(({ path }) => formatOf(path) === "xlsx"),
    );
    analysis.known = diagnostics;
    analysis.hadErrors = diagnostics.some(isError);
    return analysis;
  }

  /** A check of the whole pack might say more, or less. */
  get provisional(): boolean {
    return this.mayBeIncomplete || (this.hadErrors && !this.diagnostics.some(isError));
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
    for (const diagnostic of this.otherDiagnostics) add(diagnostic, (place) => place);
    for (const split of this.splitFiles.values()) {
      for (const [index, { diagnostics }] of split.sections.entries())
        for (const diagnostic of diagnostics) add(diagnostic, (place) => split.moved(place, index));
    }
    this.known = reporter.diagnostics;
    return this.known;
  }

  /** Where a place of the pack's definitions is in the files as they now stand. */
  locate(place: Place): Place {
    const split = this.splitFiles.get(place.file.path);
    const index = split?.indexOf(place) ?? -1;
    return split && index >= 0 ? split.moved(place, index) : place;
  }

  /** The other way: the place that the pack's definitions know for an offset of a YAML file. */
  originalPlace(path: string, offset: number): Place | undefined {
    const split = this.splitFiles.get(path);
    const index = Math.max(0, lastAtMost(split?.starts ?? [], offset));
    const section = split?.sections[index];
    const start = offset - (split?.starts[index] ?? 0) + (section?.at ?? 0);
    return section && { file: section.source, start, end: start };
  }

  /** The card of the pack's own files whose lines hold one of `diagnostics`. */
  cardAt({ place }: Diagnostic): CardDefinition | undefined {
    const { sections = [], starts = [] } = this.splitFiles.get(place.file.path) ?? {};
    const index = place.file.sheet
      ? offsetOrRow(place) - (sections[1]?.list?.rows ?? 0)
      : lastAtMost(starts, place.start);
    return sections[index]?.card;
  }

  private async reread(
    pack: CheckedPack,
    split: SplitFile,
    text: string,
  ): Promise<(Reread & { from: number; to: number }) | undefined> {
    const { sections, starts, file } = split;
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
    const isOpen = (index: number): boolean => Boolean(sections[index]?.list ?? sections[index]?.standalone);
    const isOfOneList = (): boolean =>
      sections.slice(from, to + 1).every(({ list }) => list && list === sections[from]?.list);
    if (from < to && !isOfOneList() && starts[to] === file.text.length - tail && isOpen(to - 1)) to--;
    if (from < to && !isOfOneList() && starts[from + 1] === head) from++;
    const end = (starts[to + 1] ?? file.text.length) + text.length - file.text.length;
    const changed = text.slice(starts[from], end);
    const old = sections.slice(from, to + 1);
    const pointsIntoFile = ({ fields }: Diagnostic): boolean =>
      Object.values(fields).some((field) => isPlace(field) && field.file.path === file.path);
    const isWholeLines = end === text.length || changed === "" || /[\r\n]$/.test(changed);
    if (!isWholeLines || this.diagnostics.some((each) => each.code === "defined-twice" && pointsIntoFile(each)))
      return undefined;
    const others = (): Section[] | undefined =>
      this.hasSpreadsheet
        ? undefined
        : [...this.splitFiles.values()].flatMap((each) => each.sections).filter((section) => !old.includes(section));
    const isStandalone = from === to && old[0]?.standalone !== undefined;
    const reread = isStandalone
      ? await rereadText(pack, old[0] as Section, changed)
      : isOfOneList()
        ? await rereadCards(pack, old, changed, others)
        : undefined;
    return reread && { ...reread, from, to };
  }

  /** The analysis after one file's edit, or nothing if the edit concerns the whole pack. */
  async edited(file: RawFile): Promise<Analysis | undefined> {
    const split = this.splitFiles.get(file.path);
    const text = textOf(file);
    if (!split || !this.pack) return undefined;
    if (text === split.file.text) return this;
    const reread = await this.reread(this.pack, split, text);
    if (!reread) return undefined;
    const sections = split.sections.toSpliced(reread.from, reread.to - reread.from + 1, ...reread.sections);
    const next = new SplitFile({ path: file.path, text }, sections);
    // What is said of a spreadsheet's header may be due to any of its rows.
    const provisional =
      this.mayBeIncomplete ||
      reread.provisional ||
      changesUses(this.pack, reread.pack) ||
      (formatOf(file.path) === "csv" && Boolean(sections[0]?.diagnostics.length));
    const analysis = new Analysis(
      { pack: reread.pack, provisional },
      new Map(this.splitFiles).set(file.path, next),
      this.otherDiagnostics,
      this.hasSpreadsheet,
    );
    analysis.hadErrors = this.hadErrors;
    return analysis;
  }
}
