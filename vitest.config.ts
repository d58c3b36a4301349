import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

import { bundledSource } from "./test/support/bundled-source.ts";

export default defineConfig({
  // A bundle would go stale in watch mode.
  plugins: process.argv.includes("run") ? [bundledSource()] : [],
  // Test files share their modules, since ts-morph and the lexicons are slow to load and keep no state of a test.
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: Math.min(4, availableParallelism()),
  },
});
