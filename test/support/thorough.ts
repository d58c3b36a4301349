import { it } from "vitest";

/** A test that takes seconds. To keep CI under three minutes, it runs only with THOROUGH=1. */
export const thorough = it.runIf(process.env.THOROUGH);

/** A sample, or its size: small in CI, and large with THOROUGH=1. */
export const sampled = <Sample>(quick: Sample, whole: Sample) => (process.env.THOROUGH ? whole : quick);
