// Finds the definition that a patch names, or reports why there is none.

import { nearWords } from "../../../grammar/parser/faults.ts";
import { quotedList } from "../../diagnostics/diagnostic.ts";
import { type Scalar, wordOf } from "../data.ts";
import { keyNamed } from "../keys.ts";
import type { Patching } from "./fields.ts";
import type { Patch } from "./patch.ts";

export interface Candidate {
  readonly written: Scalar;
  /** The same for all the parts of one definition. */
  readonly identity: unknown;
  /** How well the patch names it: 0 when it does not. */
  readonly fit: number;
}

export class Finder {
  private readonly removals = new Map<unknown, Patch>();

  constructor(private readonly patching: Patching) {}

  isRemoved(identity: unknown): boolean {
    return this.removals.has(identity);
  }

  /** Whether the patch's own pack, or one that it extends, has removed it. */
  isRemovedFor({ layer }: Patch, identity: unknown): boolean {
    return layer.sees.has(this.removals.get(identity)?.layer.id ?? "");
  }

  /** The inherited parts of the one definition that fits best. None if the patch cannot apply. */
  find<T extends Candidate>(patch: Patch, candidates: readonly T[]): T[] {
    const { reporter, claims } = this.patching;
    const { layer, name } = patch;
    const inherited = candidates.filter(
      ({ written: { origin } }) => origin.pack !== layer.id && layer.sees.has(origin.pack),
    );
    const named = inherited.filter(({ fit }) => fit > 0);
    const standing = named.filter(({ identity }) => !this.isRemoved(identity));
    const best = Math.max(0, ...named.map(({ fit }) => fit));
    const fitting = (standing.some(({ fit }) => fit === best) ? standing : named).filter(({ fit }) => fit === best);
    const [first] = fitting;
    if (!first) return this.reportMissing(patch, candidates, inherited) ?? [];
    if (fitting.some(({ identity }) => identity !== first.identity)) {
      const names = quotedList(fitting.map(({ written }) => wordOf(written)));
      return reporter.add("vague-patch", name, { name: wordOf(name), names }) ?? [];
    }
    const removal = this.removals.get(first.identity);
    if (removal && this.isRemovedFor(patch, first.identity))
      return reporter.add("removed-target", name, { name: wordOf(name), other: removal.name }) ?? [];
    if ((removal || patch.drops) && !claims.take(first.identity, wordOf(name), { path: [], layer, place: name }))
      return [];
    if (patch.drops) {
      this.removals.set(first.identity, patch);
      this.patching.removals.push({ patch, written: first.written });
    }
    return fitting;
  }

  private reportMissing(
    { layer, name, sort }: Patch,
    all: readonly Candidate[],
    inherited: readonly Candidate[],
  ): undefined {
    const elsewhere = all.find(({ fit }) => fit > 0)?.written;
    const isOwn = elsewhere?.origin.pack === layer.id;
    const known = inherited.map(({ written }) => wordOf(written));
    return this.patching.reporter.add("missing-target", name, {
      sort: keyNamed(sort),
      name: wordOf(name),
      own: isOwn ? elsewhere : undefined,
      pack: isOwn ? undefined : elsewhere?.origin.pack,
      near: quotedList(nearWords(wordOf(name), known).slice(0, 1)),
    });
  }
}
