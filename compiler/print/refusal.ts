import type { InEach } from "../../grammar/vocabulary.ts";

/** A job that cannot be printed as it was asked for, though nothing is wrong with the pack. */
export class Refusal extends Error {
  readonly words: InEach<string>;

  constructor(words: InEach<string>) {
    super(words.en);
    this.words = words;
  }
}
