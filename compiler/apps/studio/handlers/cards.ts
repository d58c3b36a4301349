// The studio's requests that create, edit, preview and save cards.
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import { CommandError } from "../../../host/failures.ts";
import { cardSvg } from "../../../host/printing.ts";
import { cardKinds } from "../../../service/yaml-keys.ts";
import { tidy } from "../drafts.ts";
import { startMod } from "../mods.ts";
import { PackWorkspace } from "../pack-workspace.ts";
import { previewOf, studioProblem } from "../preview.ts";
import type { Preview, Values } from "../protocol.ts";
import { REFUSALS } from "../refusals.ts";
import { stateOf } from "../state.ts";
import type { Handlers } from "../studio.ts";

const COPY = { en: "copy", fr: "copie" };
/** A patch cannot change these, since it finds its card by them. */
const FIXED_BY_PARENT = ["name", "kind"];

async function preview(workspace: PackWorkspace, key: string, language: LanguageCode): Promise<Preview> {
  const values = workspace.values(key);
  const found = await previewOf(workspace.check(key), values, language);
  if (!values.name || !workspace.namesake(key)) return found;
  const message = REFUSALS.namesake(values.name)[language];
  const clash = studioProblem({ code: "defined-twice", message, field: "name", to: values.name.length });
  return { ...found, problems: [clash, ...found.problems] };
}

function requireWritable(workspace: PackWorkspace, key: string): void {
  const home = workspace.homeOf(key);
  if (home !== "file" && home !== "patch")
    throw new CommandError(home === "installed" ? REFUSALS.installed : REFUSALS.readOnly);
}

function freeName(workspace: PackWorkspace, wanted: string): string {
  let name = wanted;
  for (let count = 2; workspace.namesake("", name); count++)
    name = `${wanted} ${String.fromCharCode(64 + ((count - 1) % 26) + 1).repeat(Math.ceil(count / 26))}`;
  return name;
}

/** A card's front, for the gallery and the table. A card with an error has none. */
export async function pictureOf(
  workspace: PackWorkspace,
  key: string,
  language: LanguageCode,
): Promise<string | undefined> {
  const { pack, card, diagnostics } = workspace.drafts.byKey.has(key)
    ? workspace.check(key)
    : { pack: workspace.pack, card: workspace.pack.definitions.cards.get(key), diagnostics: [] };
  if (!card || diagnostics.some(({ code }) => code !== "missing-key")) return undefined;
  return cardSvg(pack, card, language).then(
    ({ svgs }) => svgs[0],
    () => undefined,
  );
}

export const CARD_HANDLERS: Handlers<
  "state" | "form" | "preview" | "edit" | "create" | "remove" | "revert" | "resolve" | "save" | "startMod"
> = {
  state: (_, { studio, language }) => stateOf(studio.workspace, language),

  async form({ key }, { studio: { workspace }, language }) {
    const [values, home, saved] = [workspace.values(key), workspace.homeOf(key), workspace.drafts.saved(key)];
    const isLocked = (id: string): boolean => (home === "patch" ? FIXED_BY_PARENT.includes(id) : home !== "file");
    const fields = workspace.fields(key, values.kind ?? "", language).map((field) => ({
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

  preview: ({ key }, { studio, language }) => preview(studio.workspace, key, language),

  async edit({ key, values }, { studio: { workspace }, language }) {
    const kind = values.kind ?? workspace.values(key).kind ?? "";
    requireWritable(workspace, key);
    if (values.kind !== undefined && !cardKinds(workspace.pack.definitions).includes(kind))
      throw new CommandError(REFUSALS.noKind);
    const open = workspace
      .fields(key, kind, language)
      .filter(({ id }) => workspace.homeOf(key) !== "patch" || !FIXED_BY_PARENT.includes(id));
    const isField = ([field, text]: [string, unknown]): boolean =>
      typeof text === "string" && open.some(({ id }) => id === field);
    if (!Object.entries(values).every(isField)) throw new CommandError(REFUSALS.readOnly);
    workspace.drafts.update(key, (draft) => {
      draft.changes = { ...draft.changes, ...values };
    });
    return preview(workspace, key, language);
  },

  async create(args, { studio: { workspace }, language }) {
    requireWritable(workspace, "");
    const like = "like" in args ? workspace.values(args.like) : undefined;
    const values: Values & { name: string } =
      "like" in args
        ? { ...like, name: `${like?.name} ${COPY[language]}`, "other name": "" }
        : { name: tidy(args.name), kind: args.kind };
    if (values.name === "") throw new CommandError(REFUSALS.nameless);
    if (!like && workspace.namesake("", values.name)) throw new CommandError(REFUSALS.namesake(values.name));
    if ("kind" in args && !cardKinds(workspace.pack.definitions).includes(args.kind))
      throw new CommandError(REFUSALS.noKind);
    return { key: workspace.drafts.create({ ...values, name: freeName(workspace, values.name) }) };
  },

  async remove({ key, undo }, { studio: { workspace } }) {
    workspace.values(key);
    requireWritable(workspace, key);
    workspace.drafts.update(key, (draft) => {
      draft.deleted = !undo;
    });
    return {};
  },

  async revert(args, { studio: { workspace } }) {
    if ("key" in args) workspace.drafts.byKey.delete(args.key);
    else workspace.scenarios.delete(args.scenario);
    return {};
  },

  async resolve({ key, keep }, { studio }) {
    studio.workspace.drafts.resolve(key, keep);
    return {};
  },

  save: (_, { studio }) => studio.workspace.save(),

  async startMod({ name }, { studio }) {
    const { settings, pack } = studio.workspace;
    if (!settings.installed) throw new CommandError(REFUSALS.readOnly);
    const folder = await startMod(settings, pack.definitions, name.trim());
    const workspace = new PackWorkspace({ ...settings, folder, installed: false });
    await workspace.load();
    studio.workspace = workspace;
    return { folder };
  },
};
