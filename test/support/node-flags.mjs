/**
 * Tests keep every core busy, so the time that V8 spends optimising in the background is taken from them. With a later
 * start, compiling a pack takes a third less. Only Node 20 has this flag.
 */
export const NODE_FLAGS = process.versions.node.startsWith("20.") ? ["--interrupt-budget=1000000"] : [];
