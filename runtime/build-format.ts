// A built pack calls into the runtime, so it is played only by a runtime that gives those calls the same meaning.
import { GameError } from "./errors.ts";
import type { Pack } from "./pack.ts";
import type { Message } from "./text/languages.ts";

/** Raise it whenever generated code needs something new of the runtime, or what it already uses changes. */
export const BUILD_FORMAT = 2;

const NOT_BUILT: Message = {
  en: "This is not a built pack. Give the default export of the index.js that “cartouche build” writes.",
  fr: "Ce n'est pas un pack compilé. Donnez l'export par défaut du fichier index.js qu'écrit « cartouche build ».",
};

export function checkBuild(pack: Pack, language: string | undefined): void {
  if (pack?.build === BUILD_FORMAT) return;
  if (typeof pack?.build !== "number") throw new GameError("pack", NOT_BUILT, language ?? "en");
  const words = {
    en: `The pack “${pack.id}” was built by another version of Cartouche (build format ${pack.build}, not ${BUILD_FORMAT}). Run “cartouche build” again with this one. Its saves will still open.`,
    fr: `Le pack « ${pack.id} » a été compilé par une autre version de Cartouche (format ${pack.build}, et non ${BUILD_FORMAT}). Relancez « cartouche build » avec celle-ci. Ses sauvegardes s'ouvriront toujours.`,
  };
  throw new GameError("pack", words, language ?? pack.language);
}
