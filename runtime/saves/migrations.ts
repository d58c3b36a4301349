// How a save of an earlier format becomes one of today's. docs/promises.md says when to add a step.

type Data = Readonly<Record<string, unknown>>;

/** Rewrites a save of one format as the next. It gets a copy whose checksum has been verified. */
export type Migration = (save: Data) => Data;

/** The first leads from format 1 to 2, and so on. A step that has been released never changes. */
export const MIGRATIONS: readonly Migration[] = [];

export const SAVE_FORMAT = MIGRATIONS.length + 1;

export function migrated(save: Data, format: number, migrations: readonly Migration[]): Data {
  return { ...migrations.slice(format - 1).reduce((data, step) => step(data), save), format: migrations.length + 1 };
}
