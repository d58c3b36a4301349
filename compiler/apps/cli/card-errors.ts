// Tells whether one card is unaffected by the errors in its pack, so that `explain` can still show it.
import { type CheckedPack, checkPack } from "../../check/index.ts";
import { type Diagnostic, isError, type Place, Reporter } from "../../diagnostics/diagnostic.ts";
import { positionOf } from "../../diagnostics/position.ts";
import { type Data, entriesOf, sectionItems } from "../../load/data.ts";
import type { CardDefinition } from "../../load/definitions.ts";

function holds(data: Data, place: Place): boolean {
  if (data.file !== place.file) return false;
  if (data.file.sheet) return positionOf(data).line === positionOf(place).line;
  return data.start <= place.start && place.start < data.end;
}

/** Whether each error is in another card or in a scenario, and so cannot change how this card is read. */
export function isUnaffected(
  { definitions }: CheckedPack,
  card: CardDefinition,
  diagnostics: readonly Diagnostic[],
): boolean {
  const others = sectionItems(definitions.layers, "cards", "scenarios").filter(
    (item) => !entriesOf(item).some(({ value }) => value === card.written),
  );
  if (!diagnostics.filter(isError).every(({ place }) => others.some((item) => holds(item, place)))) return false;
  // A text that names a broken card gets no error of its own, so this card is checked again alone.
  const reporter = new Reporter();
  const rest = new Set([...definitions.cards.values()].filter((each) => each !== card));
  checkPack({ ...definitions, duplicateCards: [], scenarios: [] }, [], reporter, { trust: () => rest });
  return reporter.errors === 0;
}
