// Remembers where tests have narrowed variables and members: in `if (x instanceof A) x.f()`, x is an A.
import type { Expr, MemberExpr } from '../facts/model.js';

/** The innermost tests say the most, and only this many are kept. */
const MAX_NARROWINGS = 6;
/** How many earlier tests of one variable a use looks at. It keeps a long `else if` ladder linear. */
const MAX_NARROWINGS_SEARCHED = 500;
/** `this.a.b.c.d` is the longest path that a test narrows. */
const MAX_NARROWED_MEMBERS = 4;

/** In `[from, until)` the subject is (or is not) of the type of `to`. */
export interface Narrowing {
  to: Expr;
  negated: boolean;
  from: number;
  until: number;
}

export class NarrowingTable {
  /** Each list is sorted by `from`. */
  private readonly byPath = new Map<string, Narrowing[]>();
  private readonly memberNames = new Set<string>();

  add(subject: Expr, narrowing: Narrowing): void {
    const path = pathOf(subject);
    if (path === undefined) return;
    if (subject.kind === 'member') this.memberNames.add(subject.name);
    const known = this.byPath.get(path);
    if (known) known.splice(lastStartingBy(known, narrowing.from) + 1, 0, narrowing);
    else this.byPath.set(path, [narrowing]);
  }

  mayNarrowMember(name: string): boolean {
    return this.memberNames.size > 0 && this.memberNames.has(name);
  }

  /** A variable's value as it is at `at`, by the tests since it was assigned. */
  ofVariable(name: string, value: Expr, since: number, at: number): Expr {
    const narrowings = this.byPath.size > 0 ? this.byPath.get(name) : undefined;
    return narrowings ? narrowed(value, narrowings, since, at) : value;
  }

  ofMember(member: MemberExpr, at: number): Expr | undefined {
    const narrowings = this.byPath.get(pathOf(member) ?? '');
    return narrowings && narrowed({ ...member }, narrowings, 0, at);
  }
}

/** The place of the last of these, which are sorted, that takes effect at `at` or before; or -1. */
export function lastStartingBy(sorted: readonly { from: number }[], at: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle]?.from ?? 0) <= at) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function narrowed(value: Expr, narrowings: Narrowing[], since: number, at: number): Expr {
  const holding: Narrowing[] = [];
  const last = lastStartingBy(narrowings, at);
  for (let place = last; place >= 0 && place > last - MAX_NARROWINGS_SEARCHED; place--) {
    const narrowing = narrowings[place];
    if (!narrowing || narrowing.from < since) break;
    if (at < narrowing.until && holding.push(narrowing) === MAX_NARROWINGS) break;
  }
  return holding.reduceRight<Expr>((operand, { to, negated }) => ({ kind: 'narrowed', operand, to, negated }), value);
}

/** `x` or `this.x.y`, for the expressions that a test can narrow. */
function pathOf(expr: Expr, depth = 0): string | undefined {
  if (expr.kind === 'name') return expr.name;
  if (expr.kind === 'self') return 'this';
  if (expr.kind !== 'member' || depth >= MAX_NARROWED_MEMBERS) return undefined;
  const object = pathOf(expr.object, depth + 1);
  return object && `${object}.${expr.name}`;
}
