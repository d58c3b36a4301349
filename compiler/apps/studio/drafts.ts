// The studio's unsaved changes to cards. Each remembers the values it started from, to detect conflicts with the disk.
import type { CardDefinition, Definitions } from "../../load/definitions.ts";
import type { Values } from "./protocol.ts";
import { formValuesOf } from "./translations.ts";

export interface Draft {
  /** The card's values when its first change was made. A new card has none. */
  base: Values | undefined;
  /** An empty value clears its field. */
  changes: Values;
  deleted: boolean;
}

/** A text as it is saved. */
export const tidy = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/[^\S\n]+$/gm, "")
    .trim();

const withoutEmpty = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, text]) => text.trim() !== ""));

export class Drafts {
  readonly byKey = new Map<string, Draft>();
  private definitions: Definitions | undefined;
  private count = 0;

  private get cards(): ReadonlyMap<string, CardDefinition> {
    return this.definitions?.cards ?? new Map();
  }

  private valuesOf(card: CardDefinition): Values {
    return formValuesOf(this.definitions as Definitions, card);
  }

  saved(key: string): CardDefinition | undefined {
    return this.byKey.has(key) && !this.byKey.get(key)?.base ? undefined : this.cards.get(key);
  }

  savedValues(key: string): Values | undefined {
    const card = this.saved(key);
    return card && this.valuesOf(card);
  }

  /** The saved cards, then the new ones. */
  get keys(): string[] {
    return [...new Set([...this.cards.keys(), ...this.byKey.keys()])];
  }

  values(key: string): Values | undefined {
    const [card, draft] = [this.saved(key), this.byKey.get(key)];
    return card || draft
      ? withoutEmpty({ ...(card ? this.valuesOf(card) : draft?.base), ...draft?.changes })
      : undefined;
  }

  create(values: Values): string {
    const key = `new:${++this.count}`;
    this.byKey.set(key, { base: undefined, changes: values, deleted: false });
    return key;
  }

  update(key: string, change: (draft: Draft) => void): void {
    const card = this.saved(key);
    const draft = this.byKey.get(key) ?? { base: card && this.valuesOf(card), changes: {}, deleted: false };
    change(draft);
    this.byKey.set(key, draft);
    this.prune(key, draft);
  }

  /** Drops the changes that the saved card already has. */
  private prune(key: string, draft: Draft): void {
    const card = this.saved(key);
    if (!card || !draft.base) return;
    const now = this.valuesOf(card);
    draft.changes = Object.fromEntries(
      Object.entries(draft.changes).filter(([field, text]) => tidy(text) !== tidy(now[field] ?? "")),
    );
    // A field that is not being changed follows the disk.
    const changed = Object.keys(draft.changes).map((field) => [field, draft.base?.[field] ?? ""]);
    if (!draft.deleted) draft.base = { ...now, ...Object.fromEntries(changed) };
    if (!draft.deleted && changed.length === 0) this.byKey.delete(key);
  }

  /** Updates the drafts after the pack is read again from the disk. */
  rebase(definitions: Definitions): void {
    this.definitions = definitions;
    for (const [key, draft] of this.byKey) {
      if (draft.base && draft.deleted && !this.cards.has(key)) this.byKey.delete(key);
      else this.prune(key, draft);
    }
  }

  /** The fields that were changed both here and on the disk: all its changes, if the card was deleted there. */
  clashing(key: string): string[] {
    const { base, changes = {}, deleted } = this.byKey.get(key) ?? {};
    const card = this.saved(key);
    if (!base || !card) return base ? Object.keys(changes) : [];
    const now = this.valuesOf(card);
    return Object.keys(deleted ? { ...base, ...now } : changes).filter(
      (field) => (now[field] ?? "") !== (base[field] ?? ""),
    );
  }

  resolve(key: string, keep: "mine" | "theirs"): void {
    const [draft, card, fields] = [this.byKey.get(key), this.saved(key), this.clashing(key)];
    if (!draft?.base) return;
    if (!card && keep === "mine") this.create(withoutEmpty({ ...draft.base, ...draft.changes }));
    if (!card) return void this.byKey.delete(key);
    draft.base = this.valuesOf(card);
    if (keep === "theirs") {
      draft.changes = Object.fromEntries(Object.entries(draft.changes).filter(([field]) => !fields.includes(field)));
      draft.deleted = false;
    }
    this.prune(key, draft);
  }
}
