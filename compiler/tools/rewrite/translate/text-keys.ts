// Translates a YAML mapping's sentences, keeping own words: "effect" and "effect (fr)" become "effet (en)" and "effet".
import { cached } from "../../../../grammar/memo.ts";
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import { companionKey, companionsNamed, type Role } from "../../../load/companions.ts";
import type { Data, Entry, Mapping, Scalar } from "../../../load/data.ts";
import { isKey, keyNamed } from "../../../load/keys.ts";
import type { FileEditor } from "./file-editor.ts";
import type { Sentences } from "./sentences.ts";

/** The keys of one text in a mapping, by role: "effect", "effect means", "effect (fr)". */
interface Group {
  /** Its plain key in the new language. */
  readonly key: string;
  readonly members: Map<Role, Entry>;
}

const scalarsIn = (data: Data): Scalar[] =>
  (data.type === "list" ? data.items : [data]).filter((item) => item.type === "scalar");

export class OwnWordsTranslator {
  constructor(
    private readonly to: LanguageCode,
    private readonly sentences: Sentences,
    private readonly editor: FileEditor,
  ) {}

  private groupsIn({ entries, origin }: Mapping, keyOf: (name: string) => string | undefined): Group[] {
    const groups = new Map<string, Group>();
    for (const entry of entries) {
      const named = [{ role: origin.language, of: entry.name }, ...companionsNamed(entry.name)];
      const found = named.map(({ role, of }) => ({ role, key: keyOf(of) })).find(({ key }) => key !== undefined);
      if (found?.key === undefined) continue;
      const { key } = found;
      const group = cached(groups, key, () => ({ key, members: new Map() }));
      // In an English file that has both "effect" and "effect (en)", the plain key holds the other language.
      const isPlain = keyOf(entry.name) !== undefined;
      const taken = group.members.get(found.role);
      if (taken) group.members.set(this.to, isPlain ? entry : taken);
      if (!taken || !isPlain) group.members.set(found.role, entry);
    }
    return [...groups.values()];
  }

  private name(entry: Entry, key: string, role: Role): void {
    this.editor.setKey(entry, role === this.to ? key : companionKey(key, role)[this.to]);
  }

  private translate(data: Data): void {
    for (const text of scalarsIn(data)) this.editor.set(text, this.sentences.translated(text));
  }

  private group({ key, members }: Group, holder: Mapping): void {
    const { editor, sentences, to } = this;
    const hasOwn = members.has("means") || members.has(to);
    for (const [role, entry] of members) {
      const { value } = entry;
      const isKept = scalarsIn(value).some((text) => sentences.isOwn(text));
      const inner = (value.type === "list" ? value.items : [value]).filter((item) => item.type === "mapping");
      if (role === "means" || role === to) {
        this.name(entry, key, role);
        if (role === "means") this.translate(value);
        for (const item of inner) this.text(item);
      } else if (hasOwn) {
        const isNeedless = !members.has("means") && scalarsIn(value).every((text) => sentences.isStandard(text));
        // With one key left, `{ text: … }` would be taken for a sentence with a colon.
        if (!isNeedless || key === keyNamed("text")[to] || !editor.remove(entry)) this.name(entry, key, role);
      } else if (isKept && inner.length === 0) {
        const texts = scalarsIn(value).map((text) => sentences.translated(text) ?? text.text.trim());
        const name = companionKey(key, role)[to];
        editor.addBefore(holder, entry, [key, value.type === "list" ? texts : (texts[0] ?? "")], name);
      } else {
        editor.setKey(entry, key);
        for (const item of value.type === "list" ? value.items : [value]) this.text(item);
      }
    }
  }

  /** One text with no key of its own: a sentence, or `{ text: …, means: … }`. */
  text(data: Data): void {
    const { to, sentences, editor } = this;
    const key = keyNamed("text")[to];
    if (data.type === "mapping") this.mapping(data, () => undefined, true);
    if (data.type !== "scalar" || data.text.trim() === "") return;
    const [translated, own] = [sentences.translated(data), companionKey(key, data.origin.language)[to]];
    if (translated === undefined || !sentences.isOwn(data)) editor.set(data, translated);
    else editor.setFields(data, { [key]: translated, [own]: data.text.trim() });
  }

  /**
   * Rewrites the texts of a mapping, and gives its other entries. `keyOf` gives the new name of a key that holds a text.
   * With `hasMain`, it may give `text` and `means`.
   */
  mapping(data: Mapping, keyOf: (name: string) => string | undefined, hasMain = false): Entry[] {
    const { to, editor } = this;
    const isText = (name: string): boolean => hasMain && isKey(name, "text", "rule");
    const groups = this.groupsIn(data, (name) => (isText(name) ? keyNamed("text")[to] : keyOf(name)));
    const free = groups.find(({ key }) => hasMain && key === keyNamed("text")[to]);
    const done = new Set(groups.flatMap(({ members }) => [...members.values()]));
    const meaning = free && data.entries.find(({ name }) => isKey(name, "means", "does", "if", "is (worth)"));
    for (const group of groups) {
      if (meaning && group === free) for (const [role, entry] of group.members) this.name(entry, group.key, role);
      else if (!meaning || ![...group.members.values()].includes(meaning)) this.group(group, data);
    }
    if (meaning) {
      editor.setKey(meaning, keyOf(meaning.name) ?? keyNamed("means")[to]);
      this.translate(meaning.value);
    }
    return data.entries.filter((entry) => !done.has(entry) && entry !== meaning);
  }
}
