// Serves the source to the tests as one bundle that Node loads itself. Through Vitest's loader it runs far slower.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Plugin } from "vitest/config";

const root = fileURLToPath(new URL("../..", import.meta.url));
const outdir = join(root, "out/.tested");
const SOURCE_IMPORT = /"((?:\.\.\/)+(?:compiler|grammar|runtime)\/[^"]+\.ts)"/g;

/** The source files that some test imports. */
function entryPoints() {
  const tests = readdirSync(join(root, "test"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts") && !name.includes("node_modules"))
    .map((name) => join(root, "test", name));
  return new Set(
    tests.flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(SOURCE_IMPORT)].map(([, path]) => resolve(dirname(file), path)),
    ),
  );
}

export async function bundledSource(): Promise<Plugin> {
  const entries = entryPoints();
  rmSync(outdir, { recursive: true, force: true });
  await build({
    entryPoints: [...entries],
    outbase: root,
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
  });
  return {
    name: "bundled-source",
    enforce: "pre",
    config: () => ({ test: { server: { deps: { external: [/\/out\/\.tested\//] } } } }),
    resolveId(path, importer) {
      const file = importer && path.startsWith(".") ? resolve(dirname(importer), path) : "";
      return entries.has(file) ? join(outdir, relative(root, file).replace(/\.ts$/, ".js")) : undefined;
    },
  };
}
