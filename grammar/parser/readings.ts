// From a form and what filled its slots, to a node; and which of several readings are worth keeping.
import type { Clitic } from "../language.ts";
import type { Form } from "../lexicon/forms.ts";
import { subjectSlot } from "../lexicon/wordings.ts";
import { type Action, isThings, type Node, type Qualifier, type Span } from "../tree.ts";
import { filledBySubject, kindOf, kindOfDescription } from "../typing.ts";
import type { Vocabulary } from "../vocabulary.ts";

/** One way to read the words from some position up to `end`. */
export interface Reading<Value = Node | string | number> {
  readonly value: Value;
  readonly end: number;
  /** Its verb is negated, which is for the phrase around it to record. */
  readonly negated?: boolean;
  readonly bracketed?: boolean;
  /** The numbers that its noun may have. */
  readonly singular?: boolean;
  readonly plural?: boolean;
}

export interface Gathered {
  readonly filled: readonly Reading[];
  readonly negated: boolean;
  readonly clitics: readonly Clitic[];
}

const HAS_ARGS: ReadonlySet<string> = new Set(["action", "term", "formula", "keyword"]);

// These speak of one thing, so "a creature adjacent to Wolf and a player" is two targets.
const ONE_THING: ReadonlySet<string> = new Set(["owner", "to", "from", "place"]);

function cliticFields({ direct, dative }: Form, clitics: readonly Clitic[]): [string, Node][] | undefined {
  if (clitics.length !== Number(direct !== undefined) + Number(dative !== undefined)) return undefined;
  const object =
    direct === undefined ? undefined : (clitics.find((each) => !each.indirect) ?? clitics.find((each) => each.direct));
  const receiver = dative === undefined ? undefined : clitics.find((each) => each !== object && each.indirect);
  const fields: [string, Node][] = [];
  if (direct !== undefined && object) fields.push([direct, object.things]);
  if (dative !== undefined && receiver) fields.push([dative, receiver.things]);
  return fields.length === clitics.length ? fields : undefined;
}

/** What no table can say of how phrases combine. */
function combines(type: string, field: string, { value, bracketed }: Reading, joiner: unknown): boolean {
  if (typeof value !== "object" || bracketed) return true;
  if (value.type === "pair")
    return (
      !ONE_THING.has(field) &&
      type !== "controlled" &&
      (type !== "pair" || (field === "second" && value.joiner === joiner))
    );
  if (type === "divided") return value.type === "action";
  // "Whenever …, gain X mana, where X is …" says what X is for the effect, and not for the rule.
  return !(
    type === "where" &&
    field === "body" &&
    "body" in value &&
    ["trigger", "state", "replacement", "if", "for", "delayed"].includes(value.type) &&
    !("wording" in value && value.type === "if")
  );
}

/** Whether an action can take a field that a row adds after it. */
function takes(field: string, action: Action, category: string, vocabulary: Vocabulary): boolean {
  if (action.source) return false;
  const verb = vocabulary.verbs.get(action.verb);
  const subject = subjectSlot(verb?.wordings[action.wording]);
  // After an object, "from" would be ambiguous: "détruisez la créature de Bob".
  if (field === "anyOrder") return true;
  return (
    category === "pattern" || (verb?.slots.every(({ sort }, index) => sort === "number" || index === subject) ?? false)
  );
}

