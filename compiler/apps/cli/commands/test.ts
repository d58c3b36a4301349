// `cartouche test`: runs a pack's scenarios, then tries the cards that no scenario names.
import type { Command } from "commander";
import type { InEach } from "../../../../grammar/vocabulary.ts";
import type { Outcome } from "../../../../runtime/scenarios/scenario.ts";
import { testPack } from "../../../bundle/index.ts";
import type { CheckedPack } from "../../../check/index.ts";
import type { BrokenScenario } from "../../../check/mods/broken-scenarios.ts";
import { printable, wordDiagnostic } from "../../../diagnostics/render.ts";
import { compileFolder } from "../../../host/disk.ts";
import { CommandError } from "../../../host/failures.ts";
import { wordOf } from "../../../load/data.ts";
import type { ScenarioDefinition } from "../../../load/definitions.ts";
import { ownCards, type TriedCard, tryCards, unnamedCards } from "../../../tools/try/index.ts";
import { TryReport } from "../../../tools/try/output/report.ts";
import { CARDS, Call, type CommonOptions, counted, Exit } from "../call.ts";
import { packCommand } from "../command.ts";
import { modIds } from "../lookup.ts";

interface Options extends CommonOptions {
  readonly filter?: string;
  readonly inherited?: boolean;
}

interface PackOutcome extends Outcome {
  /** The pack that the scenario is from. */
  readonly pack: string;
}

const NOTHING = { passed: 0, failed: 0, scenarios: [], tried: [] };

function lineOf({ paint }: Call, { name, ok, message }: Outcome): string {
  return ok
    ? `${paint("green", "✓")} ${printable(name)}`
    : `${paint("red", "✗")} ${printable(`${name}\n${message.replace(/^/gm, "    ")}`)}`;
}

/** Where scenarios come from several packs, each pack heads its own. */
function linesOf(call: Call, outcomes: readonly PackOutcome[]): string[] {
  const packs = [...new Set(outcomes.map(({ pack }) => pack))];
  return packs.flatMap((id) => [
    ...(packs.length > 1 ? [call.paint("bold", printable(id))] : []),
    ...outcomes.filter(({ pack }) => pack === id).map((outcome) => lineOf(call, outcome)),
  ]);
}

function failureOf({ language }: Call, { scenario: { written, tags }, diagnostics }: BrokenScenario): PackOutcome {
  const faults = diagnostics
    .map((each) => wordDiagnostic(each, language))
    .map(({ file, line, message }) => `${file}:${line}: ${message}`);
  const cause = {
    en: "Under this mod, the scenario cannot be read.",
    fr: "Avec ce mod, le scénario ne peut plus être lu.",
  };
  return {
    name: wordOf(written),
    tags,
    ok: false,
    message: [cause[language], ...new Set(faults)].join("\n"),
    pack: written.origin.pack,
  };
}

async function outcomesOf(
  call: Call,
  pack: CheckedPack,
  broken: readonly BrokenScenario[],
  filter = "",
): Promise<PackOutcome[]> {
  const isWanted = ({ written, tags }: ScenarioDefinition): boolean =>
    [written.text, ...tags].some((text) => text.toLowerCase().includes(filter.toLowerCase()));
  const scenarios = pack.scenarios.filter(isWanted);
  const ran = await testPack({ ...pack, scenarios }, { language: call.language });
  const rank = (outcome: PackOutcome): number => pack.definitions.layers.findIndex(({ id }) => id === outcome.pack);
  return [
    ...ran.map((outcome, index) => ({ ...outcome, pack: scenarios[index]?.written.origin.pack ?? "" })),
    ...broken.filter(({ scenario }) => isWanted(scenario)).map((each) => failureOf(call, each)),
  ].sort((a, b) => rank(a) - rank(b));
}

/**
 * The inherited scenarios that fail even without this mod, because an expansion changed the rule. Each maps to the
 * first pack that it fails under, or to undefined if it fails in its own.
 */
