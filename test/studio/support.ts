// A studio on a folder of its own, and the requests that its page would make.
import { cpSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { startStudio } from "../../compiler/apps/studio/server.ts";
import { ROOT, tempFolder } from "../support/packs.ts";

export const MOD = "pack: mod\nformat: 1\nextends: starter\n";

export function copyOf(shipped: string) {
  const folder = tempFolder();
  cpSync(join(ROOT, "cards", shipped), folder, { recursive: true });
  return folder;
}

export async function openStudio(typed: string, settings = {}) {
  const folder = realpathSync(typed);
  const studio = await startStudio({
    reference: folder,
    folder,
    home: folder,
    mods: [],
    installed: false,
    port: 0,
    ...settings,
  });
  onTestFinished(() => studio.close());
  const ask = async (name: string, args = {}, language = "en") => {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(args) };
    const response = await fetch(`${studio.url}api/${name}?lang=${language}`, request);
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error);
    return answer;
  };
  return { url: studio.url, folder, ask, read: (name: string) => readFileSync(join(folder, name), "utf8") };
}
