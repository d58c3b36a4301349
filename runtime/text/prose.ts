// Sentences with slots, filled so that they read well. Every form and every rule comes with the pack.
import { inLanguage, type Join, type Named, type Noun, type Pack } from "../pack.ts";

/** What fills a slot. */
export interface Mention {
  readonly text: string;
  /** The name alone, as it follows a number. */
  readonly bare?: string;
  readonly noun?: Noun | undefined;
  /** The seat that it is, if it is one. */
  readonly seat?: number;
  /** It is the game, which is left unsaid as a holder: "the row", and not "the game's row". */
  readonly isGame?: boolean;
  /** Whose it is. */
  readonly holder?: Mention | undefined;
}

/** `{0}` or `{doer}`; `{1 of 0}`, which 0 holds; `{1 by 0}`, which 0 counts; `{0:is|are}`, which agrees with 0. */
const SLOT = /\{(\d+|doer)(?: (of|by) (\d+|doer)|:([^{}]*))?\}/g;

const SEVERAL: Noun = { form: 1 };

const expressions = new WeakMap<Join, readonly [RegExp, RegExp]>();

function expressionsOf(join: Join): readonly [ending: RegExp, beginning: RegExp] {
  const known = expressions.get(join) ?? [new RegExp(`(?<!\\p{L})${join[0]}$`, "u"), new RegExp(`^${join[1]}`, "u")];
  expressions.set(join, known);
  return known;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export class Prose {
  constructor(
    readonly pack: Pack,
    readonly language: string,
  ) {}

  phrase(key: keyof Pack["phrases"]): string {
    return inLanguage(this.pack.phrases[key], this.language);
  }

  /** `copy` is the number that is printed on it. */
  named({ name, nouns }: Named, article: "definite" | "indefinite" = "definite", copy?: number): Mention {
    const [noun, bare] = [nouns?.[this.language], inLanguage(name, this.language)];
    return { text: (noun?.[article] ?? noun?.definite ?? bare) + (copy ? ` ${copy}` : ""), bare, noun };
  }

  number(value: number): Mention {
    const isSingular = this.pack.grammar[this.language]?.singular.includes(value);
    return { text: String(value), noun: isSingular ? undefined : SEVERAL };
  }

  list(mentions: readonly Mention[]): Mention {
    const [first = { text: "" }, second] = mentions;
    if (!second) return first;
    const texts = mentions.map((mention) => this.whole(mention));
    const last = { text: texts.pop() as string };
    return { text: this.fill(this.phrase("and"), [{ text: texts.join(", ") }, last]), noun: SEVERAL };
  }

  /** A mention with its holder, who may be the sentence's subject. */
  whole({ text, noun, holder }: Mention, subject?: Mention): string {
    if (!holder || holder.isGame || !noun?.held) return text;
    const isOwn = holder.seat !== undefined && holder.seat === subject?.seat;
    return (isOwn && noun.own) || this.fill(noun.held, [holder]);
  }

  private joined(before: string, text: string, joins: readonly Join[]): string {
    for (const join of joins) {
      const [ending, beginning] = expressionsOf(join);
      if (ending.test(before) && beginning.test(text))
        return before.replace(ending, () => join[2]) + text.replace(beginning, "");
    }
    return before + text;
  }

  /** An adjective agrees with the slot before it. With no doer, the game is the doer. */
  fill(template: string, mentions: readonly Mention[], doer?: Mention): string {
    const at = (slot: string): Mention | undefined => (slot === "doer" ? doer : mentions[Number(slot)]);
    const joins = this.pack.grammar[this.language]?.joins ?? [];
    let [text, done, form] = ["", 0, 0];
    let subject: Mention | undefined;
    for (const { 0: written, 1: slot = "", 2: link, 3: other = "", 4: forms, index } of template.matchAll(SLOT)) {
      text += template.slice(done, index);
      done = index + written.length;
      const mention = at(slot) ?? { text: slot === "doer" ? this.phrase("game") : "" };
      const { noun, bare = mention.text } = mention;
      if (forms !== undefined) {
        const all = forms.split("|");
        text += all[(noun?.form ?? 0) % all.length];
        continue;
      }
      const counted = link === "by" ? (at(other)?.noun === SEVERAL && noun?.plural) || bare : undefined;
      const held = link === "of" ? { ...mention, holder: at(other) } : mention;
      const words = noun?.adjective?.[form] ?? counted ?? this.whole(held, subject);
      const placed = this.joined(text, "", noun?.prepositions ?? []);
      text = noun?.aspirated && words.startsWith(bare) ? placed + words : this.joined(placed, words, joins);
      form = noun?.form ?? 0;
      if (index === 0 && !link) subject = mention;
    }
    return text + template.slice(done);
  }
}
