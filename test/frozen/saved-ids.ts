// The ids of a built pack that a save may hold, beside those of its words.

const REMEMBERS = ({ type, limit }) => type === "offer" || type === "state" || limit !== undefined;

const offersOf = (phases) => phases.flatMap((phase) => [...(phase.offers ?? []), ...offersOf(phase.phases ?? [])]);

export function savedIdsOf(pack): string[] {
  const printed = [...pack.kinds, ...pack.cards].flatMap(({ rules = [], keywords = [] }) => [
    ...rules,
    ...keywords.flatMap(({ keyword }) => keyword.rules),
  ]);
  return [
    ...[...printed.filter(REMEMBERS), ...offersOf(pack.phases)].map(({ id }) => id),
    ...pack.lasting.map(({ rule, keeps }) => `${rule.id} [${keeps.toSorted().join(", ")}]`),
  ].map((id) => `saves hold ${id}`);
}
