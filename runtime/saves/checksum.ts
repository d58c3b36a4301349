// Writes a save with its checksum, and verifies one. The checksum detects cuts and edits, but anyone can forge it.
import type { Engine } from "../engine.ts";
import { GameError, type SaveFault } from "../errors.ts";
import type { Message } from "../text/languages.ts";
import type { Aliases } from "../views/aliases.ts";
import type { Save } from "./format.ts";
import { MIGRATIONS, type Migration, migrated, SAVE_FORMAT } from "./migrations.ts";
import { writeState } from "./write.ts";

/** Every format has these parts and this checksum. What a later one adds goes inside them. */
const PARTS = ["pack", "state", "answers", "picks", "ids", "checksum"] as const;

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Two 32-bit lanes in the manner of FNV-1a, over JSON data. Keys go in order, since a store may give them back in another. */
function checksumOf({ format, pack, state, answers, picks, ids }: Readonly<Record<string, unknown>>): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  const mix = (code: number): void => {
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 15;
  };
  // Each value starts with its type and its length, so that no two data give one stream.
  const add = (data: unknown): void => {
    if (Array.isArray(data)) {
      mix(-1);
      mix(data.length);
      for (const item of data) add(item);
    } else if (isRecord(data)) {
      const keys = Object.keys(data).sort();
      mix(-2);
      add(keys);
      for (const key of keys) add(data[key]);
    } else {
      const text = String(data);
      mix(typeof data === "string" ? -3 : -4);
      mix(text.length);
      for (let at = 0; at < text.length; at++) mix(text.charCodeAt(at));
    }
  };
  add([format, pack, state, answers, picks, ids]);
  return [low, high].map((lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
}

/** The save of an engine that stands at the start of a step. It shares nothing with the game. */
export function saveOf(engine: Engine, answers: Save["answers"], aliases?: Aliases, picks: Save["picks"] = []): Save {
  const state = writeState(engine);
  const parts = { format: SAVE_FORMAT, pack: engine.pack.id, state, answers, picks, ids: aliases?.save() ?? [] };
  const save: Omit<Save, "checksum"> = JSON.parse(JSON.stringify(parts));
  return { ...save, checksum: checksumOf(save) };
}

const NOT_A_SAVE: Message = { en: "This is not a saved game.", fr: "Ce n'est pas une partie sauvegardée." };

/** Gives a copy, in today's format, of a save that is as it was written. Keys that a program has put beside the save's own are ignored. */
export function verifiedSave(given: unknown, language: string, migrations: readonly Migration[] = MIGRATIONS): Save {
  const refusal = (reason: SaveFault, words: Message): GameError => new GameError("save", words, language, reason);
  const truncated = (part: Message): GameError =>
    refusal("truncated", {
      en: `This save is incomplete: ${part.en}. Use another copy of it.`,
      fr: `Cette sauvegarde est incomplète : ${part.fr}. Prenez-en une autre copie.`,
    });
  const edited = refusal("edited", {
    en: "This save has been changed since it was written: it does not match its checksum. Use an untouched copy.",
    fr: "Cette sauvegarde a été modifiée depuis son écriture : elle ne correspond plus à sa somme de contrôle. Prenez une copie intacte.",
  });
  const text = typeof given === "string" ? given.trim() : undefined;
  let save: unknown;
  try {
    save = JSON.parse(text ?? JSON.stringify(given));
  } catch {
    if (text === undefined || !/^(\{|$)/.test(text)) throw refusal("not-a-save", NOT_A_SAVE);
    if (/"checksum"\s*:\s*"\w{16}".*\}$/s.test(text)) throw edited;
    throw truncated({ en: "its text stops short", fr: "son texte s'arrête avant la fin" });
  }
  if (!isRecord(save) || typeof save.format !== "number" || !PARTS.slice(1).some((part) => part in save))
    throw refusal("not-a-save", NOT_A_SAVE);
  const latest = migrations.length + 1;
  if (save.format > latest)
    throw refusal("newer", {
      en: `This save has format ${save.format}, and this version of Cartouche reads up to ${latest}. Upgrade Cartouche.`,
      fr: `Cette sauvegarde est au format ${save.format}, et cette version de Cartouche lit jusqu'au format ${latest}. Mettez Cartouche à jour.`,
    });
  const missing = PARTS.filter((part) => !(part in save)).join(", ");
  if (missing) throw truncated({ en: `it lacks ${missing}`, fr: `il lui manque ${missing}` });
  if (save.checksum !== checksumOf(save)) throw edited;
  return migrated(save, save.format, migrations) as unknown as Save;
}
