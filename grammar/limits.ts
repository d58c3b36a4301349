// Bounds on one sentence, far above any card's, that keep reading it quick.
export const SENTENCE_WORDS = 200;
/** Of parentheses, and of blocks. */
export const SENTENCE_NESTING = 16;
