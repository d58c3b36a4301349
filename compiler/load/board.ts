// Loads the board, which is a square grid, rows of hexes or a graph, as sites and their neighbours.

import { nearWords } from "../../grammar/parser/faults.ts";
import type { Site } from "../../runtime/pack.ts";
import { quotedList } from "../diagnostics/diagnostic.ts";
import { cardNamed } from "./cards.ts";
import { field, itemsOf, type Scalar, scalar, scalarsOf, sliceOf, wordOf } from "./data.ts";
import { lineageOf } from "./definitions.ts";
import { coreNoun, resolveKindOf } from "./kinds.ts";
import { type Loading, resolve } from "./loading.ts";
import { quotedKeys } from "./pack-schema.ts";

type Position = readonly [number, number];

const SQUARE_STEPS: readonly Position[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];
const HEX_STEPS: readonly Position[] = [
  [0, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [0, 1],
];

/** Marks a gap in a row of hexes. */
const GAP = ".";

function joined(cells: readonly Omit<Site, "neighbours">[], steps: readonly Position[]): Site[] {
  const indexes = new Map(cells.map(({ at }, index) => [String(at), index]));
  return cells.map((cell) => {
    const [x, y] = cell.at ?? [0, 0];
    return {
      ...cell,
      neighbours: steps.flatMap(([across, down]) => indexes.get(String([x + across, y + down])) ?? []),
    };
  });
}

/** Squares are named as in chess: A1 is the first of the first row. */
function gridSites({ reporter }: Loading, written: Scalar): Site[] | undefined {
  const [width = 0, height = 0] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(wordOf(written))?.slice(1).map(Number) ?? [];
  if (width < 1 || width > 26 || height < 1 || height > 99) {
    return reporter.add("bad-board", written, {
      reason: {
        en: "a grid has 1 to 26 columns and 1 to 99 rows",
        fr: "une grille a de 1 à 26 colonnes et de 1 à 99 rangées",
      },
      example: { en: "“grid: 7 x 5”", fr: "« grille: 7 x 5 »" },
    });
  }
  const cells = Array.from(
    { length: width * height },
    (_, index): Position => [index % width, Math.floor(index / width)],
  );
  return joined(
    cells.map((at) => ({ name: `${String.fromCharCode(65 + at[0])}${at[1] + 1}`, card: false, at })),
    SQUARE_STEPS,
  );
}

function siteOf({ definitions, reporter }: Loading, written: Scalar): Pick<Site, "name" | "card"> {
  const card = cardNamed(definitions, wordOf(written));
  if (card && !lineageOf(definitions, card.kind).includes("place"))
    reporter.add("wrong-kind", written, { name: card.kind, wanted: coreNoun("place") });
  const places = card
    ? []
    : [...definitions.cards.values()].filter(({ kind }) => lineageOf(definitions, kind).includes("place"));
  const near = quotedList(
    nearWords(
      wordOf(written),
      places.map((each) => wordOf(each.written)),
    ).slice(0, 1),
  );
  if (near && wordOf(written).length > 4) reporter.add("blank-place", written, { name: wordOf(written), near });
  return { name: card?.id ?? wordOf(written), card: card !== undefined };
}

/** Rows are centred on each other, so each has an odd number more or fewer hexes than the one above. */
function hexSites(loading: Loading, rows: readonly (readonly Scalar[])[]): Site[] | undefined {
  const first = rows[0]?.length ?? 0;
  const mismatch = rows.find((row, index) => (row.length - first + index) % 2 !== 0)?.[0];
  if (mismatch) {
    const reason = {
      en: "this row does not fit between the hexes of the one above",
      fr: "cette rangée ne s'emboîte pas dans celle du dessus",
    };
    return loading.reporter.add("bad-board", mismatch, {
      reason,
      example: quotedList([`[a, b], [c, d, e], [f, ${GAP}]`]),
    });
  }
  const cells = rows.flatMap((row, down) =>
    row.flatMap((written, index) =>
      wordOf(written) === GAP
        ? []
        : [{ ...siteOf(loading, written), at: [index + (first - row.length - down) / 2, down] as const }],
    ),
  );
  return joined(cells, HEX_STEPS);
}

type Stop = Pick<Site, "name" | "card"> & { readonly copy: number; readonly written: Scalar; readonly next: Set<Stop> };

/** "Tower 2" is the second copy of the card Tower. */
function stopOf(loading: Loading, written: Scalar): Stop {
  const [, name = "", copy] = /^(.*\S)\s+(\d+)$/.exec(written.text.trim()) ?? [];
  const isCopy = copy && !cardNamed(loading.definitions, wordOf(written)) && cardNamed(loading.definitions, name);
  const site = siteOf(loading, isCopy ? sliceOf(written, 0, written.text.indexOf(name) + name.length) : written);
  return { ...site, copy: isCopy ? Number(copy) : 1, written, next: new Set() };
}

function checkCopies({ definitions, reporter }: Loading, stops: readonly Stop[]): void {
  for (const { name, card, copy, written } of stops) {
    const copies = card ? (definitions.cards.get(name)?.copies ?? 1) : 1;
    if (copy >= 1 && copy <= copies && stops.filter((stop) => stop.name === name).length >= copies) continue;
    const reason = {
      en: `this card has ${copies} copies, and each must be laid by its number`,
      fr: `cette carte a ${copies} exemplaires, et chacun doit être posé par son numéro`,
    };
    return reporter.add("bad-board", written, {
      reason,
      example: { en: "“[Gate, Tower 1, Hall, Tower 2]”", fr: "« [Porte, Tour 1, Salle, Tour 2] »" },
    });
  }
}

/** Each chain joins every place to the next. */
function graphSites(loading: Loading, chains: readonly (readonly Scalar[])[]): Site[] {
  const known = new Map<string, Stop>();
  for (const chain of chains) {
    const stops = chain.map((written) => {
      const stop = stopOf(loading, written);
      const key = `${stop.copy} ${stop.name}`;
      return known.get(key) ?? (known.set(key, stop).get(key) as Stop);
    });
    for (const [index, stop] of stops.entries())
      for (const next of [stops[index - 1], stops[index + 1]]) if (next && next !== stop) stop.next.add(next);
  }
  // Copies are numbered as they are laid.
  const stops = [...known.values()].sort((a, b) => a.copy - b.copy);
  checkCopies(loading, stops);
  return stops.map(({ name, card, next }) => ({
    name,
    card,
    neighbours: [...next].map((stop) => stops.indexOf(stop)),
  }));
}

/** The last layer that has a board replaces those before it. */
export function loadBoard(loading: Loading): void {
  const data = loading.definitions.layers.flatMap(({ manifest }) => field(manifest, "board") ?? []).at(-1);
  const written = scalar(data, "zone");
  if (!data || !written) return;
  const shapes = (["grid", "hex", "graph"] as const).filter((key) => field(data, key));
  const [shape] = shapes;
  if (!shape || shapes.length > 1)
    return loading.reporter.add("one-key-of", written, { keys: quotedKeys("grid", "hex", "graph") });
  const rows = itemsOf(field(data, shape)).map(scalarsOf);
  const grid = scalar(data, "grid");
  const sites = grid ? gridSites(loading, grid) : shape === "hex" ? hexSites(loading, rows) : graphSites(loading, rows);
  const places = resolveKindOf(loading, "place", scalar(data, "places")) ?? "place";
  loading.definitions.board = {
    zone: resolve(loading, "zones", written) ?? "",
    places,
    shape,
    sites: sites ?? [],
    written,
  };
}
