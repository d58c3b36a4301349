// What became of a corpus, as text: each refusal, each reading beside its intent, then the counts.

const share = (part: number, whole: number) => `${part} of ${whole} (${Math.round((100 * part) / (whole || 1))}%)`;
const indented = (text: string) => text.replaceAll("\n", "\n      ");

function countsOf(label: string, results) {
  const texts = results.flatMap((result) => result.texts);
  const cards = share(results.filter(({ accepted }) => accepted).length, results.length);
  return `${label.padEnd(24)}${cards.padEnd(20)}${share(texts.filter(({ standard }) => standard).length, texts.length)}`;
}

export function counts(results) {
  const groups = ["pack", "lang", "voice"].flatMap((key) =>
    [...new Set(results.flatMap(({ sample }) => sample[key] ?? []))].map((value) =>
      countsOf(
        `${key === "lang" ? "language" : key} ${value}`,
        results.filter(({ sample }) => sample[key] === value),
      ),
    ),
  );
  return [`${"Accepted".padEnd(24)}${"Cards".padEnd(20)}Texts`, ...groups, countsOf("all", results)].join("\n");
}

function entryOf({ sample, name, texts, others, tried }) {
  const note = ({ code, message }) => `    ${code}: ${message}`;
  return [
    `${name} (${[sample.pack, sample.card.kind ?? sample.card.sorte, sample.voice ?? []].flat().join(", ")})`,
    ...(sample.intent ? [`  Intent: ${sample.intent}`] : []),
    ...(sample.same_as ? [`  Same as: ${sample.same_as}`] : []),
    ...texts.flatMap(({ field, typed, standard, refusals, warnings }) => [
      `  ${field}: ${indented(typed)}`,
      ...(standard ? [`    = ${indented(standard.en)}`] : []),
      ...[...refusals, ...warnings].map(note),
    ]),
    ...others.map(note),
    ...(tried ? [tried.report.replace(/^/gm, "  ")] : []),
  ].join("\n");
}

function triedCounts(results) {
  const all = results.flatMap(({ tried }) => tried ?? []);
  const acting = all.filter(({ acts }) => acts);
  const whole = acting.filter(({ idle, fault }) => idle.length === 0 && !fault);
  return all.length > 0
    ? [`Seen acting: ${share(acting.length, all.length)}. In every part: ${share(whole.length, all.length)}.`]
    : [];
}

export function report(results) {
  const section = (title: string, accepted: boolean) => [
    `# ${title}`,
    ...results.filter((result) => result.accepted === accepted).map(entryOf),
  ];
  return [...section("Refused", false), ...section("Accepted", true), counts(results), ...triedCounts(results)].join(
    "\n\n",
  );
}
