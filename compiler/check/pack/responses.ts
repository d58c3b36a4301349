// Refuses "Prevent that damage" in response to an event that can deal none.

import { LANGUAGES } from "../../../grammar/languages.ts";
import { countedWords } from "../../../grammar/lexicon/verb-layout.ts";
import { nodesOf } from "../../../grammar/nodes.ts";
import type { NodeOf } from "../../../grammar/tree.ts";
import { numberSlot } from "../../../grammar/vocabulary.ts";
import type { Reporter } from "../../diagnostics/diagnostic.ts";
import { MISPLACEMENTS } from "../../diagnostics/misplacements/index.ts";
import type { Traits } from "../../load/definitions.ts";
import type { CheckedPack } from "../index.ts";
import { reportPhrase } from "../scope.ts";
import { orderedBy } from "./index.ts";

/** The verbs inside `awaited` that count what an amendment prevents; or nothing, if it is about `awaited` itself. */
export function verbsWithheld(
  pack: CheckedPack,
  awaited: string | undefined,
  node: NodeOf<"amend">,
): string[] | undefined {
  const { vocabulary } = pack;
  if (awaited === undefined || node.verb === undefined || numberSlot(vocabulary, awaited) >= 0) return undefined;
  const unitOf = (id: string): string | undefined => {
    const verb = vocabulary.verbs.get(id);
    return verb && countedWords(verb, LANGUAGES.en)?.[0];
  };
  const unit = unitOf(node.verb);
  return [...orderedBy(pack, awaited)].filter((verb) => unitOf(verb) === unit);
}

export function checkResponses(pack: CheckedPack, values: Traits["values"], reporter: Reporter): void {
  for (const given of values.values()) {
    const text = given.sort === "effect" ? pack.texts.get(given.written) : undefined;
    if (!text?.response) continue;
    const { written, response, block } = text;
    for (const node of nodesOf(block))
      if (node.type === "amend" && verbsWithheld(pack, response.verb, node)?.length === 0)
        reportPhrase(reporter, "misplaced-phrase", written, node, MISPLACEMENTS.notInEvent);
  }
}
