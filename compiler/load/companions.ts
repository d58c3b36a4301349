// Attaches companion keys to their text: "effect means" is its meaning, and "effect (fr)" its wording in another language.
import { type InEach, inEach, LANGUAGE_CODES, type LanguageCode } from "../../grammar/vocabulary.ts";
import type { Reporter } from "../diagnostics/diagnostic.ts";
import { type Companion, type Data, type Entry, folded, itemsOf, type Mapping, type Scalar } from "./data.ts";
import { foldedKeys, isKey, keyNamed } from "./keys.ts";
import { knownSpelling, type Schema } from "./schema.ts";
import { NOTATIONS } from "./value-words.ts";

export type Role = Companion["role"];

const MEANS = `(?:${foldedKeys("means", "mean").join("|")})`;

function languagePatterns(language: LanguageCode): RegExp[] {
  const names = `(?:${language}|(?:${Object.values(NOTATIONS[language].name).map(folded).join("|")})e?)`;
  return [new RegExp(`^(.+?)[ :([-]+(?:(?:in|en) )?${names} ?[)\\]]?$`), new RegExp(`^${names} (.+)$`)];
}

const PATTERNS: readonly (readonly [Role, RegExp])[] = [
  ["means", new RegExp(`^(.+?)[ ([-]+${MEANS} ?[)\\]]?$`)],
  ...LANGUAGE_CODES.flatMap((code) => languagePatterns(code).map((pattern) => [code, pattern] as const)),
];

