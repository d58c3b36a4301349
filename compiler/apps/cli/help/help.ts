// The shape of a translation of the command line's help.
/** By the name of an argument or an option. The key "" holds what the command does. */
type Descriptions = Readonly<Record<string, string>>;

/** Changes to commander's own English. */
export type Rewordings = readonly (readonly [english: RegExp, translated: string])[];

/** The command's help in a language other than English. */
export interface Help {
  /** What several commands share. A command's own line wins. */
  readonly shared: Descriptions;
  readonly commands: Readonly<Record<string, Descriptions>>;
  readonly headings: Rewordings;
  readonly usageErrors: Rewordings;
}
