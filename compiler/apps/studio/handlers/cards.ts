// Making, changing and saving cards.
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import { CommandError } from "../../../host/failures.ts";
import { cardKinds } from "../../../service/keys.ts";
import { tidy } from "../drafts.ts";
import { startMod } from "../mods.ts";
import { Workshop } from "../pack-workspace.ts";
import { picturesOf, previewOf } from "../preview.ts";
import type { FieldProblem, Preview, Values } from "../protocol.ts";
import { REFUSALS } from "../refusals.ts";
import { stateOf } from "../state.ts";
import type { Handlers } from "../studio.ts";

const COPY = { en: "copy", fr: "copie" };
/** A patch finds its card by them. */
const FIXED_BY_PARENT = ["name", "kind"];

async function preview(workshop: Workshop, key: string, language: LanguageCode): Promise<Preview> {
  const values = workshop.values(key);
  const found = await previewOf(workshop.check(key), values, language);
  if (!values.name || !workshop.namesake(key)) return found;
  const message = REFUSALS.namesake(values.name)[language];
  const clash: FieldProblem = {
    severity: "error",
    code: "defined-twice",
    message,
    hint: "",
    field: "name",
    from: 0,
    to: values.name.length,
    mends: [],
  };
  return { ...found, problems: [clash, ...found.problems] };
}

function requireWritable(workshop: Workshop, key: string): void {
  const home = workshop.homeOf(key);
  if (home !== "file" && home !== "patch")
    throw new CommandError(home === "installed" ? REFUSALS.installed : REFUSALS.readOnly);
}

function freeName(workshop: Workshop, wanted: string): string {
  let name = wanted;
  for (let count = 2; workshop.namesake("", name); count++)
    name = `${wanted} ${String.fromCharCode(64 + ((count - 1) % 26) + 1).repeat(Math.ceil(count / 26))}`;
  return name;
}

/** A card's front, for the gallery and the table. A card with an error has none. */
export async function pictureOf(workshop: Workshop, key: string, language: LanguageCode): Promise<string | undefined> {
  const { pack, card, diagnostics } = workshop.drafts.byKey.has(key)
    ? workshop.check(key)
    : { pack: workshop.pack, card: workshop.pack.definitions.cards.get(key), diagnostics: [] };
  if (!card || diagnostics.some(({ code }) => code !== "missing-key")) return undefined;
  return picturesOf(pack, card, language).then(
    ({ svgs }) => svgs[0],
    () => undefined,
  );
}

export const CARD_HANDLERS: Handlers<
  "state" | "form" | "preview" | "edit" | "create" | "remove" | "revert" | "resolve" | "save" | "startMod"
> = {
  state: (_, { studio, language }) => stateOf(studio.workshop, language),

  async form({ key }, { studio: { workshop }, language }) {
    const [values, home, saved] = [workshop.values(key), workshop.homeOf(key), workshop.drafts.saved(key)];
    const isLocked = (id: string): boolean => (home === "patch" ? FIXED_BY_PARENT.includes(id) : home !== "file");
    const fields = workshop.fields(key, values.kind ?? "", language).map((field) => ({
      ...field,
      locked: isLocked(field.id),
    }));
    return {
      key,
      fields,
      values,
      home,
      source: (home === "patch" ? saved?.written.origin.pack : saved?.written.file.path) ?? "",
    };
  },

  preview: ({ key }, { studio, language }) => preview(studio.workshop, key, language),

  async edit({ key, values }, { studio: { workshop }, language }) {
    const kind = values.kind ?? workshop.values(key).kind ?? "";
    requireWritable(workshop, key);
    if (values.kind !== undefined && !cardKinds(workshop.pack.definitions).includes(kind))
      throw new CommandError(REFUSALS.noKind);
    const open = workshop
      .fields(key, kind, language)
      .filter(({ id }) => workshop.homeOf(key) !== "patch" || !FIXED_BY_PARENT.includes(id));
    const isField = ([field, text]: [string, unknown]): boolean =>
      typeof text === "string" && open.some(({ id }) => id === field);
    if (!Object.entries(values).every(isField)) throw new CommandError(REFUSALS.readOnly);
    workshop.drafts.update(key, (draft) => {
      draft.changes = { ...draft.changes, ...values };
    });
    return preview(workshop, key, language);
  },

  async create(args, { studio: { workshop }, language }) {
    requireWritable(workshop, "");
    const like = "like" in args ? workshop.values(args.like) : undefined;
    const values: Values & { name: string } =
      "like" in args
        ? { ...like, name: `${like?.name} ${COPY[language]}`, "other name": "" }
        : { name: tidy(args.name), kind: args.kind };
    if (values.name === "") throw new CommandError(REFUSALS.nameless);
    if (!like && workshop.namesake("", values.name)) throw new CommandError(REFUSALS.namesake(values.name));
    if ("kind" in args && !cardKinds(workshop.pack.definitions).includes(args.kind))
      throw new CommandError(REFUSALS.noKind);
    return { key: workshop.drafts.create({ ...values, name: freeName(workshop, values.name) }) };
  },

  async remove({ key, undo }, { studio: { workshop } }) {
    workshop.values(key);
    requireWritable(workshop, key);
    workshop.drafts.update(key, (draft) => {
      draft.deleted = !undo;
    });
    return {};
  },

  async revert(args, { studio: { workshop } }) {
    if ("key" in args) workshop.drafts.byKey.delete(args.key);
    else workshop.scenarios.delete(args.scenario);
    return {};
  },

  async resolve({ key, keep }, { studio }) {
    studio.workshop.drafts.resolve(key, keep);
    return {};
  },

  save: (_, { studio }) => studio.workshop.save(),

  async startMod({ name }, { studio }) {
    const { settings, pack } = studio.workshop;
    if (!settings.installed) throw new CommandError(REFUSALS.readOnly);
    const folder = await startMod(settings, pack.definitions, name.trim());
    const workshop = new Workshop({ ...settings, folder, installed: false });
    await workshop.load();
    studio.workshop = workshop;
    return { folder };
  },
};
