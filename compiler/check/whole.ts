// What can be checked only once every text has been: terms that define each other, and who bears a keyword.

import { nodesOf } from "../../grammar/nodes.ts";
import type { Node, Rule, Step } from "../../grammar/tree.ts";
import { inEach, isSubkind, overlaps } from "../../grammar/vocabulary.ts";
import type { Reporter } from "../diagnostics/diagnostic.ts";
import { placeIn, wordOf } from "../load/data.ts";
import type { CardDefinition, Prose, TermDefinition } from "../load/definitions.ts";
import type { CheckedPack } from "./index.ts";
import { oneOfKind } from "./parse.ts";

function nodesIn(pack: CheckedPack, text: Prose | undefined): Node[] {
  const block = text && pack.texts.get(text.written)?.block;
  return block ? nodesOf(block as Node) : [];
}

export function checkTermCycles(pack: CheckedPack, reporter: Reporter): void {
  const { terms, properties } = pack.definitions;
  const derivedBy = (id: string | undefined): TermDefinition | undefined =>
    [properties.get(id ?? "")?.derived].find((term) => typeof term === "object");
  const usedBy = (term: TermDefinition): TermDefinition[] =>
    nodesIn(pack, term.meaning).flatMap(
      (node) =>
        ("term" in node ? terms.get(node.term) : "property" in node ? derivedBy(node.property) : undefined) ?? [],
    );
  const reported = new Set<TermDefinition>();
  for (const term of [...terms.values(), ...[...properties.keys()].flatMap((id) => derivedBy(id) ?? [])]) {
    const reached = new Set(usedBy(term));
    for (const other of reached) for (const next of usedBy(other)) reached.add(next);
    if (!reached.has(term) || reported.has(term)) continue;
    for (const other of reached) reported.add(other);
    reporter.add("circular-term", term.wording.written, { name: wordOf(term.wording.written) });
  }
}

export function checkBearers(
  pack: CheckedPack,
  bearers: Iterable<Pick<CardDefinition, "kind" | "rules">>,
  exact: boolean,
  reporter: Reporter,
): void {
  const { vocabulary, definitions } = pack;
  for (const { kind, rules } of bearers) {
    for (const { written } of rules) {
      for (const use of (pack.texts.get(written)?.block.lines.flat() ?? []) as (Rule | Step)[]) {
        if (use.type !== "keyword") continue;
        const needs = nodesIn(pack, definitions.keywords.get(use.keyword)?.means).flatMap((node) =>
          node.type === "this" && !node.period ? node.kind : [],
        );
        const wanted = needs.find((need) => !(exact ? isSubkind : overlaps)(vocabulary, kind, need));
        const keyword = written.text.slice(use.span?.start, use.span?.end);
        if (wanted !== undefined)
          reporter.add("keyword-bearer", placeIn(written, use.span), {
            keyword,
            wanted: inEach((code) => vocabulary.kinds.get(wanted)?.noun[code].singular ?? wanted),
            found: oneOfKind(kind, pack),
          });
      }
    }
  }
}
