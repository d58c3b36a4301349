// A random text that checks, printed from a grown tree.
import { printText } from "../../grammar/printer/text.ts";
import { readPassage } from "../support/texts.ts";
import { treeGrower } from "./trees.ts";

const LANGUAGES = ["en", "fr"] as const;
const OPENING = {
  en: "Look at the top 2 cards of your deck. Choose a creature. ",
  fr: "Regardez les 2 cartes du dessus de votre deck. Choisissez une créature. ",
};

/** A grown tree may be one that no words can say, or that means nothing. Those have no text. */
export function grownText(pack, setting, below) {
  const [sort, language] = [below(3) === 0 ? "rules" : "effect", LANGUAGES[below(2)]] as const;
  const node = treeGrower(pack.lexicons.en, below)(sort === "rules" ? "rule" : "sentence", 2 + below(3));
  let text = "";
  try {
    text = printText({ type: "block", lines: [[node]] }, sort, pack.lexicons[language]);
  } catch {
    return undefined;
  }
  if (sort === "effect" && below(3) === 0) text = OPENING[language] + text;
  const { checked, error } = readPassage(pack, setting, [{ sort, text }], language);
  return error ? undefined : { sort, language, text, checked };
}
