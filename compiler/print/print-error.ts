// The error thrown when a print job's options cannot be met, such as a card that is larger than the paper.
import type { InEach } from "../../grammar/vocabulary.ts";

export class PrintError extends Error {
  constructor(readonly words: InEach<string>) {
    super(words.en);
  }
}
