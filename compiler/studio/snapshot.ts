// What the disk held at one moment: the pack's files, and those of the packs that it stands on.
import { diskHost } from "../host/disk.ts";
import type { RawFile } from "../load/documents.ts";
import type { PackHost } from "../load/layers.ts";

const isSame = (one: RawFile, other: RawFile | undefined): boolean =>
  one.path === other?.path && Buffer.from(one.content).equals(Buffer.from(other.content));

export class Snapshot implements PackHost {
  private readonly folders = new Map<string, Promise<readonly RawFile[]>>();

  locate(reference: string, from: string): Promise<string | undefined> {
    return diskHost.locate(reference, from);
  }

  files(folder: string): Promise<readonly RawFile[]> {
    const files = this.folders.get(folder) ?? diskHost.files(folder);
    this.folders.set(folder, files);
    return files;
  }

  /** Contents are compared, since a date of change can be too coarse or can be set back. */
  async isStale(): Promise<boolean> {
    for (const [folder, known] of this.folders) {
      const [before, now] = await Promise.all([known, diskHost.files(folder)]);
      if (before.length !== now.length || before.some((file, index) => !isSame(file, now[index]))) return true;
    }
    return false;
  }
}
