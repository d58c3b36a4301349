import { expect, it } from "vitest";
import { parse } from "yaml";
import { cardRecords } from "../../compiler/index.ts";
import { loadPack } from "../support/packs.ts";
import { examplesIn } from "./pages.ts";

const [room, equipment] = parse(examplesIn("README.md").find(({ fence }) => fence === "shipped").source);

it.each([
  ["inferno", "en", room],
  ["equipements", "fr", equipment],
] as const)("the README shows a card of %s as it prints", async (pack, language, card) => {
  const [name, , ...sentences] = Object.values<string>(card);
  const { text } = cardRecords(await loadPack(pack), language).find((each) => each.name === name);
  expect(sentences.filter((sentence) => !text.replace(/\s/g, " ").includes(sentence))).toEqual([]);
});
