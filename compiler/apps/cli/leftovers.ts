// What a command that rewrites a pack leaves for its designer to finish.
import type { InEach } from "../../../grammar/vocabulary.ts";
import { quotedList } from "../../diagnostics/diagnostic.ts";
import type { Call } from "./call.ts";

export const REMINDERS_LEFT: InEach<string> = {
  en: "Translate these reminders, which are free text and were left as typed",
  fr: "Traduisez ces rappels, qui sont du texte libre et restent tels quels",
};

const SHOWN = 8;

export function tellOf(call: Call, items: readonly string[], lead: InEach<string>): void {
  const some = quotedList(items.slice(0, SHOWN), "and");
  const more = items.length > SHOWN ? ` (+${items.length - SHOWN})` : "";
  if (some) call.tell({ en: `${lead.en}: ${some.en}${more}.`, fr: `${lead.fr} : ${some.fr}${more}.` });
}
