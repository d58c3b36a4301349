// Warns of reminder text, which is in parentheses and never run, where it seems to hold a rule.

import { LANGUAGES } from "../../../grammar/languages.ts";
import { otherWordingsOf } from "../../../grammar/other-wordings.ts";
import type { SentenceChoices } from "../../../grammar/parser/choices.ts";
import { lex } from "../../../grammar/words.ts";
import type { Reporter } from "../../diagnostics/diagnostic.ts";
import { placeIn } from "../../load/data.ts";
import type { CheckedText } from "../text.ts";

export function withReminders(text: CheckedText, { taken }: SentenceChoices, reporter: Reporter): CheckedText {
  const spans = [...taken].flatMap(({ option }) => option?.reminders ?? []);
  if (spans.length === 0) return text;
  const { written } = text;
  const language = LANGUAGES[written.origin.language];
  const { limiting } = otherWordingsOf(language);
  // The words for 1 are articles too.
  const weighty = lex(written.text, language).flatMap(({ key, typed, start }) => {
    const number = language.numberWords.get(key) ?? 0;
    const marks = number > 1 ? [String(number)] : limiting.includes(key) ? [key] : (key.match(/\d+/g) ?? []);
    const span = spans.find((each) => each.start <= start && start < each.end);
    return marks.map((mark) => ({ mark, typed, span }));
  });
  // A condition is its own, whatever other the text has.
  const isCondition = (mark: string): boolean => mark === limiting[0];
  for (const { mark, typed, span } of weighty)
    if (
      span &&
      written.text[span.start] === "(" &&
      (isCondition(mark) || !weighty.some((other) => !other.span && other.mark === mark))
    )
      reporter.add("rule-in-reminder", placeIn(written, span), { word: typed });
  return { ...text, reminders: spans };
}
