// The package keeps its entry points and their exports. Their types are checked by `tsc --noEmit`, in recorded/api.ts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import * as cartouche from "../../compiler/index.ts";
import * as runtime from "../../runtime/index.ts";
import { ROOT } from "../support/packs.ts";
import { expectKept, recordedLines } from "./recorded.ts";

const jsonOf = (name: string) => JSON.parse(readFileSync(join(ROOT, name), "utf8"));

it("keeps its entry points, and the values that they export", async () => {
  const { name, bin, exports } = jsonOf("package.json");
  await expectKept("exports.txt", [
    ...Object.keys(bin).map((command) => `command ${command}`),
    ...Object.keys(exports).map((path) => `entry ${name}${path.slice(1)}`),
    ...Object.entries({ cartouche, "cartouche/runtime": runtime }).flatMap(([entry, values]) =>
      Object.entries(values).map(([key, value]) => `${entry} ${key}: ${typeof value}`),
    ),
  ]);
});

it("has its types asserted in a file that the type checker reads", async () => {
  const lines = await recordedLines("api.ts", async () => (await import("./declarations.ts")).declarations());
  expect(lines).toContain('kept<Same<number, runtime.Question["min"]>>();');
  expect(jsonOf("tsconfig.json").include).toContain("test/frozen/recorded/api.ts");
});
