// What `print --as` can make. To add a format, write a file here that exports `write`, and give it a line in the table.

import type { Writer } from "./writer.ts";

export type Setting = "oneEach" | "paper" | "duplex" | "offset" | "bleed" | "dpi" | "baseUrl";

export interface Format {
  /** That of the one file that it makes. With none, it fills a folder. */
  readonly extension?: string;
  /** The settings that it heeds, besides those that all do. With `oneEach`, it prints every copy unless told not to. */
  readonly takes: readonly Setting[];
  /** It always has the backs of the cards. */
  readonly backs?: true;
  /** It has the cards in every language. */
  readonly multilingual?: true;
  /** The resolution that its pictures need, if they were on a card of full size. By default, it is 300. */
  readonly dpi?: number;
  /** A writer is loaded only when it is used, since its libraries are slow to load. */
  load(): Promise<{ readonly write: Writer }>;
}

const TABLE = {
  reference: { extension: "pdf", takes: ["paper"], dpi: 100, load: () => import("./reference/index.ts") },
  cards: {
    extension: "pdf",
    takes: ["oneEach", "paper", "duplex", "offset", "bleed"],
    load: () => import("./cards.ts"),
  },
  html: { extension: "html", takes: [], multilingual: true, dpi: 200, load: () => import("./html/index.ts") },
  png: { takes: ["oneEach", "bleed", "dpi"], backs: true, load: () => import("./png.ts") },
  tts: { takes: ["oneEach", "baseUrl"], backs: true, load: () => import("./tts.ts") },
} satisfies Record<string, Format>;

export type Output = keyof typeof TABLE;

export const FORMATS: Readonly<Record<Output, Format>> = TABLE;

export const OUTPUTS = Object.keys(TABLE) as Output[];
