// The words of questions, made from the instructions that ask them.
import { capitalised, plainText, printPhrase, type Run } from "../../grammar/printer/text.ts";
import type { Node } from "../../grammar/tree.ts";
import { inEach } from "../../grammar/vocabulary.ts";
import type { Frame } from "./frame.ts";

/** The words of a node, as a prompt or a label. `detail` tells apart several choices of one sentence. */
export function says(frame: Frame, node: Node | readonly Node[] | undefined, detail?: Node): string {
  const { lexicons } = frame.origin.words;
  const words = inEach((language) => {
    const phrase = (of: Node | undefined, ...categories: string[]): string =>
      plainText(
        categories.reduce<Run[] | undefined>(
          (runs, category) => runs ?? (of && printPhrase(of, category, lexicons[language])),
          undefined,
        ) ?? [],
      );
    const whole = [node]
      .flat()
      .map((each) => capitalised(phrase(each, "sentence", "test")).replace(/\s*:$/, ""))
      .join(". ");
    return detail ? `${whole} (${phrase(detail, "things")})` : whole;
  });
  return frame.module.says(words);
}
