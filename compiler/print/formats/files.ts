// Helpers for the formats: safe file names, and text, JSON, credits and PDF files.
import { withoutAccents } from "../../../grammar/words.ts";
import { CAPTIONS } from "../captions.ts";
import type { Artwork } from "../cards/artwork.ts";
import type { Deck } from "../cards/deck.ts";
import type { PrintContext } from "../context.ts";
import { type Page, usesIcons } from "../draw/shapes.ts";
import type { PrintJob } from "../options.ts";

/** A file, made only when it is about to be written. */
export interface PrintedFile {
  readonly name: string;
  content(): Promise<string | Uint8Array>;
}

/** A name that is safe as a file's, and in a URL, whatever a card's id holds. */
export function fileStem(text: string): string {
  return (
    withoutAccents(text.toLowerCase())
      .replace(/[^a-z\d]+/g, "-")
      .slice(0, 60)
      .replace(/^-|-$/g, "") || "card"
  );
}

export function textFile(name: string, text: string): PrintedFile {
  return { name, content: async () => text };
}

export function jsonFile(name: string, value: unknown): PrintedFile {
  return textFile(name, `${JSON.stringify(value, undefined, 2)}\n`);
}

export function creditFiles({ context }: Deck, artworks: Iterable<Artwork>): PrintedFile[] {
  return [...artworks].some(({ shapes }) => usesIcons(shapes))
    ? [textFile("credits.txt", `${CAPTIONS.credit[context.language]}\n`)]
    : [];
}

export interface Imposition {
  readonly count: number;
  /** Each page is laid out when it is asked for, so that a long job never holds them all. */
  readonly pages: Iterable<Page>;
}

export async function pdfFile(
  name: string,
  { language }: PrintContext,
  { count, pages }: Imposition,
  { onPage, ...about }: Pick<PrintJob, "duplex" | "onPage"> & { readonly title: string; readonly actualSize: boolean },
): Promise<PrintedFile> {
  const { writePdf } = await import("../draw/pdf.ts");
  let [done, hasIcons] = [0, false];
  function* watched(): Generator<Page> {
    for (const page of pages) {
      hasIcons ||= usesIcons(page.shapes);
      yield page;
      onPage?.(++done, count);
    }
  }
  const subject = (): string | undefined => (hasIcons ? CAPTIONS.credit[language] : undefined);
  const bytes = await writePdf(watched(), { ...about, language, subject });
  return { name: `${name}-${language}.pdf`, content: async () => bytes };
}
