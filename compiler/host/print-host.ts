// Fonts and pictures on the disk. A pack's files are read only from inside its own folder.
import { readFile, realpath, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { PrintHost } from "../print/assets/host.ts";
import { PACKAGE_ROOT } from "./disk.ts";

function isUnder(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}

export const diskPrintHost: PrintHost = {
  async packFile(folder, typed) {
    // A pack written on Windows has backslashes, and prints the same elsewhere.
    const name = typed.replaceAll("\\", "/");
    const root = await realpath(folder).catch(() => resolve(folder));
    if (/^[a-z][\w+.-]*:/i.test(name) || !isUnder(root, resolve(root, name))) return "outside";
    // Sources are read in composed form, and macOS may have saved the name decomposed.
    for (const spelling of new Set([name, name.normalize("NFD")])) {
      const path = await realpath(resolve(root, spelling)).catch(() => undefined);
      if (path && !isUnder(root, path)) return "outside";
      if (path && (await stat(path)).isFile()) return readFile(path);
    }
    return "missing";
  },
  packageFile(specifier) {
    return readFile(createRequire(join(PACKAGE_ROOT, "package.json")).resolve(specifier));
  },
};
