// Settling: state rules run together until nothing changes, then the triggers that were gathered.
import { activePlayer } from "./control.ts";
import type { Engine, Pending } from "./engine.ts";
import { hasUseLeft, use } from "./events.ts";
import { dropOrphanLeases, finishIfDone } from "./leases.ts";
import { CHANNEL, contextOf, listenersOn, recall, remember } from "./listeners.ts";
import { nameOf } from "./names.ts";
import type { Reaction } from "./rules.ts";
import type { Listener } from "./state.ts";
import type { Thing } from "./thing.ts";

/** Runs a text that settles after each instruction, even when a verb's batch is open around it. */
export function outsideBatches(engine: Engine, run: () => void): void {
  const { scratch } = engine;
  const { batches, inVerb, paying } = scratch;
  scratch.batches = 0;
  scratch.inVerb = 0;
  scratch.paying = 0;
  run();
  scratch.batches = batches;
  scratch.inVerb = inVerb;
  scratch.paying = paying;
}

export function settle(engine: Engine): void {
  const { scratch } = engine;
  if (scratch.batches > 0 || scratch.trial || engine.quiet) return;
  scratch.depth++;
  // What a trigger's last instruction sets off is taken up by this loop, so a long chain does not grow the stack.
  const stack: Pending[] = [];
  const retried: [Listener, string][] = [];
  for (let next: Pending | undefined; ; ) {
    while (!engine.halted && runStateRules(engine, retried));
    for (const [listener, key] of retried.splice(0)) unlatch(engine, listener, key);
    dropOrphanLeases(engine);
    decideResult(engine);
    if (scratch.pending.length > 0) stack.push(...inOrder(engine, scratch.pending.splice(0)).reverse());
    next = stack.pop();
    scratch.batchStart = engine.state.clock + 1;
    if (!next || engine.halted) break;
    engine.spend(next.listener.self);
    const origin = next.listener.lease?.origin;
    if (origin) scratch.resolving.push(origin);
    next.reaction();
    if (origin) finishIfDone(engine, scratch.resolving.pop());
  }
  scratch.depth--;
  if (scratch.depth === 0) {
    scratch.departedListeners.length = 0;
    scratch.departedThings.length = 0;
  }
}

function inOrder(engine: Engine, pending: Pending[]): Pending[] {
  if (pending.length === 1) return pending;
  const seats = engine.state.seats.length;
  const first = activePlayer(engine)?.seat ?? 0;
  const rank = ({ you }: Pending): number => (you ? (you.seat - first + seats) % seats : -1);
  return pending.sort((a, b) => rank(a) - rank(b) || a.listener.since - b.listener.since);
}

function unlatch(engine: Engine, listener: Listener, key: string): void {
  remember(engine, listener, { latched: recall(engine, listener)?.latched?.filter((other) => other !== key) ?? [] });
}

/** Fires, as one batch, every state rule that has become true. Those that a rule stopped are added to `retried`. */
function runStateRules(engine: Engine, retried: [Listener, string][]): boolean {
  const { scratch } = engine;
  const due: [Listener, string, Reaction][] = [];
  for (const listener of listenersOn(engine, CHANNEL.state)) {
    const { rule } = listener;
    if (rule.type !== "state") continue;
    const latched = recall(engine, listener)?.latched ?? [];
    const holding: string[] = [];
    const c = contextOf(engine, listener);
    const fire = (about: readonly (Thing | undefined)[], reaction: Reaction): void => {
      const key = about.map((thing) => thing?.serial).join();
      holding.push(key);
      if (latched.includes(key) || !hasUseLeft(engine, listener, rule.limit)) return;
      use(engine, listener, rule.limit);
      c.run.id = engine.tick();
      // What the game's own rule does about a change comes from whatever made that change.
      const cause =
        listener.self.id === 0 ? about.map((thing) => thing && scratch.causes.get(thing)).find(Boolean) : c.source;
      due.push([
        listener,
        key,
        () => {
          c.source = cause;
          reaction();
        },
      ]);
    };
    rule.watches(c, listener.self, fire, listener.kept);
    if (holding.join("|") !== latched.join("|") || holding.length !== latched.length) {
      remember(engine, listener, { latched: holding });
    }
  }
  scratch.causes.clear();
  if (due.length === 0) return false;
  scratch.batchStart = engine.state.clock + 1;
  scratch.batches++;
  for (const [listener, key, reaction] of due) {
    const { stops } = scratch;
    engine.spend(listener.self);
    reaction();
    if (scratch.stops > stops) retried.push([listener, key]);
  }
  scratch.batches--;
  return true;
}

function decideResult(engine: Engine): void {
  const { state } = engine;
  if (state.result || (state.won.length === 0 && state.lost.length === 0)) return;
  const people = state.seats.filter((seat) => !seat.mould.card);
  const left = people.filter((seat) => !state.lost.includes(seat));
  if (state.won.length === 0 && (left.length > 1 || left.length === people.length)) return;
  const winners = state.won.length > 0 ? state.won : left;
  const names = (seats: readonly Thing[]): string[] => seats.map((seat) => nameOf(seat, engine.pack.language));
  const losers = people.filter((seat) => !winners.includes(seat));
  engine.journal.set(state, "result", { winners: names(winners), losers: names(losers), draw: winners.length === 0 });
}
