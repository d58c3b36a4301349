// A `PackHost` that remembers the files it read, so that they are rewritten only if nobody has changed them since.
import { readFile } from "node:fs/promises";
import { cached } from "../../grammar/memo.ts";
import type { RawFile } from "../load/documents.ts";
import type { PackHost } from "../load/layers.ts";
import { diskHost } from "./disk.ts";
import { CommandError } from "./failures.ts";
import { outputsIn, writeOutputs } from "./writing.ts";

const isSame = (one: RawFile, other: RawFile | undefined): boolean =>
  one.path === other?.path && Buffer.from(one.content).equals(Buffer.from(other.content));

function changedMeanwhile(path: string): CommandError {
  return new CommandError(
    {
      en: `“${path}” was changed while it was being read, so nothing was written. Try again.`,
      fr: `« ${path} » a été modifié pendant sa lecture : rien n'a été écrit. Recommencez.`,
    },
    1,
  );
}

export class Snapshot implements PackHost {
  readonly cache = diskHost.cache;
  readonly locate = diskHost.locate;
  readonly isShipped = diskHost.isShipped;
  private readonly folders = new Map<string, Promise<readonly RawFile[]>>();

  files(folder: string): Promise<readonly RawFile[]> {
    return cached(this.folders, folder, () => diskHost.files(folder));
  }

  /** Compares contents, since a modification time can be too coarse or can be set back. */
  async isStale(): Promise<boolean> {
    for (const [folder, known] of this.folders) {
      const [before, now] = await Promise.all([known, diskHost.files(folder)]);
      if (before.length !== now.length || before.some((file, index) => !isSame(file, now[index]))) return true;
    }
    return false;
  }

  /** Writes new contents of files that were read here, unless one of them has changed since. */
  rewrite(files: ReadonlyMap<string, Uint8Array>): Promise<void> {
    const beforeReplacing = async (): Promise<void> => {
      const known = (await Promise.all(this.folders.values())).flat();
      for (const path of files.keys()) {
        const [before, now] = [known.find((file) => file.path === path), await readFile(path).catch(() => undefined)];
        if (before ? !now?.equals(Buffer.from(before.content)) : now) throw changedMeanwhile(path);
      }
    };
    return writeOutputs(outputsIn(undefined, files), { beforeReplacing });
  }
}
