// Notes what work reads, as numeric keys, so that its result can be kept until one of those keys changes.

/** What one piece of work has read. Work that uses its result shares the group, and does not copy it. */
export type Reads = number | ReadGroup | undefined;

class ReadGroup {
  lastVisit = 0;
  key: number | undefined = undefined;

  constructor(readonly items: readonly (number | ReadGroup)[]) {}
}

/** A list of more reads than this is worth ridding of repeats. */
const FEW = 4;
/** A larger group gets a key of its own, or each of a thousand callers would hold the reads of a thousand overloads. */
const MANY = 64;

/** Work is nested and synchronous, so the reads of all running work are one stack. */
export class ReadLog {
  private readonly stack: (number | ReadGroup)[] = [];
  private visits = 0;

  /** `keyOfAll` gives a key that changes with any of the given ones. */
  constructor(private readonly keyOfAll: (keys: Set<number>) => number) {}

  /** Where the reads of work that starts now will begin. */
  get position(): number {
    return this.stack.length;
  }

  note(reads: Reads): void {
    if (reads !== undefined) this.stack.push(reads);
  }

  /** Groups the reads since a position. They stay noted for the work around. */
  groupFrom(position: number): Reads {
    const { stack } = this;
    if (stack.length - position <= 1) return stack[position];
    const items = stack.splice(position);
    const group = new ReadGroup(items.length > FEW ? [...new Set(items)] : items);
    stack.push(group);
    return group;
  }

  /** For work whose result is wholly described by fewer reads than it took to make. */
  replaceFrom(position: number, reads: Reads): void {
    while (this.stack.length > position) this.stack.pop();
    this.note(reads);
  }

  /** Runs work, and adds all that it reads to `keys` instead of noting it for the work around. */
  collect<T>(keys: Set<number>, work: () => T): T {
    const { position } = this;
    try {
      return work();
    } finally {
      this.flatten(this.stack, position, keys);
    }
  }

  /** Empties `waiting` down to a position. */
  private flatten(waiting: (number | ReadGroup)[], position: number, keys: Set<number>): Set<number> {
    const visit = ++this.visits;
    while (waiting.length > position) {
      const read = waiting.pop();
      if (typeof read === 'number') keys.add(read);
      else if (read && read.items.length > MANY)
        keys.add((read.key ??= this.keyOfAll(this.flatten([...read.items], 0, new Set()))));
      else if (read && read.lastVisit !== visit) {
        read.lastVisit = visit;
        for (const item of read.items) waiting.push(item);
      }
    }
    return keys;
  }
}

/** Results by key. If there is a log, whoever gets one again is noted to have read what making it did. */
export class LoggedResults<Key, Value> {
  private readonly entries = new Map<Key, { value: Value; reads: Reads }>();

  constructor(private readonly log: ReadLog | undefined) {}

  /** If `compute` throws, nothing is kept. */
  get(key: Key, compute: () => Value): Value {
    const { entries, log } = this;
    const known = entries.get(key);
    if (known) {
      log?.note(known.reads);
      return known.value;
    }
    const position = log?.position ?? 0;
    const value = compute();
    entries.set(key, { value, reads: log?.groupFrom(position) });
    return value;
  }
}
