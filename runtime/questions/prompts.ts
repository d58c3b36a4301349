// The words of a question, made only when somebody reads it.
import type { Ask } from "../engine.ts";
import { inLanguage, type Prompt, type Some } from "../pack.ts";
import { seatBit } from "../state/control.ts";
import { EVERY_SEAT, NEVER } from "../state/state.ts";
import { listOf, type Thing } from "../state/thing.ts";
import { readEvent } from "../text/log.ts";
import { MentionWriter } from "../text/mentions.ts";
import { nameOf } from "../text/names.ts";
import { capitalised } from "../text/prose.ts";
import type { Viewpoint } from "../views/view.ts";

function writerFor({ engine, person, language }: Viewpoint): MentionWriter {
  return new MentionWriter(engine, person ? seatBit(person) : EVERY_SEAT, language);
}

export function promptText(viewpoint: Viewpoint, prompt: Prompt): string {
  const { language } = viewpoint;
  if (typeof prompt !== "function") return inLanguage(prompt, language);
  const writer = writerFor(viewpoint);
  const sees = (...things: readonly Some<Thing>[]): boolean =>
    things.flatMap(listOf).every((thing) => writer.knows(thing));
  const [plain, words, ...slots] = prompt(sees);
  if (!slots.every((slot) => typeof slot === "number" || (slot && sees(slot)))) return inLanguage(plain, language);
  const mentions = slots.map((slot) => writer.present(slot));
  return capitalised(writer.fill(inLanguage(words, language), mentions));
}

/** The card whose text asks. A replacement acts in the name of the event's source, but it is its bearer that asks. */
export function askerOf({ about, from: { run } }: Ask): Thing | undefined {
  const { listener } = run;
  const bearer = listener?.timing === "instead" ? (listener.lasting?.source ?? listener.self) : undefined;
  return bearer?.template.card ? bearer : about;
}

/** Who asks, for whom when that is someone else, in answer to what, and then the prompt. */
export function questionText(viewpoint: Viewpoint, ask: Ask): string {
  const { engine, language } = viewpoint;
  const { run, you, doer } = ask.from;
  const [writer, asker] = [writerFor(viewpoint), askerOf(ask)];
  const absent = you !== ask.player && you === doer ? you : undefined;
  const heading = [
    ...(asker && asker !== absent && viewpoint.sees(asker) ? [nameOf(asker, language)] : []),
    ...(absent ? [writer.fill(writer.phrase("behalf"), [writer.present(absent)])] : []),
  ].join(", ");
  const isAnswer = run.trigger && ask.prompt !== engine.pack.phrases.move;
  const cause = isAnswer && readEvent(writer, run.trigger, run.trigger.end === NEVER);
  return [heading && `${capitalised(heading)} —`, cause, promptText(viewpoint, ask.prompt)].filter(Boolean).join(" ");
}
