// The language of the page: the designer's last choice, or the command's, or the browser's.
import type { Language } from "../protocol.ts";
import { STRINGS } from "./strings.ts";

const STORED = "cartouche-language";

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: "English", fr: "Français" };

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

const preferred =
  sessionStorage.getItem(STORED) || document.documentElement.lang || localStorage.getItem(STORED) || navigator.language;

let current = LANGUAGES.find((code) => preferred.startsWith(code)) ?? "en";

export function language(): Language {
  return current;
}

export function setLanguage(code: Language): void {
  current = code;
  for (const storage of [sessionStorage, localStorage]) storage.setItem(STORED, code);
}

/** `{0}` takes the first value, and "(s)" agrees with it. */
export function t(key: keyof typeof STRINGS, ...values: (string | number)[]): string {
  const isPlural = new Intl.PluralRules(current).select(Number(values[0])) !== "one";
  return STRINGS[key][current]
    .replaceAll("(s)", isPlural ? "s" : "")
    .replace(/ ([:?»])/g, "\u00a0$1")
    .replaceAll("« ", "«\u00a0")
    .replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}
