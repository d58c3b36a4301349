// A French verb with all that clings to it: negation, auxiliary, and reflexive or object pronouns.
import type { Clitic, Features, Mood, Piece, VerbGroup, VerbReading, VerbUse } from "../language.ts";
import { takesEtre } from "./conjugation.ts";

const PARTICIPLES = ["participle0", "participle1", "participle2", "participle3"];

const PRESENT = ["il", "vous", "ils"];
const SUBJUNCTIVE = ["subjunctive", "subjunctiveVous", "subjunctiveIls"];

const FAMILIAR = new Map([
  ["vous", "tu"],
  ["subjunctiveVous", "subjunctiveTu"],
  ["imperative", "imperativeTu"],
]);

const CLITICS = new Map<string, Clitic>([
  ["vous", { things: { type: "you" }, direct: true, indirect: true }],
  ["le", { things: { type: "pronoun", plural: false, masculine: true }, direct: true, indirect: false }],
  ["l'", { things: { type: "pronoun", plural: false }, direct: true, indirect: false }],
  ["la", { things: { type: "pronoun", plural: false, feminine: true }, direct: true, indirect: false }],
  ["les", { things: { type: "pronoun", plural: true }, direct: true, indirect: false }],
  ["lui", { things: { type: "pronoun", plural: false }, direct: false, indirect: true }],
  ["leur", { things: { type: "pronoun", plural: true }, direct: false, indirect: true }],
]);

function pronounsAt(words: VerbReading, position: number, prefix: string): string[] {
  const found: string[] = [];
  while (found.length < 2) {
    const pronoun = ["se", ...CLITICS.keys()].find((word) => words.is(position + found.length, prefix + word));
    if (!pronoun) break;
    found.push(words.isElided(position + found.length) && pronoun === "le" ? "l'" : pronoun);
  }
  return found;
}

function groupsOf(
  lemmas: readonly string[],
  pronouns: readonly string[],
  length: number,
  negated: boolean,
  forYou: boolean,
): VerbGroup[] {
  return [...new Set(lemmas)].flatMap((lemma) => {
    const reflexive = lemma.startsWith("se ")
      ? pronouns.findIndex((word) => word === "se" || (forYou && word === "vous"))
      : undefined;
    const objects = pronouns.filter((_, index) => index !== reflexive);
    if (reflexive === -1 || objects.includes("se")) return [];
    return [{ length, lemma, negated, clitics: objects.flatMap((word) => CLITICS.get(word) ?? []) }];
  });
}

/** Whether two words stand together somewhere before a position. */
function follows(words: VerbReading, position: number, first: string, second: string): boolean {
  for (let at = 0; at < position; at++) if (words.is(at, first) && words.is(at + 1, second)) return true;
  return false;
}

export function readVerb(words: VerbReading, position: number, mood: Mood): VerbGroup[] {
  const lemmas = (at: number, forms: readonly string[]): string[] =>
    [...forms, ...(words.informal ? forms.flatMap((form) => FAMILIAR.get(form) ?? []) : [])].flatMap((form) =>
      words.lemmas(at, form),
    );
  if (mood === "passive") return groupsOf(lemmas(position, PARTICIPLES), [], 1, false, false);
  if (mood === "imperative") {
    const after = pronounsAt(words, position + 1, "-");
    const partitive = Number(words.loose && words.is(position + 1 + after.length, "-en"));
    return [
      ...groupsOf(lemmas(position, ["imperative"]), after, 1 + after.length + partitive, false, true),
      ...(words.terse ? readVerb(words, position, "present") : []),
      ...readVerb(words, position, "infinitive"),
    ];
  }
  const hasNe = mood !== "infinitive" && words.is(position, "ne");
  const before = pronounsAt(words, position + Number(hasNe), "");
  const pronouns = position + Number(hasNe) + before.length;
  const head = pronouns + Number(words.loose && words.is(pronouns, "en"));
  // Speech leaves out « ne ».
  const negated = (hasNe || (words.informal && mood !== "infinitive")) && words.is(head + 1, "pas");
  const saysNone = (): boolean => Array.from({ length: words.length }).some((_, at) => words.is(at, "aucun", "aucune"));
  // After « à moins que », « ne » denies nothing.
  const isIdle = (): boolean => words.loose && follows(words, position, "moins", "que");
  if (hasNe && !negated && !words.unfinished && !saysNone() && !isIdle()) return [];
  const end = head + 1 + Number(negated);
  if (mood === "infinitive") return groupsOf(lemmas(head, ["infinitive"]), before, end - position, false, true);
  if (mood === "gerund") return groupsOf(lemmas(head, ["gerund"]), before, end - position, negated, true);
  const forYou = lemmas(head, words.informal ? ["vous", "subjunctiveVous"] : ["vous"]).length > 0;
  // Each of a plural subject's things does the verb already.
  const each = Number(words.loose && words.is(end, "chacun", "chacune") && !words.is(end + 1, "de"));
  if (mood === "present")
    return groupsOf(
      lemmas(head, words.loose || follows(words, position, "ce", "que") ? [...PRESENT, ...SUBJUNCTIVE] : PRESENT),
      before,
      end + each - position,
      negated,
      forYou,
    );
  const auxiliaries = lemmas(head, PRESENT);
  const done = lemmas(end, PARTICIPLES).filter((lemma) => auxiliaries.includes(takesEtre(lemma) ? "être" : "avoir"));
  return groupsOf(done, before, end + 1 - position, negated, forYou);
}

function directPronoun({ you, plural, feminine }: Features): string {
  return you ? "vous" : plural ? "les" : feminine ? "la" : "le";
}

function indirectPronoun({ you, plural }: Features): string {
  return you ? "vous" : plural ? "leur" : "lui";
}

export function printVerb(use: VerbUse): Piece[] {
  const { lemma, forms, mood, subject, negated, direct, indirect } = use;
  const word = (text: string): Piece => ({ text });
  const form = (name: string): Piece => word(forms.get(name) ?? lemma);
  const participle = (agreed: Features = {}): Piece =>
    form(`participle${(agreed.feminine ? 2 : 0) + (agreed.plural ? 1 : 0)}`);
  if (mood === "passive") return [participle(subject)];
  const reflexive = lemma.startsWith("se ") ? [subject.you || mood === "imperative" ? "vous" : "se"] : [];
  const objects = [...(direct ? [directPronoun(direct)] : []), ...(indirect ? [indirectPronoun(indirect)] : [])];
  if (mood === "imperative")
    return [
      form("imperative"),
      ...[...objects, ...reflexive].map((text): Piece => ({ text: `-${text}`, glue: "left" })),
    ];
  const pronouns = [...reflexive, ...(indirect?.you ? objects.reverse() : objects)].map(
    (text): Piece => ({ text, apart: true }),
  );
  if (mood === "infinitive") return [...pronouns, form("infinitive")];
  const person = subject.you ? 1 : subject.plural ? 2 : 0;
  const ne = negated || use.denied ? [word("ne")] : [];
  const pas = negated ? [word("pas")] : [];
  if (mood === "present")
    return [...ne, ...pronouns, form((use.subjunctive ? SUBJUNCTIVE : PRESENT)[person] as string), ...pas];
  const etre = takesEtre(lemma);
  const auxiliary = word((etre ? ["est", "êtes", "sont"] : ["a", "avez", "ont"])[person] as string);
  return [...ne, ...pronouns, auxiliary, ...pas, participle(etre ? subject : (direct ?? use.antecedent))];
}
