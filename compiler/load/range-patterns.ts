// Reads range patterns: drawings of the squares that a card covers around its user.
import type { InEach } from "../../grammar/vocabulary.ts";
import type { Scalar } from "./data.ts";
import { type Given, lineageOf } from "./definitions.ts";
import type { Loading } from "./loading.ts";

type Pattern = Extract<Given, { sort: "pattern" }>;

/** No sentence has an @, and none is made of dots and crosses alone. */
const DRAWING = /@|^[\s./]*x[\s.x/]*$/i;

export function patternIn(written: Scalar): Pattern | undefined {
  if (!DRAWING.test(written.text)) return undefined;
  const rows = written.text.split(/[\n/]/).map((row) => row.replace(/\s/g, "").toLowerCase());
  return { sort: "pattern", written, rows: rows.filter((row) => row !== "") };
}

function faultOf({ definitions }: Loading, property: string, { rows }: Pattern): InEach<string> | undefined {
  const type = definitions.properties.get(property)?.type;
  const cells = rows.join("");
  const stray = /[^.x@]/u.exec(cells)?.[0];
  if (
    definitions.board?.shape !== "grid" ||
    !type ||
    !("kind" in type) ||
    !lineageOf(definitions, type.kind).includes("place")
  )
    return { en: "only the squares of a grid can be drawn", fr: "seules les cases d'une grille se dessinent" };
  if (stray !== undefined) return { en: `“${stray}” means nothing in it`, fr: `« ${stray} » n'y veut rien dire` };
  if (cells.split("@").length !== 2) return { en: "it needs exactly one @", fr: "il lui faut exactement un @" };
  if (rows.some((row) => row.length !== rows[0]?.length))
    return { en: "its rows differ in length", fr: "ses rangées n'ont pas toutes la même longueur" };
  return undefined;
}

export function checkPatterns(loading: Loading, values: ReadonlyMap<string, Given>): void {
  for (const [property, given] of values) {
    const reason = given.sort === "pattern" && faultOf(loading, property, given);
    if (reason) loading.reporter.add("bad-pattern", given.written, { reason });
  }
}
