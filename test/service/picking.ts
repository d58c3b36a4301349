// Writes a text by picking alone. Only line breaks and numbers are typed.
import { type NextWord, nextWords, type Surroundings } from "../../compiler/service/completion/index.ts";
import type { Language } from "../../grammar/language.ts";
import { memoizeByText } from "../../grammar/memo.ts";
import { lex } from "../../grammar/words.ts";

export const picked = (text: string, word: NextWord) => `${text.slice(0, word.from)}${word.text} `;

/** An elision hides the gender of an article until its noun is picked. */
const keyOf = ({ key }) => ({ la: "le", son: "sa" })[key] ?? key;

const keysIn = memoizeByText(100_000, (label, language: Language) => {
  const isGlued = /^['-]\p{L}/u.test(label);
  return lex(isGlued ? `x${label}` : label, language)
    .map(keyOf)
    .slice(Number(isGlued));
});

/** Gives the picks, and where it got stuck if a word was not offered. */
export async function writeByPicking(around: Surroundings, wanted: string, ranked = false) {
  const { language } = around.words.lexicons[around.language];
  const lexemes = lex(wanted, language);
  const keys = lexemes.map(keyOf);
  const picks: (NextWord & { after: string })[] = [];
  let text = "";
  for (let at = 0; at < lexemes.length; at = lex(text, language).length) {
    const { key, start, typed } = lexemes[at];
    const margin = /\n\s*(•\s*)?$/.exec(wanted.slice(0, key === "•" ? lexemes[at + 1].start : start))?.[0];
    if (margin && start !== lexemes[at - 1]?.start && !text.endsWith(margin)) text = text.trimEnd() + margin;
    if (key === "•") continue;
    const begins = (label: string) => {
      const own = keysIn(label, language);
      return own.length > 0 && own.every((each, index) => each === keys[at + index]);
    };
    const count = (word: NextWord) => lex(picked(text, word), language).length;
    const fits = (word: NextWord) =>
      count(word) > at && lex(picked(text, word), language).every((each, index) => keyOf(each) === keys[index]);
    const isExact = ({ label }: NextWord) => Number(label.toLowerCase().startsWith(key));
    const letters = /^\d+$/.test(typed) ? typed : "";
    const { words } = await nextWords(around, text + letters, { wanted: begins, ranked });
    const [word] = words.filter(fits).toSorted((a, b) => isExact(b) - isExact(a) || count(b) - count(a));
    if (!word) return { picks, stuck: `${text}[${typed}]` };
    picks.push({ ...word, after: text });
    text = picked(text, word);
  }
  return { picks, stuck: undefined };
}
