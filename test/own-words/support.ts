import { type Compilation, wordDiagnostic } from "../../compiler/index.ts";
import { cardRecords } from "../../compiler/print/text/card-records.ts";
import { compileMod, packOf } from "../support/packs.ts";

export const spell = (fields: object) => ({ name: "Thaw", kind: "spell", ...fields });
export const creature = (fields: object) => ({ name: "Thaw", kind: "creature", health: 2, ...fields });

export const withCard = (card: object, more = {}) => compileMod({ ...more, cards: [card] });

/** Names are left untranslated in these tests. */
export const found = ({ diagnostics }: Compilation) => diagnostics.filter(({ code }) => code !== "missing-translation");
export const codes = (compilation: Compilation) => found(compilation).map(({ code }) => code);
export const messages = (compilation: Compilation) =>
  found(compilation).map((each) => wordDiagnostic(each, "en").message);

/** What a card prints in English, then in French. */
export function printed(compilation: Compilation, id = "thaw") {
  const pack = packOf(compilation);
  return (["en", "fr"] as const).map((code) => cardRecords(pack, code, [pack.definitions.cards.get(id)])[0].text);
}
