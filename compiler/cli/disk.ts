// Packs on the disk: where a name leads, which files make a pack, and how results are written.
import { existsSync, readdirSync, statSync } from "node:fs";
import { mkdir, readdir, readFile, realpath, rename, writeFile } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Compilation, type CompileOptions, compile } from "../compile.ts";
import type { RawFile } from "../load/documents.ts";
import type { PackHost } from "../load/layers.ts";
import { CommandError } from "./failures.ts";

function ancestorsOf(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];
}

/** The folder that Cartouche is installed in, whether this runs from its source or from its bundle. */
export const PACKAGE_ROOT =
  ancestorsOf(dirname(fileURLToPath(import.meta.url))).find((folder) => existsSync(join(folder, "package.json"))) ?? "";

const SHIPPED = join(PACKAGE_ROOT, "cards");
const PACK_FILE = /\.ya?ml$/i;

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const holdsPack = (folder: string): boolean => ["pack.yaml", "pack.yml"].some((name) => existsSync(join(folder, name)));
const isBuildOutput = (folder: string): boolean =>
  ["index.js", "cards.json", "schema.json"].every((name) => existsSync(join(folder, name)));

export function shippedPacks(): string[] {
  return readdirSync(SHIPPED)
    .filter((name) => holdsPack(join(SHIPPED, name)))
    .sort();
}

/** A path as the user would type it. */
export function shown(path: string): string {
  const near = relative(process.cwd(), path);
  return near.startsWith("..") && near.length > path.length ? path : near || ".";
}

async function filesUnder(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => !/^(\.|~\$|node_modules$)/.test(name)).sort();
  const found = await Promise.all(
    names.map(async (name) => {
      const path = join(folder, name);
      if (!isFolder(path)) return PACK_FILE.test(name) ? [path] : [];
      // A link to a folder could lead round in a circle.
      return holdsPack(path) || isBuildOutput(path) || (await realpath(path)) !== path ? [] : filesUnder(path);
    }),
  );
  return found.flat();
}

export const diskHost: PackHost = {
  async locate(reference, from) {
    const isPath = isAbsolute(reference) || /^\.\.?([\\/]|$)/.test(reference);
    const packs = isPath
      ? []
      : [
          resolve(from, reference),
          join(SHIPPED, reference),
          ...ancestorsOf(from).map((folder) => join(folder, "node_modules", reference)),
        ];
    const folder = packs.find(holdsPack) ?? [resolve(from, reference)].find(isFolder);
    return folder && realpath(folder);
  },
  async files(folder) {
    return Promise.all(
      (await filesUnder(folder)).map(
        async (path): Promise<RawFile> => ({ path: shown(path), content: await readFile(path) }),
      ),
    );
  },
};

/** The folder of a pack that the user names: a path, a shipped pack or an installed package. */
export async function locatePack(reference: string): Promise<string> {
  const folder = await diskHost.locate(
    /(^|[\\/])pack\.ya?ml$/.test(reference) ? resolve(dirname(reference)) : reference,
    process.cwd(),
  );
  if (folder !== undefined) return folder;
  const shipped = shippedPacks().join(", ");
  throw new CommandError({
    en: `There is no pack “${reference}”. Give a folder, an installed package, or one of: ${shipped}.`,
    fr: `Il n'y a pas de pack « ${reference} ». Donnez un dossier, un paquet installé, ou l'un de ceux-ci : ${shipped}.`,
  });
}

export async function compileFolder(reference: string, options: CompileOptions = {}): Promise<Compilation> {
  return compile(await locatePack(reference), diskHost, {
    ...options,
    mods: await Promise.all((options.mods ?? []).map(locatePack)),
  });
}

/** Nobody ever sees half of the file. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${process.pid}.partial`;
  await writeFile(partial, content);
  await rename(partial, path);
}

export async function writeFiles(folder: string, files: ReadonlyMap<string, string | Uint8Array>): Promise<void> {
  for (const [name, content] of files) await writeWhole(join(folder, name), content);
}
