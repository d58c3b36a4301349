import { it } from "vitest";

/** A test that takes seconds. To keep CI under three minutes, it runs only with THOROUGH=1. */
export const thorough = it.runIf(process.env.THOROUGH);

/** The size of a sample: small in CI, and large with THOROUGH=1. */
export const sampled = (quick: number, whole: number) => (process.env.THOROUGH ? whole : quick);
