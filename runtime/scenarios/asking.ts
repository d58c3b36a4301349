// A question that has come up in a scenario: what the scenario's names mean there, and why one is not an option.
import type { Ask, Engine } from "../engine.ts";
import { inLanguage, type Words } from "../pack.ts";
import { promptText } from "../questions/prompts.ts";
import { Thing } from "../state/thing.ts";
import { nameOf } from "../text/names.ts";
import { Viewpoint } from "../views/view.ts";
import { describeValue, indexesFor, namesOf, optionName, plain } from "./answers.ts";
import { Failure, say } from "./failure.ts";
import { modesSaying } from "./modes.ts";
import type { Obstacle } from "./obstacles.ts";
import { couldAnswer, isKnownName, YES_OR_NO } from "./refusals.ts";

export class Asking {
  /** `modes` are all those of the text, possible or not, when the question is a choice of mode. */
  constructor(
    private readonly engine: Engine,
    readonly ask: Ask,
    private readonly modes: readonly Words[],
    private readonly obstacles: readonly Obstacle[],
    private readonly language: string,
  ) {}

  /** Who is asked, the prompt and the options, as failures quote them. */
  get fields(): string[] {
    const { engine, ask, language } = this;
    return [
      nameOf(ask.player, language),
      promptText(new Viewpoint(engine, undefined, language), ask.prompt),
      ask.options.map((option) => optionName(engine, option, language)).join(", "),
    ];
  }

  /** The modes whose words a name gives. */
  private modesFor(name: string): number[] {
    if (this.modes.length === 0 || YES_OR_NO.includes(plain(name))) return [];
    // A forced question may go unanswered, so a thing's name is for a later question.
    if (this.ask.sort === "forced" && isKnownName(this.engine, name)) return [];
    return modesSaying(this.modes, name);
  }

  /** A name, or the number of the one mode whose words it gives. */
  private resolved(name: string): string {
    const [number, other] = this.modesFor(name);
    return number === undefined || other !== undefined ? name : String(number);
  }

  indexesFor(answer: readonly string[]): number[] | undefined {
    const names = answer.map((name) => this.resolved(name));
    return indexesFor(this.engine, this.ask, names);
  }

  /** The names of an answer that are a mode's words. */
  modesIn(answer: readonly string[]): string[] {
    return answer.filter((name) => this.resolved(name) !== name);
  }

  couldOffer(answer: readonly string[]): boolean {
    const names = answer.map((name) => this.resolved(name));
    return couldAnswer(this.engine, this.ask, names);
  }

  private thingsNamed(name: string): Thing[] {
    const { engine } = this;
    const named = (tier: number): Thing[] =>
      engine.state.things.filter((thing) => namesOf(engine, thing)[tier]?.map(plain).includes(plain(name)));
    return named(0).length > 0 ? named(0) : named(1);
  }

  /** The indexes of the options that a name stands for. As in a sentence, a card's bare name is its first copy. */
  optionsNamed(name: string): number[] {
    const { engine, ask } = this;
    const wanted = plain(this.resolved(name));
    const isCard = this.thingsNamed(name).some(
      (thing) => thing.template.card && namesOf(engine, thing)[0].map(plain).includes(wanted),
    );
    return ask.options.flatMap((option, index) => {
      const [exact, loose] = namesOf(engine, option);
      const isExact = isCard && option instanceof Thing && option.id > 0;
      return [...exact, ...(isExact ? [] : loose)].map(plain).includes(wanted) ? index : [];
    });
  }

  private mode(name: string): Words | undefined {
    return this.modes[Number(this.resolved(name)) - 1];
  }

  private offersNamed(name: string): Obstacle[] {
    return this.obstacles.filter(({ offer }) =>
      Object.values(offer ?? {})
        .map(plain)
        .includes(plain(name)),
    );
  }

  /** Whether a name is something that this question might have offered. */
  isCandidate(name: string): boolean {
    if (this.modes.length > 0) return this.mode(name) !== undefined;
    return this.couldOffer([name]) || this.offersNamed(name).length > 0;
  }

  /** Why a name is not an option. */
  whyNot(name: string): string[] {
    const { engine, language } = this;
    const [mode, numbers] = [this.mode(name), this.modesFor(name)];
    if (numbers.length > 1) return [say("severalModes", language, [name, numbers.join(", ")])];
    if (mode) return [say("idleMode", language, [inLanguage(mode, language)])];
    if (this.modes.length > 0) return [say("noSuchMode", language, [name])];
    if (!this.isCandidate(name)) return [say("noCandidate", language, [name])];
    const things = this.ask.options.some((option) => option instanceof Thing) ? this.thingsNamed(name) : [];
    const found = [
      ...this.offersNamed(name),
      ...this.obstacles.filter((obstacle) => things.some(({ id }) => obstacle.things.includes(id))),
    ];
    if (found.length > 0) return found.map(({ text }) => text);
    return things.map((thing) => say("unfit", language, [describeValue(engine, thing, language)]));
  }

  /** Why this question leaves out those names of an answer that may be meant for it. */
  reasonsAgainst(answer: readonly string[]): string[] {
    const meant = answer.filter((name) => this.isCandidate(name) || this.modesFor(name).length > 1);
    return meant.flatMap((name) => (this.optionsNamed(name).length === 0 ? this.whyNot(name) : []));
  }

  /** The failure of a step that has no answer left, or whose next one does not fit. `earlier` are other questions' reasons. */
  failureFor(answer: readonly string[] | undefined, earlier: readonly string[]): Failure {
    const { min, max } = this.ask;
    if (!answer) return new Failure("missing", ...this.fields);
    const known = [...earlier, ...this.reasonsAgainst(answer)];
    const strays = answer.filter((name) => this.optionsNamed(name).length === 0);
    return new Failure("notAllowed", ...this.fields, answer.join(", "), min === max ? min : `${min}–${max}`).because(
      known.length > 0 ? known : strays.flatMap((name) => this.whyNot(name)),
    );
  }
}
