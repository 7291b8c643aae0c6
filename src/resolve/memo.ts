// Remembers the steps of resolution, and ends those that go round in circles or too deep.
/** A question that needs a longer chain of steps is given up, well before the stack would overflow. */
const MAX_DEPTH = 400;

class TooDeep extends Error {}
const TOO_DEEP = new TooDeep();

interface Entry<V> {
  value: V;
  /** How many steps deep its computation went. */
  height: number;
  /** One that was given up is known only to be at least `height` deep. */
  state: 'running' | 'done' | 'given up';
  /** If it met a cycle, the question during which alone it holds. */
  onlyDuring: number | undefined;
}

/**
 * Remembers steps of resolution so that answers never depend on what was asked before: a result that met a cycle
 * is kept only for the current question, and a remembered step counts towards the depth limit as if it ran again.
 */
export class Memo {
  /** How many results are held. */
  size = 0;
  private depth = 0;
  private deepest = 0;
  private overflow = 0;
  private question = 0;
  private cyclesMet = 0;

  /** Makes a table of one kind of step. `onCycle` is the result of a step that is asked for while it runs. */
  table<K, V>(onCycle: V): (key: K, compute: () => V) => V {
    const entries = new Map<K, Entry<V>>();
    return (key, compute) => {
      if (this.depth === 0) this.question++;
      const known = entries.get(key);
      if (known?.state === 'given up') this.check(this.depth + known.height);
      else if (known && (known.onlyDuring === undefined || known.onlyDuring === this.question)) {
        if (known.state === 'running' || known.onlyDuring !== undefined) this.cyclesMet++;
        this.reach(this.depth + known.height);
        return known.value;
      }
      this.reach(this.depth + 1);
      const entry: Entry<V> = { value: onCycle, height: 0, state: 'running', onlyDuring: undefined };
      const { deepest, cyclesMet } = this;
      entries.set(key, entry);
      this.deepest = ++this.depth;
      try {
        entry.value = compute();
        entry.state = 'done';
        entry.height = this.deepest - this.depth + 1;
        if (this.cyclesMet !== cyclesMet) entry.onlyDuring = this.question;
        if (!known) this.size++;
        return entry.value;
      } catch (error) {
        entry.state = 'given up';
        entry.height = this.overflow - this.depth + 1;
        if (error !== TOO_DEEP || this.cyclesMet !== cyclesMet) entries.delete(key);
        throw error;
      } finally {
        this.depth--;
        this.deepest = Math.max(deepest, this.deepest);
      }
    };
  }

  /** Counts a step that is not remembered but may recur without end. */
  step<V>(compute: () => V): V {
    if (this.depth === 0) this.question++;
    this.reach(this.depth + 1);
    this.depth++;
    try {
      return compute();
    } finally {
      this.depth--;
    }
  }

  /** Every question from outside the resolver comes through here. */
  ask<V>(compute: () => V, whenTooDeep: V): V {
    if (this.depth > 0) return compute();
    try {
      return this.step(compute);
    } catch (error) {
      if (error === TOO_DEEP) return whenTooDeep;
      throw error;
    }
  }

  private check(depth: number): void {
    if (depth <= MAX_DEPTH) return;
    this.overflow = depth;
    throw TOO_DEEP;
  }

  private reach(depth: number): void {
    this.check(depth);
    if (depth > this.deepest) this.deepest = depth;
  }
}