async function failingWithoutMod(
  call: Call,
  { definitions: { id, layers } }: CheckedPack,
  reference: string,
  filter: string | undefined,
): Promise<Map<string, string | undefined>> {
  const failing = async (folder: string, parentsOnly: boolean): Promise<PackOutcome[]> => {
    const { pack, broken = [] } = await compileFolder(folder, { inherited: true, parentsOnly });
    return (pack ? await outcomesOf(call, pack, broken, filter) : []).filter(({ ok }) => !ok);
  };
  const sees = layers.find((layer) => layer.id === id)?.sees;
  const parents = layers.filter((layer) => layer.id !== id && sees?.has(layer.id));
  const left = await failing(reference, true);
  const culprits = new Map(left.map((outcome) => [keyOf(outcome), parents.at(-1)?.id]));
  // Go from the latest parent to the earliest, so that the earliest is blamed. A pack with no parent breaks nothing.
  for (const layer of left.length > 0 ? parents.slice(0, -1).toReversed() : []) {
    for (const outcome of layer.sees.size > 1 ? await failing(layer.folder, false) : [])
      if (culprits.has(keyOf(outcome))) culprits.set(keyOf(outcome), layer.id);
  }
  for (const outcome of left)
    if (culprits.get(keyOf(outcome)) === outcome.pack) culprits.set(keyOf(outcome), undefined);
  return culprits;
}

function leftOut(count: number, culprit: string | undefined): InEach<string> {
  const { en, fr } = counted(count, { en: "left out", fr: "écarté(s)" });
  return culprit === undefined
    ? { en: `${en} (failing without this mod too)`, fr: `${fr} (en échec même sans ce mod)` }
    : { en: `${en} (outdated by ${printable(culprit)})`, fr: `${fr} (${printable(culprit)} a changé la règle)` };
}

const keyOf = ({ pack, name }: PackOutcome): string => `${pack}\n${name}`;

/** The cards of the pack and of its mods that no scenario names. */
async function triedCards(call: Call, pack: CheckedPack): Promise<TriedCard[]> {
  const own = ownCards(pack, [pack.definitions.id, ...(await modIds(pack, call.options.with))]);
  const cards = unnamedCards(pack, own).map((card) => card.id);
  return tryCards(pack, { cards, language: call.language, examples: false });
}

function triedLines(call: Call, pack: CheckedPack, tried: readonly TriedCard[]): string[] {
  const report = new TryReport(pack, call.language, call.paint);
  const doubtful = tried.filter(({ acts, idle, fault }) => !acts || idle.length > 0 || fault);
  const cards = counted(tried.length, CARDS);
  const warnings = counted(doubtful.length, { en: "warning(s)", fr: "avertissement(s)" });
  const summary = {
    en: `Tried ${cards.en} that no scenario names: ${warnings.en}. “cartouche try” shows what a card does.`,
    fr: `Essai de ${cards.fr} qu'aucun scénario ne nomme : ${warnings.fr}. « cartouche try » montre ce que fait une carte.`,
  };
  return tried.length > 0 ? [...doubtful.map((card) => report.card(card)), summary[call.language]] : [];
}

export function register(program: Command): void {
  packCommand(program, "test", "run a pack's scenarios")
    .option("--filter <text>", "only those whose name or a tag holds this")
    .option("--inherited", "also run the scenarios of the packs that it extends")
    .action(async (reference: string, options: Options) => {
      const call = new Call(options);
      const { filter, inherited } = options;
      const compilation = await compileFolder(reference, { mods: options.with ?? [], inherited });
      const pack = call.accept(compilation, NOTHING);
      const all = await outcomesOf(call, pack, compilation.broken ?? [], filter);
      if (filter && all.length === 0) {
        throw new CommandError({
          en: `No scenario has “${filter}” in its name or its tags.`,
          fr: `Aucun scénario n'a « ${filter} » dans son nom ou ses étiquettes.`,
        });
      }
      const outdated =
        inherited && all.some(({ ok }) => !ok)
          ? await failingWithoutMod(call, pack, reference, filter)
          : new Map<string, string | undefined>();
      const scenarios = all.filter((outcome) => outcome.ok || !outdated.has(keyOf(outcome)));
      const failed = scenarios.filter(({ ok }) => !ok).length;
      const [passed, skipped] = [scenarios.length - failed, all.length - scenarios.length];
      const culprits = all
        .filter((outcome) => !scenarios.includes(outcome))
        .map((outcome) => outdated.get(keyOf(outcome)));
      const tally = [
        counted(passed, { en: "passed", fr: "réussi(s)" }),
        counted(failed, { en: "failed", fr: "en échec" }),
        ...[...new Set(culprits)].map((id) => leftOut(culprits.filter((each) => each === id).length, id)),
      ]
        .map((part) => part[call.language])
        .join(", ");
      const tried = filter ? [] : await triedCards(call, pack);
      call.result({ passed, failed, skipped, scenarios, tried }, () =>
        [...linesOf(call, scenarios), ...triedLines(call, pack, tried), `${tally}.`].join("\n"),
      );
      if (failed > 0) throw new Exit(1);
    });
}
