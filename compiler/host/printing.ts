// Printing with the files on the disk. The font and PDF libraries are loaded at the first call, and not before.
import type { LanguageCode } from "../../grammar/vocabulary.ts";
import type { CheckedPack } from "../check/index.ts";
import type { CardDefinition } from "../load/definitions.ts";
import type { CardPicture, Printed } from "../print/index.ts";
import type { PrintJob } from "../print/options.ts";
import { diskPrintHost } from "./print-host.ts";

export type { CardPicture, Printed, PrintJob };

export async function printPack(pack: CheckedPack, job?: PrintJob): Promise<Printed> {
  return (await import("../print/index.ts")).printPack(pack, diskPrintHost, job);
}

export async function cardSvg(pack: CheckedPack, card: CardDefinition, language: LanguageCode): Promise<CardPicture> {
  return (await import("../print/index.ts")).cardSvg(pack, card, language, diskPrintHost);
}
