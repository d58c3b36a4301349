// For `words`: the sentence patterns that every game has, such as prices and conditions, in one game's words.
import { hasProperty, type InEach } from "../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../check/index.ts";
import { type Draft, type Examples, effect, rule } from "./examples.ts";

export function patternsOf(
  { vocabulary, definitions }: CheckedPack,
  examples: Examples,
): [InEach<string>, ...Draft[]][] {
  const [first, second] = examples.orders;
  const one = examples.one(examples.kind);
  const { singular, plural } = examples.noun(examples.kind);
  const period = examples.noun(definitions.phases[0]?.kind ?? "game").singular;
  const numbers = [...vocabulary.properties.values()]
    .filter(({ id, type, derived }) => type.sort === "number" && !derived && hasProperty(vocabulary, examples.kind, id))
    .toSorted((a, b) => Number(b.owners.includes(examples.kind)) - Number(a.owners.includes(examples.kind)));
  const stat = numbers[0]?.noun.en.unit?.[1] ?? numbers[0]?.noun.en.singular;
  const noun = numbers[0]?.noun.en.singular;
  const condition = `you control ${one}`;
  return [
    [{ en: "in order", fr: "à la suite" }, effect(`${first}, then ${second}`)],
    [{ en: "optional", fr: "facultatif" }, effect(`You may ${first}. If you do, ${second}`)],
    [{ en: "price", fr: "prix" }, effect(`You may ${first} to ${second}`)],
    [
      { en: "condition", fr: "condition" },
      effect(`If ${condition}, ${first}. Otherwise, ${second}`),
      effect(`${first} unless ${condition}`),
    ],
    [
      { en: "modes", fr: "au choix" },
      effect(`Either ${first} or ${second}`),
      effect(`Choose one:\n  ${first}\n  ${second}`),
    ],
    [
      { en: "computed", fr: "calculé" },
      effect(`Choose ${one}. ${first.replace("2", "X")}, where X is that ${singular}'s ${noun}`),
      effect(`${first.replace("2", "X")}, where X is the number of ${plural} you control`),
    ],
    [{ en: "scaled", fr: "proportionnel" }, effect(`${first} for each ${singular} you control`)],
    [
      { en: "repeated", fr: "répété" },
      effect(`For each ${singular} you control:\n  ${first}`),
      effect(`Repeat 3 times:\n  ${first}`),
    ],
    [
      { en: "choosing", fr: "choisir" },
      ...[
        `up to 2 ${plural}`,
        `a random ${singular}`,
        `${one} with at least 2 ${stat}`,
        `${one} with the highest ${noun}`,
      ].map((things) => effect(`Choose ${things}`)),
    ],
    [
      { en: "lasting", fr: "durable" },
      effect(`Choose ${one}. That ${singular} gets +2 ${stat} until the end of the ${period}`),
    ],
    [
      { en: "delayed", fr: "différé" },
      effect(`At the end of your next ${period}, ${first}`, `At the end of the next ${period}, ${first}`),
    ],
    [{ en: "standing", fr: "permanent" }, rule(`Each ${singular} you control has +1 ${stat}`)],
    [
      { en: "timed", fr: "périodique" },
      rule(`At the start of your ${period}, ${first}`, `At the start of each ${period}, ${first}`),
    ],
    [{ en: "state", fr: "état" }, rule(`As soon as you control at least 3 ${plural}, ${first}`)],
    [
      { en: "limited", fr: "limité" },
      rule(
        `Once per ${period}, whenever you ${first.replace("2 ", "")}, ${second}`,
        `Once per ${period}, whenever you ${first}, ${second}`,
      ),
    ],
  ];
}
