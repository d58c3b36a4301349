// Bounds on one sentence, far above any card's, that keep reading it quick.
export const SENTENCE_WORDS = 200;
/** Of commas and other signs, which are no words. */
export const SENTENCE_SIGNS = 400;
/** Of parentheses, and of blocks. */
export const SENTENCE_NESTING = 16;
/** Of phrases whose meanings need other phrases. */
export const PHRASE_NESTING = 8;
/** In the tree of one phrase. A meaning may repeat a hole, and so double it at each use. */
export const PHRASE_NODES = 1000;
