// Binds names to the variables of functions, so that packed facts need no block scopes and no unused variables.
import {
  UNKNOWN_EXPR,
  type Expr,
  type Local,
  type MemberExpr,
  type NameExpr,
  type Site,
  type TypeRef,
} from '../facts/model.js';
import { NarrowingTable, lastStartingBy } from './narrowings.js';

/** At most this many earlier assignments are kept as alternatives. */
const MAX_ALTERNATIVES = 6;
/** How many assignments back a variable's declared type is looked for. */
const MAX_ASSIGNMENTS_SEARCHED = 50;
export interface Block {
  parent: Block | undefined;
  /** Whether it is a function's outermost block: code in it runs later than the code around it. */
  isFunction: boolean;
  variables: Map<string, StoredAssignment[]> | undefined;
}

export interface Assignment {
  type?: TypeRef | undefined;
  value?: Expr | undefined;
  /** Where it takes effect. */
  from: number;
  /** Up to where it has certainly happened, hiding the earlier ones. By default, for good. */
  until?: number | undefined;
  /** A new variable that does not exist before `from`, so that the name means something else there. */
  shadows?: boolean | undefined;
  /** The name is an import or declaration that the resolver finds, or is that declaration directly. */
  meaning?: Expr | 'outer' | undefined;
}

/** An assignment with every field present, so that all have one shape. */
interface StoredAssignment {
  type: TypeRef | undefined;
  value: Expr | undefined;
  from: number;
  until: number;
  shadows: boolean;
  meaning: Expr | 'outer' | undefined;
  /** What its uses are bound to, once there is one. */
  local: Expr | undefined;
}

const END_OF_SCOPE = 2 ** 30 - 1;

const toStoredAssignment = ({
  type,
  value,
  from,
  until = END_OF_SCOPE,
  shadows = false,
  meaning,
}: Assignment): StoredAssignment => ({
  type,
  value,
  from,
  until,
  shadows,
  meaning,
  local: undefined,
});

interface NameUse {
  expr: NameExpr;
  block: Block;
  at: number;
}

export class LocalTable {
  readonly locals: Local[] = [];
  readonly narrowings = new NarrowingTable();
  private readonly uses: NameUse[] = [];
  private readonly memberUses: { expr: MemberExpr; at: number }[] = [];
  private readonly reassignments: { name: string; block: Block; assignment: StoredAssignment }[] = [];

  define(block: Block, name: string, assignment: Assignment): void {
    const assignments = (block.variables ??= new Map<string, StoredAssignment[]>()).get(name);
    if (assignments) assignments.push(toStoredAssignment(assignment));
    else block.variables.set(name, [toStoredAssignment(assignment)]);
  }

  /** An assignment to a variable of this block or of one around it. */
  reassign(block: Block, name: string, assignment: Assignment): void {
    this.reassignments.push({ name, block, assignment: toStoredAssignment(assignment) });
  }

  useName(expr: NameExpr, block: Block, at: number): void {
    this.uses.push({ expr, block, at });
  }

  useMember(expr: MemberExpr, at: number): void {
    if (this.narrowings.mayNarrowMember(expr.name)) this.memberUses.push({ expr, at });
  }

  /** Sets `bound` on every name that means a local, and on every narrowed member. */
  bind(): void {
    for (const { name, block, assignment } of this.reassignments) {
      let home: Block | undefined = block;
      while (home && !home.variables?.has(name)) home = home.parent;
      const assignments = home?.variables?.get(name);
      if (!assignments || assignments.some(({ meaning }) => meaning)) continue;
      const place = assignments.findLastIndex(({ from }) => from <= assignment.from) + 1;
      assignments.splice(place, 0, assignment);
    }
    for (const use of this.uses) this.bindName(use);
    for (const { expr, at } of this.memberUses) expr.bound = this.narrowings.ofMember(expr, at);
  }

  /** Where the names stand that `bind` has found to mean a variable. */
  forEachBound(visit: (at: number) => void): void {
    for (const { expr, at } of this.uses) if (expr.bound) visit(at);
  }

