// The pack that is open in the studio: its files on disk, the unsaved changes, and saving them.
import { realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../check/index.ts";
import { isError } from "../../diagnostics/diagnostic.ts";
import { isInside } from "../../host/disk.ts";
import { CommandError } from "../../host/failures.ts";
import { Snapshot } from "../../host/snapshot.ts";
import { folded, wordOf } from "../../load/data.ts";
import type { CardDefinition } from "../../load/definitions.ts";
import type { Analysis } from "../../service/analysis.ts";
import { LanguageService } from "../../service/service.ts";
import { groupOf, itemsIn, withCompanions } from "./companions.ts";
import { Drafts, tidy } from "./drafts.ts";
import { fieldsOf, valuesOf } from "./fields.ts";
import { type Checked, checkValues } from "./preview.ts";
import type { CardForm, Field, Values } from "./protocol.ts";
import { REFUSALS } from "./refusals.ts";
import { type CardChange, PackFiles } from "./saving/files.ts";
import { otherLanguage, TRANSLATED, withoutTranslations, withTranslations } from "./translations.ts";

export interface WorkspaceSettings {
  /** The pack as the user named it, and the folder that they were in. */
  readonly reference: string;
  readonly home: string;
  readonly folder: string;
  readonly mods: readonly string[];
  /** It is shipped or installed, so only a mod may change it. */
  readonly installed: boolean;
}

export class PackWorkspace {
  readonly drafts = new Drafts();
  /** The scenarios that are kept and not yet saved, by name. */
  readonly scenarios = new Map<string, string>();
  /** Goes up each time the disk is read. */
  revision = 0;
  /** False while a file cannot be read at all. The last readable pack is used meanwhile. */
  readable = false;
  private snapshot = new Snapshot();
  private service!: LanguageService;
  private files: PackFiles | undefined;
  private latest: CheckedPack | undefined;
  /** The unsaved file contents that the language service currently has. */
  private given = new Map<string, Uint8Array>();

  constructor(readonly settings: WorkspaceSettings) {}

  /** The pack as of the last analysis, with its changes. It may have errors. */
  get pack(): CheckedPack {
    if (!this.latest) throw new CommandError(REFUSALS.unreadable);
    return this.latest;
  }

  get hasPack(): boolean {
    return this.latest !== undefined;
  }

  get hasChanges(): boolean {
    return this.changes().length + this.scenarios.size > 0;
  }

  async load(): Promise<void> {
    const { folder, mods } = this.settings;
    const snapshot = new Snapshot();
    const service = new LanguageService(folder, snapshot, mods);
    const { pack } = await service.analysis;
    const files = await snapshot.files(folder);
    this.snapshot = snapshot;
    this.service = service;
    this.given = new Map();
    this.readable = pack !== undefined;
    this.revision++;
    if (!pack) return;
    this.latest = pack;
    this.files = new PackFiles(pack, folder, files);
    this.drafts.rebase(pack.definitions);
  }

  /** Reads the disk again if it has changed, and tells whether it had. */
  async refresh(): Promise<boolean> {
    const isStale = await this.snapshot.isStale();
    if (isStale) await this.load();
    return isStale;
  }

  homeOf(key: string): CardForm["home"] {
    const card = this.drafts.saved(key);
    return this.settings.installed ? "installed" : card && this.files ? this.files.homeOf(card) : "file";
  }

  fields(key: string, kind: string, language: LanguageCode): Field[] {
    const other = otherLanguage(this.pack.definitions, this.drafts.saved(key));
    return withTranslations(withCompanions(fieldsOf(this.pack, kind, language), other, language), other, language);
  }

  /** A card's form values, without the fields left over from a previous kind. */
  values(key: string): Values {
    const values = this.drafts.values(key);
    if (!values) throw new CommandError(REFUSALS.noCard);
    if (!this.drafts.byKey.get(key)?.changes.kind) return values;
    const ids = this.fields(key, values.kind ?? "", "en").map(({ id }) => id);
    return Object.fromEntries(ids.flatMap((id) => (values[id] ? [[id, values[id]]] : [])));
  }

  check(key: string): Checked {
    return checkValues(this.pack, this.values(key), this.drafts.saved(key));
  }

  /** The key of another card with the same name. */
  namesake(key: string, name = this.drafts.values(key)?.name ?? ""): string | undefined {
    const { drafts } = this;
    const nameOf = (other: string): string =>
      drafts.byKey.get(other)?.changes.name ?? drafts.saved(other)?.written.text ?? "";
    return drafts.keys.find(
      (other) => other !== key && !drafts.byKey.get(other)?.deleted && folded(nameOf(other)) === folded(name),
    );
  }

  /** The card that a key stands for in a pack with the changes in it. */
  cardIn({ definitions }: CheckedPack, key: string): CardDefinition | undefined {
    const name = this.drafts.byKey.get(key)?.changes.name;
    return name === undefined
      ? definitions.cards.get(key)
      : [...definitions.cards.values()].find(({ written }) => wordOf(written) === tidy(name));
  }

  private changes(): (CardChange & { key: string })[] {
    return [...this.drafts.byKey].flatMap(([key, { base, deleted }]) => {
      const saved = this.drafts.saved(key);
      if (!saved && (deleted || base)) return [];
      const [before, after] = [this.drafts.savedValues(key) ?? {}, this.values(key)];
      const changed = Object.keys({ ...after, ...before }).filter(
        (field) => tidy(after[field] ?? "") !== tidy(before[field] ?? ""),
      );
      // A text and its companions are written together, since a file may hold them as one.
      const written = changed.flatMap(groupOf).filter((field) => before[field] ?? after[field]);
      const values = deleted
        ? undefined
        : Object.fromEntries(written.map((field) => [field, tidy(after[field] ?? "")]));
      const words = Object.entries(deleted ? {} : TRANSLATED)
        .filter(([field, of]) => after[of] && (changed.includes(field) || (changed.includes(of) && after[field])))
        .map(([field, of]) => ({ of, word: tidy(after[of] ?? ""), translation: tidy(after[field] ?? "") }));
      const isShared = (of: string): boolean =>
        this.drafts.keys.some((other) => other !== key && this.drafts.values(other)?.[of] === before[of]);
      const outdated = Object.entries(TRANSLATED)
        .filter(([field, of]) => before[field] && (deleted || changed.includes(of)) && !isShared(of))
        .map(([, of]) => ({ of, word: before[of] ?? "", translation: "" }));
      const kind = after.kind ?? "";
      return { key, saved, kind, values: values && withoutTranslations(values), words: [...outdated, ...words] };
    });
  }

  /** The new content of each file that saving would write. */
  rewritten(): Map<string, Uint8Array> {
    return (this.readable && this.files?.rewritten(this.changes(), [...this.scenarios.values()])) || new Map();
  }

  /** The whole pack with its changes. */
  async analysis(exact = false): Promise<Analysis> {
    const { service } = this;
    const files = this.rewritten();
    const dropped = [...this.given.keys()].filter((path) => !files.has(path));
    if (dropped.length > 0) service.reload(dropped);
    for (const [path, content] of files) {
      if (!Buffer.from(content).equals(this.given.get(path) ?? new Uint8Array())) await service.edit(path, content);
    }
    this.given = files;
    const analysis = await (exact ? service.settle() : service.analysis);
    this.latest = analysis.pack ?? this.latest;
    return analysis;
  }

  /** The pack with its changes, for playing or printing. Throws if it has errors. */
  async validPack(): Promise<CheckedPack> {
    const { pack, diagnostics } = await this.analysis(true);
    if (!pack || diagnostics.some(isError)) throw new CommandError(REFUSALS.faulty);
    return pack;
  }

  /** Refuses to save a card that would load back differently, because of a YAML anchor or a shared patch. */
  private checkReadBack(pack: CheckedPack | undefined, key: string, values: Values | undefined): void {
    const name = this.values(key).name ?? "";
    if (values && (name === "" || this.namesake(key)))
      throw new CommandError(name === "" ? REFUSALS.nameless : REFUSALS.namesake(name));
    const card = pack && this.cardIn(pack, key);
    const typed = values && this.check(key).card;
    const plain = (of: CardDefinition | undefined, field: string): string =>
      itemsIn({ [field]: tidy((of && valuesOf(of)[field]) ?? "") }, field).join("\n");
    const isRight = values
      ? card && Object.keys(values).every((field) => plain(card, field) === plain(typed, field))
      : !card || this.namesake(key);
    if (!pack || !isRight) throw new CommandError(REFUSALS.misread(name));
  }

  /** Gives the paths that it wrote, and the key that each changed card now has. */
  async save(): Promise<{ files: string[]; moved: Values }> {
    const { folder } = this.settings;
    await this.refresh();
    if (!this.readable) throw new CommandError(REFUSALS.unreadable);
    if ([...this.drafts.byKey.keys()].some((key) => this.drafts.clashing(key).length > 0))
      throw new CommandError(REFUSALS.clash);
    const { pack } = await this.analysis(true);
    for (const { key, values } of this.changes()) this.checkReadBack(pack, key, values);
    const moved = this.changes().map(({ key }) => [key, (pack && this.cardIn(pack, key)?.id) ?? key]);
    const files = this.rewritten();
    for (const path of files.keys()) {
      const real = await realpath(path).catch(() => realpath(dirname(resolve(path))));
      if (!isInside(folder, real)) throw new CommandError(REFUSALS.outside(path));
    }
    // Checking takes a while, and a file may have been saved by another program meanwhile.
    if (await this.snapshot.isStale()) return this.save();
    await this.snapshot.rewrite(files);
    this.drafts.byKey.clear();
    this.scenarios.clear();
    await this.load();
    return { files: [...files.keys()], moved: Object.fromEntries(moved) };
  }
}
