import { CONDITIONS } from "./conditions.ts";
import type { Construction } from "./construction.ts";
import { EVENTS } from "./events.ts";
import { SENTENCES } from "./sentences.ts";

export type { Construction };

/** The rarest cues come first. A test fills each pattern's slots, and checks it. */
export const CONSTRUCTIONS: readonly Construction[] = [...EVENTS, ...SENTENCES, ...CONDITIONS];
