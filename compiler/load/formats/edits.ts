// Applies edits to a text, and maps offsets in the result back to the original.
import { lastAtMost } from "../../diagnostics/position.ts";

export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export interface Edited {
  readonly text: string;
  /** Where an offset of this text is in the one that was typed. */
  back(offset: number): number;
}

export function unedited(text: string): Edited {
  return { text, back: (offset) => offset };
}

/** In order, without those that overlap an earlier or a wider one. */
export function compatible<T extends Edit>(edits: readonly T[]): T[] {
  const isInsertion = ({ start, end }: Edit): number => Number(start === end);
  let reached = 0;
  return edits
    .toSorted((a, b) => a.start - b.start || isInsertion(b) - isInsertion(a) || b.end - a.end)
    .filter(({ start, end }) => {
      if (start < reached) return false;
      reached = end;
      return true;
    });
}

export function edited(before: Edited, all: readonly Edit[]): Edited {
  const edits = compatible(all);
  const starts: number[] = [];
  let text = "";
  let from = 0;
  for (const edit of edits) {
    text += before.text.slice(from, edit.start);
    starts.push(text.length);
    text += edit.text;
    from = edit.end;
  }
  const back = (offset: number): number => {
    const index = lastAtMost(starts, offset);
    const edit = edits[index];
    if (!edit) return before.back(offset);
    const past = offset - (starts[index] ?? 0) - edit.text.length;
    return before.back(past < 0 ? edit.start : edit.end + past);
  };
  return { text: text + before.text.slice(from), back };
}
