// Remembers the steps of resolution. Answers never depend on what was asked before, and a chain of steps may be of
// any length: when the call stack gets deep, the innermost step is put off, run from the top, and then found remembered.
import type { ReadLog, Reads } from '../base/read-log.js';

/** A step is put off when this many are on the call stack. */
const MAX_STACK_DEPTH = 100;
/** A question is given up after this many steps in a row that are not remembered, since those may never end. */
const MAX_UNREMEMBERED_STEPS = 300;

/** What one remembered step may spend on types that compute others, in depth and in all. Those may never end. */
const MAX_COMPUTATION_DEPTH = 40;
const MAX_COMPUTATIONS = 5000;

/** Both are thrown often and always caught, so each is made once. */
const PUT_OFF = new Error('A step was put off.');
const GIVEN_UP = new Error('The question was given up.');

interface Entry<V> {
  value: V;
  isRunning: boolean;
  /** If it met a cycle, the question during which alone it holds. */
  onlyDuring: number | undefined;
  reads: Reads;
}

/** A step that was put off, with the steps that were waiting for it. Those count as running until it is done. */
interface PutOff {
  run(): unknown;
  forgetWaiting: (() => void)[];
}

export class Memo {
  /** How many results are held. */
  size = 0;
  private depth = 0;
  private unremembered = 0;
  private computations = 0;
  private question = 0;
  private cyclesMet = 0;
  private readonly putOff: PutOff[] = [];

  constructor(private readonly log?: ReadLog) {}

  /** Makes a table of one kind of step. `onCycle` is the result of a step that is asked for while it runs. */
  table<K, V>(onCycle: V): (key: K, compute: () => V) => V {
    const entries = new Map<K, Entry<V>>();
    const remembered = (key: K, compute: () => V): V => {
      const known = entries.get(key);
      if (known && (known.onlyDuring === undefined || known.onlyDuring === this.question)) {
        if (known.isRunning || known.onlyDuring !== undefined) this.cyclesMet++;
        this.log?.note(known.reads);
        return known.value;
      }
      if (this.depth >= MAX_STACK_DEPTH) {
        this.putOff.push({ run: () => remembered(key, compute), forgetWaiting: [] });
        throw PUT_OFF;
      }
      const entry: Entry<V> = { value: onCycle, isRunning: true, onlyDuring: undefined, reads: undefined };
      const position = this.log?.position ?? 0;
      const { cyclesMet, unremembered, computations } = this;
      entries.set(key, entry);
      this.depth++;
      this.unremembered = this.computations = 0;
      try {
        entry.value = compute();
        entry.isRunning = false;
        entry.reads = this.log?.groupFrom(position);
        if (this.cyclesMet !== cyclesMet) entry.onlyDuring = this.question;
        if (!known) this.size++;
        return entry.value;
      } catch (error) {
        if (error === PUT_OFF) this.putOff.at(-1)?.forgetWaiting.push(() => entries.delete(key));
        else entries.delete(key);
        throw error;
      } finally {
        this.depth--;
        this.unremembered = unremembered;
        this.computations = computations;
      }
    };
    return remembered;
  }

  /** Counts a step that is not remembered but may recur without end. */
  step<V>(compute: () => V): V {
    if (this.unremembered >= MAX_UNREMEMBERED_STEPS) throw GIVEN_UP;
    this.depth++;
    this.unremembered++;
    try {
      return compute();
    } finally {
      this.depth--;
      this.unremembered--;
    }
  }

  /** A step that gives `whenSpent`, and lets the question go on, once too many like it have been taken. */
  computation<V>(compute: () => V, whenSpent: V): V {
    const isSpent = this.unremembered >= MAX_COMPUTATION_DEPTH || ++this.computations > MAX_COMPUTATIONS;
    return isSpent ? whenSpent : this.step(compute);
  }

  /** Every question from outside the resolver comes through here. It may be run several times. */
  ask<V>(compute: () => V, whenGivenUp: V): V {
    if (this.depth > 0) return compute();
    this.question++;
    try {
      for (;;) {
        try {
          for (let innermost; (innermost = this.putOff.at(-1)); this.endPutOff()) innermost.run();
          this.computations = 0;
          return this.step(compute);
        } catch (error) {
          if (error === GIVEN_UP) return whenGivenUp;
          if (error !== PUT_OFF) throw error;
        }
      }
    } finally {
      while (this.putOff.length > 0) this.endPutOff();
    }
  }

  private endPutOff(): void {
    for (const forget of this.putOff.pop()?.forgetWaiting ?? []) forget();
  }
}
