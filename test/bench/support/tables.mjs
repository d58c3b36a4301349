// The rows of a run, as Markdown.
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";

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

export function machine() {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `Machine: ${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory} GB, ${type()}, Node ${process.versions.node}.`;
}

export function tablesOf(rows) {
  const cells = (row) => [row.work, row.figures, amount(row.value, row.unit)];
  return [
    ...table(
      ["Work", "Measured", "Result", "Target", "Met"],
      rows.filter(hasTarget).map((row) => [...cells(row), targetOf(row), holds(row) ? "yes" : "**no**"]),
    ),
    ...table(["Work", "Measured", "Result"], rows.filter((row) => !hasTarget(row)).map(cells)),
  ].join("\n\n");
}

/** Replaces what stands between `<!-- NAME -->` and `<!-- end -->`. */
export function writeSection(path, name, text) {
  const page = readFileSync(path, "utf8");
  const section = new RegExp(`(<!-- ${name} -->\\n)[^]*?(<!-- end -->)`);
  if (!section.test(page)) throw new Error(`${path} needs the lines “<!-- ${name} -->” and “<!-- end -->”.`);
  writeFileSync(
    path,
    page.replace(section, (_, start, end) => `${start}${text}\n${end}`),
  );
}
