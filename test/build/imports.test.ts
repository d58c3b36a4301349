// Lowering and emitting can be read from the bottom up: no file needs, even through others, a value from itself.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../support/packs.ts";

type Graph = Map<string, string[]>;

/** `import type` is erased, so it does not count. */
const importsOf = (path: string, text: string) =>
  [...text.matchAll(/^(?:import|export) (?!type )[^;=]*?"(\.[^"]+)";/gm)].map(([, target]) =>
    join(dirname(path), target),
  );

function cyclesIn(graph: Graph) {
  const [cycles, done] = [[] as string[], new Set<string>()];
  const visit = (path: string, trail: string[]) => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(" > "));
    else if (!done.has(path)) for (const next of graph.get(path) ?? []) visit(next, [...trail, path]);
    done.add(path);
  };
  for (const path of graph.keys()) visit(path, []);
  return cycles;
}

const graph: Graph = new Map(
  ["compiler/lower", "compiler/emit", "compiler/bundle"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => join(ROOT, folder, name))
      .map((path) => [relative(ROOT, path), importsOf(relative(ROOT, path), readFileSync(path, "utf8"))] as const),
  ),
);

it("has no import cycle in lower/, emit/ and bundle/", () => {
  expect(cyclesIn(graph)).toEqual([]);
});

it("would find one", () => {
  const path = join("compiler/lower/expressions/things.ts");
  const planted = importsOf(path, 'import {\n  type Factor,\n  amount,\n} from "./amounts.ts";');
  expect(cyclesIn(new Map([...graph, [path, planted]]))).toContainEqual(
    expect.stringMatching(/things.ts.*amounts.ts|amounts.ts.*things.ts/),
  );
});