export function build(
  form: Form,
  category: string,
  gathered: Gathered,
  span: Span,
  end: number,
  vocabulary: Vocabulary,
): Reading | undefined {
  const { filled, negated, clitics } = gathered;
  const verb = form.parts.find((part) => part.part === "verb");
  const passesNegation = category === "pattern";
  if (verb && !passesNegation && verb.negation !== "optional" && negated !== (verb.negation === "always"))
    return undefined;
  const pronouns = cliticFields(form, clitics);
  const [first] = filled;
  if (!pronouns) return undefined;
  if (!form.row.node) return first && { ...first, end };
  const node: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(form.row.node))
    node[field] = typeof value === "object" ? { ...value } : value;
  const { type } = form.row.node;
  const args: unknown[] = [];
  let isNegated = negated && verb?.negation !== "always";
  const set = (field: string, value: unknown): void => {
    if (field < ":") args[Number(field)] = value;
    else node[field] = value;
  };
  let index = 0;
  for (const part of form.parts) {
    const reading = part.part === "slot" ? filled[index++] : undefined;
    if (part.part !== "slot" || !reading) continue;
    if (!combines(type, part.field, reading, node.joiner)) return undefined;
    isNegated ||= reading.negated === true;
    if (part.field !== "it") set(part.field, reading.value);
    else if (takes("anyOrder" in node ? "anyOrder" : "source", reading.value as Action, category, vocabulary))
      Object.assign(node, reading.value);
    else return undefined;
  }
  for (const [field, things] of pronouns) set(field, { ...things, span });
  if (HAS_ARGS.has(type)) node.args ??= Array.from(args);
  if (isNegated && !passesNegation) node.negated = true;
  node.span = span;
  return { value: node as Node, end, negated: isNegated && passesNegation };
}

/** All that a phrase around a reading can tell of it. Two readings with the same words and signature are as good. */
function signatureOf({ value, negated }: Reading, vocabulary: Vocabulary): string {
  if (typeof value !== "object") return String(value);
  if (value.type === "description") return kindOfDescription(value, vocabulary);
  if (value.type === "action") return String(negated);
  if (isThings(value))
    return `${value.type} ${kindOf(value, vocabulary)} ${value.type === "selection" ? value.quantity : ""}`;
  const inner = value.type === "is" ? value.qualifier : value;
  return `${value.type} ${inner.type} ${"property" in inner ? inner.property : ""} ${"term" in inner ? inner.term : ""}`;
}

/** Adds a reading unless an earlier one is as good. Tells whether it did. */
export function keep(readings: Reading[], reading: Reading, vocabulary: Vocabulary): boolean {
  let signature: string | undefined;
  for (const [index, other] of readings.entries()) {
    if (other.end !== reading.end) continue;
    signature ??= signatureOf(reading, vocabulary);
    if (signatureOf(other, vocabulary) !== signature) continue;
    const [kept, rival] = [other.value as Node, reading.value as Node];
    // A slot that may be left out still takes its phrase before a qualifier does.
    if (
      kept.type === "action" &&
      rival.type === "action" &&
      kept.verb === rival.verb &&
      slotsFilled(rival, vocabulary) > slotsFilled(kept, vocabulary) &&
      !rival.source
    )
      readings[index] = reading;
    else if (kept.type === "action" && rival.type === "action" && areRivals(kept, rival)) {
      readings[index] = {
        ...other,
        value: { ...kept, rivals: [...(kept.rivals ?? []), { verb: rival.verb, wording: rival.wording }] },
      };
    }
    return false;
  }
  readings.push(reading);
  return true;
}

function slotsFilled(action: Action, vocabulary: Vocabulary): number {
  return action.args.filter(Boolean).length + Number(filledBySubject(action, vocabulary) !== undefined);
}

function areRivals(one: Action, other: Action): boolean {
  const spans = ({ args, source }: Action): string => JSON.stringify([args.map((arg) => arg?.span), source?.span]);
  return (
    one.verb !== other.verb &&
    one.passive === other.passive &&
    spans(one) === spans(other) &&
    !one.rivals?.some(({ verb }) => verb === other.verb)
  );
}

/** Adjectives stand before the noun in one language and after it in another, so the tree keeps them in one order. */
export function inCanonicalOrder(qualifiers: readonly Qualifier[], vocabulary: Vocabulary): Qualifier[] {
  const rank = (qualifier: Qualifier): number => {
    if (qualifier.type === "other") return 0;
    if (qualifier.type === "flag") return 1;
    if (qualifier.type === "term" && qualifier.args.length === 0)
      return 2 + [...vocabulary.terms.keys()].indexOf(qualifier.term) / vocabulary.terms.size;
    return qualifier.type === "valued" ? 3 : qualifier.type === "random" ? 4 : 5;
  };
  return qualifiers.toSorted((a, b) => rank(a) - rank(b));
}
