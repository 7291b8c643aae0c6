// A probe is a question that results rest on as a whole. To see whether its answer has changed, it is asked again.
import { isDeepStrictEqual } from 'node:util';
import { keyOfText } from './keys.js';
import type { LoggedView } from './logged-view.js';

interface Probe {
  ask: (view: LoggedView) => unknown;
  answer: unknown;
  /** It is asked again when one of these changes. Without them, always. */
  reads: Set<number> | undefined;
}

export class Probes {
  /** One set for all that module lookups have read, since they remember answers and so hide what each one rests on. */
  readonly readByLookups = new Set<number>();
  private readonly byQuestion = new Map<string, Probe>();

  /** `question` tells it from all other probes. */
  ofView<T>(view: LoggedView, question: string, ask: (view: LoggedView) => T, sharedReads?: Set<number>): T {
    const known = this.byQuestion.get(question);
    const reads = sharedReads ?? known?.reads ?? new Set<number>();
    const answer = view.log.collect(reads, () => ask(view));
    if (!known) this.byQuestion.set(question, { ask, answer, reads });
    view.log.note(keyOfText(question));
    return answer;
  }

  ofDisk<T>(view: LoggedView, question: string, ask: () => T): T {
    const [known, answer] = [this.byQuestion.get(question), ask()];
    // If the disk has changed since the pass began, results rest on both answers, and no later answer may equal that.
    const isSame = !known || isDeepStrictEqual(known.answer, answer);
    this.byQuestion.set(question, { ask, answer: isSame ? answer : Symbol(), reads: undefined });
    view.log.note(keyOfText(question));
    return answer;
  }

  /** A key that changes with any of these. */
  keyOfAll(keys: Set<number>): number {
    let sum = 0;
    for (const key of keys) sum = (sum + key) | 0;
    const question = `all ${sum}`;
    for (const key of this.byQuestion.get(question)?.reads ?? []) keys.add(key);
    this.byQuestion.set(question, { ask: neverTheSame, answer: undefined, reads: keys });
    return keyOfText(question);
  }

  /** Adds the keys of the probes whose answers are different on this view, and forgets those probes. */
  addChanged(view: LoggedView, changed: Set<number>): void {
    // Asking again may make new probes. Those are true of this view, and must stay.
    const earlier = new Map(this.byQuestion);
    // One probe may rest on another, so each round looks at what the one before it has found.
    for (let latest = new Set(changed), isFirst = true; isFirst || latest.size > 0; isFirst = false) {
      const concernsLookups = overlap(this.readByLookups, latest);
      const mayDiffer = ({ reads }: Probe) =>
        reads === this.readByLookups ? concernsLookups : reads ? overlap(reads, latest) : isFirst;
      const different = [...earlier].filter(([, probe]) => mayDiffer(probe) && hasOtherAnswer(probe, view));
      for (const [question, probe] of different) {
        earlier.delete(question);
        if (this.byQuestion.get(question) === probe) this.byQuestion.delete(question);
      }
      latest = new Set(different.map(([question]) => keyOfText(question)));
      for (const key of latest) changed.add(key);
    }
  }
}

function hasOtherAnswer({ ask, answer, reads = new Set() }: Probe, view: LoggedView): boolean {
  const latest = view.log.collect(reads, () => ask(view));
  return !isDeepStrictEqual(latest, answer);
}

const neverTheSame = () => Symbol();

function overlap(a: ReadonlySet<number>, b: ReadonlySet<number>): boolean {
  if (a.size > b.size) return overlap(b, a);
  for (const key of a) if (b.has(key)) return true;
  return false;
}
