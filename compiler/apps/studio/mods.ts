// Starts a mod of an installed pack, in the folder that the studio was opened from.
import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { stringify } from "yaml";
import { diskHost, shown } from "../../host/disk.ts";
import { CommandError } from "../../host/failures.ts";
import { createFolder } from "../../host/folders.ts";
import type { Definitions } from "../../load/definitions.ts";
import { PACK_FORMAT, PACK_SCHEMA } from "../../load/pack-schema.ts";
import { keyed } from "../../tools/scenarios/yaml.ts";
import type { WorkspaceSettings } from "./pack-workspace.ts";
import { REFUSALS } from "./refusals.ts";

/** Gives the mod's folder. */
export async function startMod(
  { folder, reference, home }: WorkspaceSettings,
  { layers, language }: Definitions,
  name: string,
): Promise<string> {
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,60}$/u.test(name)) throw new CommandError(REFUSALS.modName);
  const target = resolve(home, name);
  if (existsSync(target) || layers.some(({ id }) => id === name))
    throw new CommandError(REFUSALS.modExists(shown(target)));
  const isByName = (await diskHost.locate(reference, target)) === folder && !/^\.|^\/|^[a-z]:/i.test(reference);
  const parent = isByName ? reference : relative(join(await realpath(home), name), folder).replaceAll(sep, "/");
  const text = stringify(keyed(PACK_SCHEMA, { pack: name, format: PACK_FORMAT, language, extends: parent }, language));
  await createFolder(target, new Map([["pack.yaml", text]]));
  return realpath(target);
}