/** The ways to take a key for another key's companion: "effect means", "Effet (en)", "French effect", "effect_fr". */
export function companionsNamed(key: string): { role: Role; of: string }[] {
  const typed = folded(key).replace(/ ?[:*]$/, "");
  if (!/[ :([-]/.test(typed)) return [];
  return PATTERNS.flatMap(
    ([role, pattern]) =>
      pattern
        .exec(typed)
        ?.slice(1, 2)
        .map((of) => ({ role, of })) ?? [],
  );
}

/** How a language writes the companion of a key. */
export function companionKey(key: string, role: Role): InEach<string> {
  return inEach((language) => (role === "means" ? `${key} ${keyNamed("means")[language]}` : `${key} (${role})`));
}

export function holdsProse(schema: Schema | undefined): boolean {
  return Boolean(schema?.prose ?? schema?.items?.prose);
}

const isBlank = (data: Data | undefined): boolean => data?.type === "scalar" && data.text.trim() === "";

/** A pack's id is known only once its manifest is validated, so a translation's origin gets it lazily. */
function inLanguage(text: Scalar, language: LanguageCode): Scalar {
  const { origin } = text;
  return {
    ...text,
    origin: {
      language,
      get pack(): string {
        return origin.pack;
      },
    },
  };
}

function attach(text: Scalar, role: Role, value: Scalar): Scalar {
  const { printed, translations = [], ...bare } = text;
  if (role === "means") return { ...value, printed: printed ?? bare, translations };
  const others = translations.filter(({ origin }) => origin.language !== role);
  return { ...text, translations: [...others, inLanguage(value, role)] };
}

/** A text, or a list of texts, with one more companion. A list's companion has an item for each of its own. */
export function withCompanion(data: Data, { role, key, value }: Companion, reporter: Reporter): Data {
  const [texts, given] = [data, value].map((each) => (each.type === "list" ? each.items : [each])) as [Data[], Data[]];
  const lost = given.find((each) => each.type === "scalar" && each.lost);
  const odd = given.find(({ type }) => type !== "scalar");
  if (lost?.type === "scalar")
    reporter.add(lost.lost === "date" ? "cell-date" : "cell-error", lost, { value: lost.text });
  else if (odd) reporter.add("companion-shape", odd, { key: key.text });
  else if (texts.length !== given.length)
    reporter.add("companion-count", key, { key: key.text, found: given.length, wanted: texts.length });
  else {
    const items = texts.map((text, index) => {
      const own = given[index] as Scalar;
      return text.type === "scalar" && !isBlank(own) ? attach(text, role, own) : text;
    });
    return data.type === "list" ? { ...data, items } : (items[0] ?? data);
  }
  // The meaning has its own error, so its free words get none.
  if (role === "means") reporter.doubt(data);
  return data;
}

/** A text without one of its companions. Without its meaning, its free words are the text. */
export function withoutCompanion(data: Data, role: Role): Data {
  if (data.type === "list") return { ...data, items: itemsOf(data).map((item) => withoutCompanion(item, role)) };
  if (data.type !== "scalar") return data;
  const { printed, translations = [] } = data;
  if (role === "means") return printed ? { ...printed, translations } : data;
  const left = translations.filter(({ origin }) => origin.language !== role);
  return left.length < translations.length ? { ...data, translations: left } : data;
}

/** The text key that a key is the companion of. A key that the schema knows is never one. */
export function companionIn(schema: Schema, key: string): { role: Role; of: string } | undefined {
  if (knownSpelling(schema, key) !== undefined) return undefined;
  return companionsNamed(key)
    .map(({ role, of }) => ({ role, of: knownSpelling(schema, of) ?? "" }))
    .find(({ of }) => holdsProse(schema.properties?.[of]));
}

/** Whether a key is `text`, or one of its companions. */
export function isText(name: string): boolean {
  return [folded(name), ...companionsNamed(name).map(({ of }) => of)].some((key) => foldedKeys("text").includes(key));
}

/** In `{ text: …, means: … }`, `text` is the free words of the definition's main key. */
function nameMainText({ entries }: Mapping, schema: Schema): void {
  const { main = [] } = schema;
  const hasText = entries.some(({ name }) => isText(name));
  const given = entries.find(({ name }) => main.includes(knownSpelling(schema, name) ?? ""));
  const key = (given && knownSpelling(schema, given.name)) ?? (main.length === 1 ? main[0] : undefined);
  if (key === undefined) return;
  for (const entry of entries) {
    const companion = companionsNamed(entry.name).find(({ of }) => isKey(of, "text"));
    const isMeaning = entry === given ? hasText && !isKey(entry.name, "text") : isKey(entry.name, "means");
    if (isMeaning) entry.name = companionKey(key, "means").en;
    else if (companion) entry.name = companionKey(key, companion.role).en;
    else if (isKey(entry.name, "text")) entry.name = key;
  }
}

/**
 * Takes each companion out of a mapping and puts it on its text. In a patch, one with no text beside it waits in an
 * entry of that text's name, for the text of the parent.
 */
export function foldCompanions(data: Mapping, schema: Schema, isPatch: boolean, reporter: Reporter): void {
  if (schema.main) nameMainText(data, schema);
  const found = new Map<string, Companion[]>();
  data.entries = data.entries.filter(({ key, name, value }) => {
    const { role, of } = companionIn(schema, name) ?? {};
    if (!role || !of) return true;
    const other = found.get(of)?.find((each) => each.role === role);
    if (other && !isBlank(value)) reporter.add("duplicate-key", key, { key: key.text, other: other.key });
    else if (!isBlank(value)) found.set(of, [...(found.get(of) ?? []), { role, key, value }]);
    return false;
  });
  for (const [name, companions] of found) {
    const isText = (entry: Entry): boolean => knownSpelling(schema, entry.name) === name;
    const text = data.entries.find((entry) => isText(entry) && !isBlank(entry.value));
    const [first] = companions as [Companion];
    const own = companions.find(({ role, key }) => role === key.origin.language);
    // Beside "effect (en)" in an English file, a plain sentence is the French one. Free words could be either.
    const other = LANGUAGE_CODES.find((code) => code !== own?.role);
    if (text && own && other && companions.length === 1)
      Object.assign(text, { value: withCompanion(own.value, { ...text, role: other }, reporter) });
    else if (text && own) reporter.add("duplicate-key", own.key, { key: own.key.text, other: text.key });
    const others = data.entries.filter((entry) => !isText(entry));
    if (!text && !own && isPatch) {
      data.entries = [...others, { key: first.key, name, value: first.key, companions }];
      continue;
    }
    // "effect (en)" and "effect (fr)" need no plain "effect" beside them.
    const base = text ?? own ?? companions.find(({ role }) => role !== "means");
    if (!base) {
      reporter.add("means-alone", first.key.file.sheet ? first.value : first.key, { key: first.key.text });
      data.entries = [...others, { key: first.key, name, value: first.value }];
      continue;
    }
    const entry = text ?? { key: base.key, name, value: translated(base as Companion) };
    if (!text) data.entries = [...others, entry];
    for (const companion of companions)
      if (companion !== base && companion !== own) entry.value = withCompanion(entry.value, companion, reporter);
  }
}

function translated({ role, value }: Companion): Data {
  const own = (data: Data): Data => (data.type === "scalar" && role !== "means" ? inLanguage(data, role) : data);
  return value.type === "list" ? { ...value, items: value.items.map(own) } : own(value);
}
