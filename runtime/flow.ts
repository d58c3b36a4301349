// The flow of a game, one step at a time. The place in it is plain data, so a step can be run again or saved.
import { Context } from "./context/context.ts";
import { activeSubject, playerBehind } from "./control.ts";
import { NOTICES } from "./core-verbs.ts";
import { type Engine, Scratch } from "./engine.ts";
import { happening, publish } from "./events.ts";
import { takeOffers } from "./offers.ts";
import type { Phase } from "./pack.ts";
import { closePeriod, openPeriod, pushPeriod } from "./periods.ts";
import { settle } from "./settle.ts";
import type { Frame } from "./state.ts";
import { isPlayer, type Thing } from "./thing.ts";

export function freshContext(engine: Engine, subject: Thing | undefined = activeSubject(engine)): Context {
  const you = subject && playerBehind(engine, subject);
  const source = subject && !isPlayer(subject) ? subject : undefined;
  return new Context(engine, { id: engine.tick(), happened: 0 }, you, subject, source);
}

export function beginStep(engine: Engine): void {
  engine.scratch = new Scratch();
  engine.scratch.batchStart = engine.state.clock + 1;
}

function frameAt(phase: number): Frame {
  return { phase, waiting: undefined, subject: undefined, period: undefined, stage: "next" };
}

function siblingsOf(engine: Engine, frames: readonly Frame[]): readonly Phase[] {
  return frames.slice(0, -1).reduce((phases, frame) => phases[frame.phase]?.phases ?? [], engine.pack.phases);
}

function setFrames(engine: Engine, frames: readonly Frame[]): void {
  engine.journal.set(engine.state, "frames", frames);
}

function update(engine: Engine, change: Partial<Frame>): void {
  const frames = engine.state.frames ?? [];
  setFrames(engine, frames.with(-1, { ...(frames.at(-1) as Frame), ...change }));
}

function isCutShort(frames: readonly Frame[]): boolean {
  return frames.some((frame) => frame.period?.ended);
}

function isStillThere(engine: Engine, subject: Thing): boolean {
  return subject.inPlay && !subject.successor && !engine.state.lost.includes(subject);
}

export function runSetup(engine: Engine): void {
  engine.pack.setup?.(freshContext(engine));
  settle(engine);
  publish(engine, happening(freshContext(engine), NOTICES.start, [engine.game]));
  settle(engine);
  setFrames(engine, [frameAt(0)]);
}

/** Runs the setup, the opening or closing of a phase, or one move. */
export function step(engine: Engine): void {
  beginStep(engine);
  const { frames } = engine.state;
  if (!frames) return runSetup(engine);
  const frame = frames.at(-1) as Frame;
  const phase = siblingsOf(engine, frames)[frame.phase];
  if (!phase) return leaveLap(engine, frames);
  if (frame.stage === "next") return openNext(engine, frames, frame, phase);
  const c = freshContext(engine);
  const subject = activeSubject(engine) ?? engine.game;
  if (frame.stage === "end") {
    phase.end?.(c, subject);
    settle(engine);
    closePeriod(c, frame.period as Thing);
    return update(engine, { stage: "next", period: undefined, subject: undefined });
  }
  const absent = frame.subject !== undefined && !isStillThere(engine, frame.subject);
  const lapsAreOver = frame.stage === "lap" && !phase.until;
  const mayEnd = frame.stage === "lap" || !phase.phases;
  if (isCutShort(frames) || absent || lapsAreOver || (mayEnd && phase.until?.(c, subject)))
    update(engine, { stage: "end" });
  else if (phase.phases) setFrames(engine, [...frames.with(-1, { ...frame, stage: "lap" }), frameAt(0)]);
  else if (!phase.offers || !takeOffers(c, phase.offers)) update(engine, { stage: "end" });
}

function leaveLap(engine: Engine, frames: readonly Frame[]): void {
  setFrames(engine, frames.length === 1 ? [frameAt(0)] : frames.slice(0, -1));
}

function openNext(engine: Engine, frames: readonly Frame[], frame: Frame, phase: Phase): void {
  const queue = frame.waiting ?? phase.subjects?.(freshContext(engine)) ?? [engine.game];
  const [next, ...waiting] = queue.filter((subject) => isStillThere(engine, subject));
  if (!next || isCutShort(frames)) return setFrames(engine, frames.with(-1, frameAt(frame.phase + 1)));
  update(engine, { waiting, subject: phase.subjects ? next : undefined });
  const c = freshContext(engine);
  const subject = activeSubject(engine);
  if (phase.skip?.(c, subject ?? engine.game)) return update(engine, { subject: undefined });
  const period = openPeriod(c, phase.kind, subject);
  update(engine, { period, stage: "body" });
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

/** Opens a phase, or the first one that has offers, with its start already past. */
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
    setFrames(
      engine,
      frames.with(-1, { phase: index, waiting, subject, period, stage: phase.phases ? "lap" : "body" }),
    );
  }
}

/** Whether a period has been told to end, and the flow has yet to leave it. */
export function isEnding(engine: Engine): boolean {
  return isCutShort(engine.state.frames ?? []);
}