  private bindName({ expr, block, at }: NameUse): void {
    let runsLater = false;
    for (let scope: Block | undefined = block; scope; scope = skipEmptyParents(scope)) {
      const assignments = scope.variables?.get(expr.name);
      const first = assignments?.[0];
      if (assignments && first && !(first.shadows && at < first.from)) {
        expr.bound = this.valueAt(assignments, expr.name, at, runsLater);
        return;
      }
      runsLater ||= scope.isFunction;
    }
  }

  private valueAt(assignments: StoredAssignment[], name: string, at: number, runsLater: boolean): Expr | undefined {
    const last = assignments.length === 1 ? 0 : lastStartingBy(assignments, at);
    const latest = assignments[Math.max(last, 0)];
    if (!latest || latest.meaning === 'outer') return undefined;
    const isCertain =
      assignments.length === 1 || (last >= 0 && at < latest.until && !runsLater && !holdsNothing(latest));
    const value =
      latest.meaning ??
      (isCertain ? this.localFor(assignments, last) : this.reachingAssignments(assignments, last, at, runsLater));
    return this.narrowings.ofVariable(name, value, at < latest.until ? latest.from : 0, at);
  }

  /** The assignments that may have been the last before `at`. */
  private reachingAssignments(assignments: StoredAssignment[], last: number, at: number, runsLater: boolean): Expr {
    const places: number[] = [];
    for (let place = last; place >= 0 && places.length < MAX_ALTERNATIVES; place--) {
      places.push(place);
      if (at < (assignments[place]?.until ?? END_OF_SCOPE)) break;
    }
    const isEmpty = (place: number) => holdsNothing(assignments[place]) && !declaredType(assignments, place);
    // A closure, or a loop's next round, sees what is assigned further down.
    if (runsLater || places.every(isEmpty)) {
      for (let place = last + 1; place < assignments.length && places.length < MAX_ALTERNATIVES; place++) {
        if (assignments[place]?.shadows) break;
        places.push(place);
      }
    }
    const useful = places.every(isEmpty) ? places.slice(0, 1) : places.filter((place) => !isEmpty(place));
    const items = useful.map((place) => this.localFor(assignments, place));
    return items.length > 1 ? { kind: 'either', items } : (items[0] ?? UNKNOWN_EXPR);
  }

  private localFor(assignments: StoredAssignment[], place: number): Expr {
    const assignment = assignments[place];
    if (!assignment || assignment.meaning === 'outer') return UNKNOWN_EXPR;
    const { value, meaning } = assignment;
    if (meaning) return meaning;
    if (value?.kind === 'parameter') return value;
    return (assignment.local ??= {
      kind: 'local',
      index: this.locals.push({ type: declaredType(assignments, place), value }) - 1,
    });
  }
}

/** Each `else if` of a ladder opens a block. Once those without variables are skipped, they stay so for later names. */
function skipEmptyParents(block: Block): Block | undefined {
  let { parent } = block;
  while (parent && !parent.variables && !parent.isFunction) parent = parent.parent;
  for (let inner: Block | undefined = block; inner && inner !== parent;) {
    const next: Block | undefined = inner.parent;
    inner.parent = parent;
    inner = next;
  }
  return parent;
}

function holdsNothing(assignment: StoredAssignment | undefined): boolean {
  const value = assignment?.value;
  return !assignment?.meaning && (!value || (value.kind === 'literal' && value.type === 'null'));
}

/** A later assignment keeps the type that the variable was declared with. */
function declaredType(assignments: StoredAssignment[], from: number): TypeRef | undefined {
  for (let place = from; place >= 0 && place > from - MAX_ASSIGNMENTS_SEARCHED; place--) {
    const assignment = assignments[place];
    if (assignment?.type || assignment?.shadows) return assignment.type;
  }
  return undefined;
}

/** Once names are bound, such a site is known to mean no symbol. */
export const usesVariable = ({ kind, expr }: Site): boolean =>
  (kind === 'reference' || kind === 'write' || kind === 'repeat') &&
  expr.kind === 'name' &&
  expr.bound !== undefined &&
  !mayBeDeclaration(expr.bound);

function mayBeDeclaration(value: Expr): boolean {
  if (value.kind === 'either') return value.items.some(mayBeDeclaration);
  return value.kind === 'narrowed' ? mayBeDeclaration(value.operand) : value.kind === 'declaration';
}
