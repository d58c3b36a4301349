import { expect, it } from "vitest";
import { codes, messages, stack } from "./support.ts";

const BASE = `players: 2
kinds:
  moth: { is: card, faces: [fed, hungry, singed], has: { size: "number, required", glow: number, full: flag, singed: flag } }
terms:
  fed <moth>: { if: that moth is full }
  hungry <moth>: { if: that moth is not full }
cards:
  - { name: Luna, kind: moth, fed: { size: 2, glow: 1, rules: This moth has +1 glow. }, hungry: { size: 1 } }
  - { name: Atlas, kind: moth, size: 3, fed: { size: 4 }, singed: { size: 1 } }
`;

const patched = (patches: string) => stack({ base: BASE, mod: `extends: base\npatches:\n${patches}` });

it("asks for a required value on each side, and refuses one that the sides hide", async () => {
  const cards = `  - { name: Half, kind: moth, fed: { size: 2 }, singed: { size: 1 } }
  - { name: Bare, kind: moth }
  - { name: Slip, kind: moth, fed: { size: big }, hungry: { size: 1 } }
  - { name: Thrice, kind: moth, size: 9, fed: { size: 2 }, hungry: { size: 1 } }
  - { name: Sketch, kind: moth, draft: true }
`;
  expect(messages(await stack({ base: BASE + cards })).map(({ message }) => message)).toEqual([
    "“Half” has no “size” when it is “hungry”, and its kind requires one.",
    "“Bare” has no “size” when it is “fed” or “hungry”, and its kind requires one.",
    "This should be a whole number, but it is “big”.",
    "This “size” of “Thrice” would never count: “fed” and “hungry” each give their own.",
  ]);
});

it("refuses a patch that sets what only the faces gave", async () => {
  const mod = await patched("  - { card: Luna, set: { size: 5, glow: 2, rules: This moth has +2 glow. } }");
  expect(codes(mod)).toEqual(Array(3).fill("set-beside-faces"));
});

it("takes a patch that says what becomes of the faces", async () => {
  const mod = await patched(`  - { card: Luna, set: { size: 5 }, remove: { fed: size, hungry: size } }
  - { card: Luna, add: { glow: 2, rules: This moth has +2 glow. } }
  - { card: Atlas, set: { size: 7 } }`);
  expect(codes(mod)).toEqual([]);
  expect(mod.pack?.definitions.cards.get("luna")?.values.get("size")).toEqual({ sort: "plain", value: 5 });
});
