// The error that stops a command with a message for the user, and plain wordings of file system errors.
import type { InEach } from "../../grammar/vocabulary.ts";

/** The exit status is 1 for a problem in a file, and 2 for a wrong command line. */
export class CommandError extends Error {
  constructor(
    readonly words: InEach<string>,
    readonly status: 1 | 2 = 2,
  ) {
    super(words.en);
  }
}

const DENIED = { en: "permission is denied", fr: "l'accès est refusé" };

const FILE_REASONS: Readonly<Record<string, InEach<string>>> = {
  EACCES: DENIED,
  EPERM: { en: `${DENIED.en}, or another program has it open`, fr: `${DENIED.fr}, ou un autre programme l'a ouvert` },
  EBUSY: { en: "another program has it open", fr: "un autre programme l'a ouvert" },
  ENOENT: { en: "it does not exist", fr: "il n'existe pas" },
  EISDIR: { en: "it is a folder", fr: "c'est un dossier" },
  ENOTDIR: { en: "part of its path is a file", fr: "une partie de son chemin est un fichier" },
  EEXIST: { en: "a file stands where a folder is needed", fr: "un fichier se trouve là où il faut un dossier" },
  ENOSPC: { en: "the disk is full", fr: "le disque est plein" },
  EDQUOT: { en: "the disk is full", fr: "le disque est plein" },
  EFBIG: { en: "it is larger than the disk allows", fr: "il est plus gros que le disque ne le permet" },
  EROFS: { en: "the disk is read-only", fr: "le disque est en lecture seule" },
  ENAMETOOLONG: { en: "its name is too long", fr: "son nom est trop long" },
};

/** Why the system refused a file, without its jargon. */
export function fileFailure({ code = "", path, message }: NodeJS.ErrnoException): InEach<string> {
  const reason = FILE_REASONS[code];
  return reason && path
    ? {
        en: `“${path}” cannot be read or written: ${reason.en}.`,
        fr: `« ${path} » ne peut pas être lu ou écrit : ${reason.fr}.`,
      }
    : { en: `The system refused: ${message}`, fr: `Le système a refusé : ${message}` };
}
