// The rows of a run, as Markdown.
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";

const FIGURES = /(<!-- figures -->\n)[\s\S]*?(<!-- end of figures -->)/;

export function holds({ value, atLeast = -Infinity, atMost = Infinity }) {
  return value >= atLeast && value <= atMost;
}

const hasTarget = ({ atLeast, atMost }) => atLeast !== undefined || atMost !== undefined;
const amount = (value, unit = "times") =>
  `${Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 })} ${unit}`;

function table(head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return rows.length > 0 ? [lines.join("\n")] : [];
}

function targetOf({ atLeast, atMost, unit }) {
  return atLeast === undefined ? `at most ${amount(atMost, unit)}` : `at least ${amount(atLeast, unit)}`;
}

export function tablesOf(rows) {
  const memory = Math.round(totalmem() / 2 ** 30);
  const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory} GB, ${type()}`;
  const cells = (row) => [row.work, row.figures, amount(row.value, row.unit)];
  return [
    `Machine: ${machine}, Node ${process.versions.node}.`,
    ...table(
      ["Work", "Measured", "Result", "Target", "Met"],
      rows.filter(hasTarget).map((row) => [...cells(row), targetOf(row), holds(row) ? "yes" : "**no**"]),
    ),
    ...table(["Work", "Measured", "Result"], rows.filter((row) => !hasTarget(row)).map(cells)),
  ].join("\n\n");
}

export function writeFigures(path, rows) {
  const page = readFileSync(path, "utf8");
  if (!FIGURES.test(page)) throw new Error(`${path} has lost the two comments that mark its figures.`);
  writeFileSync(
    path,
    page.replace(FIGURES, (_, start, end) => `${start}${tablesOf(rows)}\n${end}`),
  );
}
