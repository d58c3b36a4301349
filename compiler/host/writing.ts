// Writes files atomically. All of them go to temporary files first and are then renamed, so a failed run changes none.
import { constants } from "node:fs";
import { access, chmod, mkdir, realpath, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import stubborn from "stubborn-fs";
import { CommandError } from "./failures.ts";

type Content = string | Uint8Array;

export interface Output {
  readonly path: string;
  /** Called just before the file is written, so that a long job never holds every file in memory. */
  content(): Content | Promise<Content>;
}

export interface Writing {
  /** Called after the temporary files are written and before any rename. It may throw to cancel. */
  beforeReplacing?(): Promise<void>;
  onFile?(done: number, total: number): void;
}

/** On Windows, a virus scanner or a sync client holds a new file for a moment, and a rename fails meanwhile. */
const RETRY = { timeout: 5000 };

interface Target extends Output {
  /** The target of a symbolic link, so that the link is kept. */
  readonly real: string;
  readonly mode: number | undefined;
  /** A device or a pipe, such as /dev/stdout, is written to and not replaced. */
  readonly isDevice: boolean;
}

function readOnly(path: string): CommandError {
  return new CommandError({
    en: `“${path}” is read-only, so nothing was written. Make it writable, and try again.`,
    fr: `« ${path} » est en lecture seule : rien n'a été écrit. Rendez-le modifiable, puis recommencez.`,
  });
}

async function targetOf(output: Output): Promise<Target> {
  const { path } = output;
  const real = await realpath(path).catch(() => path);
  const stats = await stat(real).catch(() => undefined);
  if (stats?.isDirectory()) throw Object.assign(new Error("EISDIR"), { code: "EISDIR", syscall: "open", path });
  // Check the mode too: a rename ignores it, and root passes `access`.
  if (stats && (stats.mode & 0o222) === 0) throw readOnly(path);
  if (stats) await access(real, constants.W_OK).catch(() => Promise.reject(readOnly(path)));
  return { ...output, real, mode: stats?.mode, isDevice: stats?.isFile() === false };
}

/** Puts the user's path on an error. The system names the temporary file, or none when the disk is full. */
function withPath<T>(path: string, work: Promise<T>): Promise<T> {
  return work.catch((error: NodeJS.ErrnoException) => Promise.reject(Object.assign(error, { path })));
}

/** Gives the folders that it had to make, the deepest first. */
async function makeFolder(folder: string): Promise<string[]> {
  const first = await mkdir(folder, { recursive: true });
  const upTo = (path: string): string[] =>
    path === resolve(first ?? "") || dirname(path) === path ? [path] : [path, ...upTo(dirname(path))];
  return first === undefined ? [] : upTo(resolve(folder));
}

let count = 0;

export async function writeOutputs(outputs: readonly Output[], writing: Writing = {}): Promise<void> {
  const targets: Target[] = [];
  for (const output of outputs) targets.push(await targetOf(output));
  const [temporaries, folders] = [new Map<Target, string>(), [] as string[]];
  try {
    for (const [index, target] of targets.entries()) {
      const { path, real, mode, isDevice } = target;
      const content = await target.content();
      if (isDevice) await withPath(path, writeFile(real, content));
      else {
        folders.unshift(...(await makeFolder(dirname(real))));
        const temporary = join(dirname(real), `.${basename(real).slice(0, 60)}.${process.pid}-${++count}.partial`);
        temporaries.set(target, temporary);
        // What replaces a file must be on the disk first, or a power cut would leave neither.
        await withPath(path, writeFile(temporary, content, { flush: mode !== undefined }));
        if (mode !== undefined) await chmod(temporary, mode);
      }
      writing.onFile?.(index + 1, targets.length);
    }
    await writing.beforeReplacing?.();
    for (const [{ path, real }, temporary] of temporaries)
      await withPath(path, stubborn.retry.rename(RETRY)(temporary, real));
  } catch (error) {
    for (const temporary of temporaries.values()) await rm(temporary, { force: true });
    for (const folder of folders) await rmdir(folder).catch(() => undefined);
    throw error;
  }
}

/** `files` are by their path from the folder. */
export function outputsIn(folder: string | undefined, files: ReadonlyMap<string, Content>): Output[] {
  return [...files].map(([name, content]) => ({
    path: folder === undefined ? name : join(folder, name),
    content: () => content,
  }));
}

export function writeFiles(folder: string, files: ReadonlyMap<string, Content>): Promise<void> {
  return writeOutputs(outputsIn(folder, files));
}

export function writeWhole(path: string, content: Content): Promise<void> {
  return writeOutputs([{ path, content: () => content }]);
}
