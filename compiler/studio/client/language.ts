// The language of the page: the designer's last choice, or the command's, or the browser's.
import type { Language } from "../protocol.ts";
import { STRINGS } from "./strings.ts";

const STORED = "cartouche-language";

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: "English", fr: "Français" };

let current: Language = (
  sessionStorage.getItem(STORED) ||
  document.documentElement.lang ||
  localStorage.getItem(STORED) ||
  navigator.language
).startsWith("fr")
  ? "fr"
  : "en";

export function language(): Language {
  return current;
}

export function setLanguage(code: Language): void {
  current = code;
  for (const storage of [sessionStorage, localStorage]) storage.setItem(STORED, code);
}

/** `{0}` takes the first value, and "(s)" agrees with it. */
export function t(key: keyof typeof STRINGS, ...values: (string | number)[]): string {
  const count = Number(values[0]);
  const isPlural = current === "fr" ? count > 1 : count !== 1;
  return STRINGS[key][current === "fr" ? 1 : 0]
    .replaceAll("(s)", isPlural ? "s" : "")
    .replace(/ ([:?»])/g, "\u00a0$1")
    .replaceAll("« ", "«\u00a0")
    .replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}
