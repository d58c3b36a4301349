// What the dry runs before a question found in the way of its options, in words.
import type { Ask, Engine } from "../engine.ts";
import { inLanguage, type Words } from "../pack.ts";
import type { Finding } from "../questions/exclusions.ts";
import type { EventRecord } from "../rules/rules.ts";
import { EVERY_SEAT } from "../state/state.ts";
import { Thing } from "../state/thing.ts";
import { readEvent } from "../text/log.ts";
import { MentionWriter } from "../text/mentions.ts";
import { optionName } from "./answers.ts";
import { say } from "./failure.ts";

export interface Obstacle {
  readonly text: string;
  /** The ids of the things that it is about. */
  readonly things: readonly number[];
  /** The text of the offer that it rules out. */
  readonly offer?: Words;
  /** It stops the move that the step asks for. */
  readonly stopsMove?: boolean;
}

export class Obstacles {
  private found: Obstacle[] = [];
  /** The question that they have been given for. */
  private asked: Ask | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly language: string,
    private readonly isOfMove: (event: EventRecord) => boolean,
  ) {}

  /** Words a finding while the game stands as its dry run found it. */
  note(finding: Finding): void {
    if (this.asked) this.forget();
    const { engine, language } = this;
    if (finding.type === "offer" && !finding.legal) {
      const text = say("idleOffer", language, [inLanguage(finding.label, language)]);
      this.found.push({ text, things: [], offer: finding.label });
    }
    if (finding.type !== "requires" && finding.type !== "forbidden") return;
    const { event } = finding;
    const things = event.args.flat().filter((arg) => arg instanceof Thing);
    const what =
      event.verb === engine.rulebook.choosing.verb
        ? say("choosing", language, [things.map((thing) => optionName(engine, thing, language)).join(", ")])
        : (readEvent(new MentionWriter(engine, EVERY_SEAT, language), event) ?? event.verb.id).replace(/\.$/, "");
    const by = finding.type === "forbidden" ? finding.by : undefined;
    const source = by?.id ? optionName(engine, by, language) : say("gameRule", language);
    const text = say(finding.type, language, [what, source]);
    this.found.push({ text, things: things.map(({ id }) => id), stopsMove: this.isOfMove(event) });
  }

  forget(): void {
    this.found = [];
    this.asked = undefined;
  }

  /** A number that is shared out asks the same question several times after one set of dry runs. */
  before(ask: Ask): readonly Obstacle[] {
    if (this.asked && this.asked.prompt !== ask.prompt) this.forget();
    this.asked = ask;
    return this.found;
  }
}
