import type { InEach } from "../../grammar/vocabulary.ts";

/** Something that stops a command, and that is the user's to mend. Status 1 blames a file, and 2 the call. */
export class CommandError extends Error {
  readonly words: InEach<string>;
  readonly status: 1 | 2;

  constructor(words: InEach<string>, status: 1 | 2 = 2) {
    super(words.en);
    this.words = words;
    this.status = status;
  }
}
