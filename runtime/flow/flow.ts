// The flow of a game, one step at a time. The place in it is plain data, so a step can be run again or saved.
import { Context } from "../context/context.ts";
import { TextRun } from "../context/text-run.ts";
import type { Engine } from "../engine.ts";
import type { Kind, Phase } from "../pack.ts";
import { NOTICES } from "../rules/core-verbs.ts";
import { announce } from "../rules/events.ts";
import { countMissedPeriods, isAwaited } from "../rules/lasting-effects.ts";
import { settle } from "../rules/settle.ts";
import { activeSubject, playerBehind } from "../state/control.ts";
import { TOPIC } from "../state/journal.ts";
import { forgetKindIndex } from "../state/kind-index.ts";
import { appended, NONE, replaced } from "../state/lists.ts";
import type { Frame } from "../state/state.ts";
import { isPlayer, type Thing } from "../state/thing.ts";
import { takeOffers } from "./offers.ts";
import { closePeriod, openPeriod, pushPeriod } from "./periods.ts";

export function freshContext(engine: Engine, subject: Thing | undefined = activeSubject(engine)): Context {
  const you = subject && playerBehind(engine, subject);
  const source = subject && !isPlayer(subject) ? subject : undefined;
  return new Context(engine, new TextRun(engine.tick()), you, subject, source);
}

export function beginStep(engine: Engine): void {
  engine.scratch.wipe(engine.state.clock);
  // A scenario writes some of its facts without the journal, so any state rule may be due.
  if (engine.driver) engine.journal.touched = TOPIC.all;
}

function frameAt(phase: number, waiting?: readonly Thing[], subject?: Thing, period?: Thing): Frame {
  return { phase, waiting, subject, period, stage: period ? "body" : "next" };
}

function siblingsOf(engine: Engine, frames: readonly Frame[]): readonly Phase[] {
  let { phases } = engine.pack;
  for (let at = 0; at < frames.length - 1; at++) phases = phases[(frames[at] as Frame).phase]?.phases ?? NONE;
  return phases;
}

function setFrames({ journal, state }: Engine, frames: readonly Frame[]): void {
  journal.note(state, "frames", state.frames, TOPIC.time);
  state.frames = frames;
}

function setLastFrame(engine: Engine, frame: Frame): void {
  const { frames = NONE } = engine.state;
  setFrames(engine, replaced(frames, frames.length - 1, frame));
}

function atStage({ phase, waiting, subject, period }: Frame, stage: Frame["stage"]): Frame {
  return { phase, waiting, subject, period, stage };
}

function isStillThere(engine: Engine, subject: Thing): boolean {
  return subject.inPlay && !subject.successor && !engine.state.lost.includes(subject);
}

function runSetup(engine: Engine): void {
  engine.pack.setup?.(freshContext(engine));
  settle(engine);
  announce(freshContext(engine), engine.rulebook.plan(NOTICES.start), engine.game);
  settle(engine);
  setFrames(engine, [frameAt(0)]);
}

/** Runs the setup, the opening or closing of a phase, or one move. */
export function step(engine: Engine): void {
  beginStep(engine);
  const { frames } = engine.state;
  if (!frames) return runSetup(engine);
  const frame = frames[frames.length - 1] as Frame;
  const phase = siblingsOf(engine, frames)[frame.phase];
  if (!phase) return setFrames(engine, frames.length === 1 ? [frameAt(0)] : frames.slice(0, -1));
  if (frame.stage === "next") return openNext(engine, frame, phase);
  const c = freshContext(engine);
  const subject = activeSubject(engine) ?? engine.game;
  if (frame.stage === "end") {
    phase.end?.(c, subject);
    settle(engine);
    closePeriod(c, frame.period as Thing);
    return setLastFrame(engine, frameAt(frame.phase, frame.waiting));
  }
  const absent = frame.subject !== undefined && !isStillThere(engine, frame.subject);
  const lapsAreOver = frame.stage === "lap" && !phase.until;
  const mayEnd = frame.stage === "lap" || !phase.phases;
  if (isEnding(engine) || absent || lapsAreOver || (mayEnd && phase.until?.(c, subject)))
    setLastFrame(engine, atStage(frame, "end"));
  else if (phase.phases)
    setFrames(engine, appended(replaced(frames, frames.length - 1, atStage(frame, "lap")), frameAt(0)));
  else if (!phase.offers || !takeOffers(c, phase.offers)) setLastFrame(engine, atStage(frame, "end"));
}

