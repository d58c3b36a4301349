// Finds the text of a pack that the cursor is in, with what is needed to complete or explain it.
import type { TextSort } from "../../grammar/tree.ts";
import type { CheckedText } from "../check/text.ts";
import type { Place } from "../diagnostics/diagnostic.ts";
import { placeIn, type Scalar } from "../load/data.ts";
import { piecesOf } from "../load/patches/joined.ts";
import type { Analysis } from "./analysis.ts";
import type { Surroundings } from "./completion/index.ts";
import { subjectOf } from "./recheck.ts";
import { allPassages } from "./sections.ts";

interface TextAt {
  readonly text: CheckedText<TextSort>;
  readonly surroundings: Surroundings;
  /** In the text, and not in its file. */
  readonly offset: number;
}

/** The first character of a text that is written at or after an offset of its file. */
function indexIn(written: Scalar, offset: number): number {
  let [low, high] = [0, written.text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (placeIn(written, { start: middle, end: middle }).start >= offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

const holds = ({ file, start, end }: Place, at: Pick<Place, "file" | "start">): boolean =>
  file === at.file && start <= at.start && at.start <= end;

/** The free words at a place, with the text that gives their meaning. */
export function freeWordsAt(analysis: Analysis, original: Place): { words: Scalar; text: CheckedText } | undefined {
  for (const text of analysis.pack?.texts.values() ?? []) {
    const { printed, translations = [] } = piecesOf(text.written).at(-1) as Scalar;
    const words = printed && [printed, ...translations].find((each) => holds(each, original));
    if (words) return { words, text };
  }
  return undefined;
}

export function textAt(analysis: Analysis, path: string, offset: number): TextAt | undefined {
  const { pack } = analysis;
  const original = analysis.originalPlace(path, offset);
  if (!pack || !original) return undefined;
  for (const { passage, words } of allPassages(pack)) {
    for (const [index, prose] of passage.texts.entries()) {
      const own = pack.texts.get(prose.written);
      const text = [own ?? [], own?.translations ?? []].flat().find(({ written }) => holds(written, original));
      if (!text) continue;
      const { written } = text;
      const surroundings = {
        definitions: pack.definitions,
        words: words ?? pack,
        setting: passage.setting,
        sort: prose.sort,
        language: written.origin.language,
        earlier: passage.texts.slice(0, index).map((each) => pack.texts.get(each.written) ?? each),
        subject: subjectOf(pack, passage),
      };
      return { text, surroundings, offset: indexIn(written, original.start) };
    }
  }
  return undefined;
}
