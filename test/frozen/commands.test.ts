// The commands keep their names, arguments, flags, exit statuses and JSON.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { expect, it, vi } from "vitest";
import { cartouche, ROOT, tempFolder } from "../support/packs.ts";
import { FORMAT_1 } from "./packs.ts";
import { expectKept } from "./recorded.ts";
import { shapeOf } from "./shapes.ts";

const MODULES = await Promise.all(
  readdirSync(join(ROOT, "compiler/apps/cli/commands")).map(
    (file) => import(`../../compiler/apps/cli/commands/${file.replace(/\.ts$/, "")}.ts`),
  ),
);

function newProgram() {
  const program = new Command("cartouche").exitOverride();
  for (const { register } of MODULES) register(program);
  return program;
}

it("keeps every command, argument and flag", async () => {
  const facts = newProgram().commands.flatMap((command) => {
    const needs = [
      ...command.registeredArguments.filter(({ required }) => required).map((_, index) => `argument ${index + 1}`),
      ...command.options.filter(({ mandatory }) => mandatory).map(({ long }) => long),
    ];
    const flags = command.options
      .filter(({ hidden }) => !hidden)
      .flatMap(({ long, short, required, optional, variadic, argChoices = [], defaultValue }) => [
        `${long} takes ${variadic ? "values" : required ? "a value" : optional ? "a value or none" : "no value"}`,
        ...(short ? [`${long} is also ${short}`] : []),
        ...argChoices.map((choice) => `${long} takes ${choice}`),
        ...(defaultValue === undefined ? [] : [`${long} defaults to ${defaultValue}`]),
      ]);
    const places = command.registeredArguments.map((_, index) => `takes argument ${index + 1}`);
    return [`needs ${needs.join(", ") || "nothing"}`, ...places, ...flags].map((fact) => `${command.name()} ${fact}`);
  });
  await expectKept("flags.txt", facts);
});

/** Runs a command in this process, which is several times quicker than the built one. */
async function inProcess(args: string[]) {
  const [out, err] = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  try {
    const status = await newProgram()
      .parseAsync(args, { from: "user" })
      .then(
        () => 0,
        (error) => error.status ?? Promise.reject(error),
      );
    return { status, stdout: out.mock.calls.map(([text]) => text).join("") };
  } finally {
    for (const spy of [out, err]) spy.mockRestore();
  }
}

const TINY = `
pack: tiny
format: 1
kinds: { player: { has: { points: number } }, card: { has: { worth: number, effect: effect } } }
zones: { hand: { per: player, seen by: owner }, table: {} }
verbs:
  play <card in your hand>: Put that card into the table. Resolve that card's effect.
flow:
  setup: For each player, fill that player's hand with the game's cards.
  phases: [{ name: turn, for: each player, offers: Play a card. End the turn. }]
cards:
  - { name: Ace, kind: card, worth: 1, effect: Win the game., note: The end., invented: [worth] }
  - { name: Two, kind: card, worth: 2, effect: Increase your points by 2., invented: true }
scenarios: [{ name: Ace wins, tags: [end], given: Ace is in Ann's hand., steps: [do: Ann plays Ace.] }]
`;

const FILES = {
  "tiny/pack.yaml": TINY,
  "next/pack.yaml": TINY.replace("Two", "Three")
    .replace("worth: 1", "worth: 5")
    .replace("Put that", "Reveal that card. Put that")
    .replace("table: {}", "table: {}, box: {}"),
  "failing/pack.yaml": TINY.replace("[do:", "[refuse:"),
  "faulty/pack.yaml": TINY.replace("worth: 1", "wroth: 1"),
};

const MAPS = ["properties", "options", "wins"];

it("keeps the exit status and the JSON of each command", async () => {
  const folder = tempFolder(FILES);
  const facts: string[] = [];
  const note = (call: string, { status, stdout }) =>
    facts.push(`${call} → status ${status}`, ...shapeOf(JSON.parse(stdout), `${call} → $`, MAPS));
  const argsOf = (call: string) =>
    `${call} --json --lang en`
      .split(" ")
      .map((word) => word.replace(/^@/, `${folder}/`).replace(/^format-1/, FORMAT_1));
  for (const call of [
    "init @mod --extends @tiny",
    "check @tiny",
    "check @faulty",
    "text @faulty",
    "check @faulty --fix",
    "build @tiny --out @out",
    "test @tiny",
    "test @failing",
    "try @tiny",
    "try @tiny Two --keep",
    "text @tiny",
    "words @tiny play",
    "explain @tiny Ace",
    "translate @tiny --to fr --out @fr",
    "export @tiny --out @cards.csv",
    "print @tiny --as html --out @page.html --since @next",
    "diff @tiny @next",
    "simulate @tiny --games 40 --workers 1 --against @next --saves @saves",
    "play @tiny --seats random,random --seed 1 --save @game.json",
  ])
    note(call, await inProcess(argsOf(call)));
  // A wrong call gets its status in main.ts, which runs only as a process.
  note("check --no-such-flag", cartouche(argsOf("check --no-such-flag"), folder));
  const jsonIn = (name: string) => JSON.parse(readFileSync(join(folder, name), "utf8"));
  facts.push(
    ...readdirSync(join(folder, "out")).flatMap((name) => (name.startsWith(".") ? [] : `build writes ${name}`)),
    ...shapeOf(jsonIn("out/cards.json"), "cards.json → $", MAPS),
    ...shapeOf(jsonIn("game.json").seats, "a save of play → $.seats"),
  );
  expect(facts).toContain("check @faulty → status 1");
  await expectKept("json.txt", facts);
});