function setLost(engine: Engine, lost: readonly Thing[]): void {
  engine.journal.set(engine.state, "lost", lost);
  forgetKindIndex(engine);
}

/** Who takes a phase, in order. A player who has lost keeps their place while an effect waits for their turn. */
function subjectsOf(engine: Engine, { subjects }: Phase): readonly Thing[] {
  if (!subjects) return [engine.game];
  const { lost } = engine.state;
  const forgotten = lost.length > 0 ? lost.filter((player) => !isAwaited(engine, player)) : lost;
  if (forgotten.length === lost.length) return subjects(freshContext(engine));
  setLost(engine, forgotten);
  const queue = subjects(freshContext(engine));
  setLost(engine, lost);
  // One who has lost may not take the place of another, as in "the player with the most points".
  return queue.some((subject) => !lost.includes(subject)) ? queue : [...queue, ...subjects(freshContext(engine))];
}

function kindsIn({ kind, phases = NONE }: Phase): Kind[] {
  return [kind, ...phases.filter(({ subjects }) => !subjects).flatMap(kindsIn)];
}

function openNext(engine: Engine, frame: Frame, phase: Phase): void {
  const { lost } = engine.state;
  const waiting = (frame.waiting ?? subjectsOf(engine, phase)).filter(
    (subject) => isStillThere(engine, subject) || (lost.includes(subject) && isAwaited(engine, subject)),
  );
  const next = waiting.shift();
  if (!next || isEnding(engine)) return setLastFrame(engine, frameAt(frame.phase + 1));
  if (lost.includes(next)) {
    setLastFrame(engine, frameAt(frame.phase, waiting));
    countMissedPeriods(engine, next, kindsIn(phase));
    return settle(engine);
  }
  const own = phase.subjects ? next : undefined;
  setLastFrame(engine, frameAt(frame.phase, waiting, own));
  const c = freshContext(engine);
  const subject = activeSubject(engine);
  if (phase.skip?.(c, subject ?? engine.game)) return setLastFrame(engine, frameAt(frame.phase, waiting));
  setLastFrame(engine, frameAt(frame.phase, waiting, own, openPeriod(c, phase.kind, subject)));
  phase.start?.(c, subject ?? engine.game);
  settle(engine);
}

function pathTo(phases: readonly Phase[], wanted: (phase: Phase) => boolean): number[] | undefined {
  for (const [index, phase] of phases.entries()) {
    if (wanted(phase) && !phase.phases) return [index];
    const below = phase.phases && pathTo(phase.phases, wanted(phase) ? () => true : wanted);
    if (below) return [index, ...below];
  }
  return undefined;
}

/** Goes straight to a phase, or to the first one that has offers, without running its start. */
export function jumpTo(engine: Engine, kind: string | undefined): void {
  const { phases } = engine.pack;
  const path = pathTo(phases, (phase) => (kind === undefined ? phase.offers !== undefined : phase.kind.id === kind));
  const indexes = path ?? pathTo(phases, () => true) ?? [];
  setFrames(engine, indexes.length === 0 ? [frameAt(0)] : []);
  for (const index of indexes) {
    const frames = [...(engine.state.frames ?? []), frameAt(index)];
    const phase = siblingsOf(engine, frames)[index] as Phase;
    const [subject, ...waiting] = phase.subjects?.(freshContext(engine)) ?? [];
    const period = pushPeriod(engine, phase.kind, subject ?? activeSubject(engine));
    const stage = phase.phases ? "lap" : "body";
    setFrames(engine, frames.with(-1, { phase: index, waiting, subject, period, stage }));
  }
}

/** Whether a period has been told to end, and the flow has yet to leave it. */
export function isEnding(engine: Engine): boolean {
  return (engine.state.frames ?? NONE).some(({ period }) => period?.ended);
}
