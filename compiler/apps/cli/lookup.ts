// Finds the packs, cards and kinds that are named on the command line, and suggests a name when one is wrong.
import { nearWords } from "../../../grammar/parser/faults.ts";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../check/index.ts";
import { diskHost, locatePack } from "../../host/disk.ts";
import { CommandError } from "../../host/failures.ts";
import { cardNamed } from "../../load/cards.ts";
import { folded } from "../../load/data.ts";
import { type CardDefinition, lineageOf } from "../../load/definitions.ts";

export async function isPack(reference: string): Promise<boolean> {
  return (await diskHost.locate(reference, process.cwd())) !== undefined;
}

/** The ids of the mods that `--with` names. */
export async function modIds({ definitions }: CheckedPack, mods: readonly string[] = []): Promise<string[]> {
  const folders = await Promise.all(mods.map(locatePack));
  return definitions.layers.filter(({ folder }) => folders.includes(folder)).map(({ id }) => id);
}

/** The card that the user names, or else an error that suggests one. */
export function cardOf({ definitions, vocabulary }: CheckedPack, name: string): CardDefinition {
  const card = cardNamed(definitions, name);
  if (card) return card;
  const names = [...vocabulary.names.values()].flatMap(({ noun }) =>
    Object.values(noun).map(({ singular }) => singular),
  );
  const [near] = nearWords(name, names);
  throw new CommandError({
    en: `The pack has no card “${name}”. ${near ? `Did you mean “${near}”?` : "`cartouche text` lists its cards."}`,
    fr: `Le pack n'a pas de carte « ${name} ». ${near ? `Vouliez-vous dire « ${near} » ?` : "`cartouche text` donne la liste de ses cartes."}`,
  });
}

export function kindIdOf({ definitions, vocabulary }: CheckedPack, name: string): string {
  const used = new Set([...definitions.cards.values()].map(({ kind }) => kind));
  const kinds = [...new Set([...used].flatMap((kind) => lineageOf(definitions, kind)))].flatMap(
    (id) => vocabulary.kinds.get(id) ?? [],
  );
  const kind = kinds.find(({ id, noun }) =>
    [id, ...Object.values(noun).flatMap(({ singular, plural }) => [singular, plural])].some(
      (word) => folded(word) === folded(name),
    ),
  );
  if (kind) return kind.id;
  const listed = (language: LanguageCode): string =>
    kinds
      .filter(({ id }) => used.has(id))
      .map(({ noun }) => noun[language].singular)
      .join(", ");
  throw new CommandError({
    en: `No card of the pack has the kind “${name}”. Its cards' kinds are: ${listed("en")}.`,
    fr: `Aucune carte du pack n'est de la sorte « ${name} ». Les sortes de ses cartes sont : ${listed("fr")}.`,
  });
}
