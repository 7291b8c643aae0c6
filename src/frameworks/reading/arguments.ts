// The arguments of calls and annotations, and the constant text in them.
import { calledNameOf, type CallExpr, type Expr } from '../../facts/model.js';
import type { CodeFile, CodeSymbol } from '../../resolve/index.js';
import { calleeName, libraryName } from './library.js';
import type { Tracer, Written } from './tracer.js';

/** Stands for the part of a text that is computed at run time. */
export const COMPUTED = '{?}';
const MAX_TEXTS = 16;
const MAX_TEXT_LENGTH = 500;
const MAX_DEPTH = 6;

/** Where a call may have an argument: at a position, or under a keyword or a key of an options object. */
export type Slot = readonly (number | string)[];

export interface Called {
  file: CodeFile;
  call: CallExpr;
  /** What stands in place of its own arguments, by keyword: those of an annotation that is composed of this one. */
  overrides?: ReadonlyMap<string, Written>;
}

export function argumentOf(tracer: Tracer, { file, call, overrides }: Called, slot: Slot = []): Written | undefined {
  const [override] = slot.flatMap((key) => overrides?.get(String(key)) ?? []);
  if (override) return override;
  const objectsIn = (expr: Written['expr']) => tracer.symbols({ file, expr }).filter(({ kind }) => kind === 'object');
  for (const key of slot) {
    for (const [position, expr] of call.args.entries()) {
      if (expr.kind === 'keyword') {
        if (expr.name === key) return { file, expr: expr.value };
      } else if (key === position) {
        if (slot.length === 1 || objectsIn(expr).length === 0) return { file, expr };
      } else if (typeof key === 'string') {
        const [option] = objectsIn(expr).flatMap((object) => valueAt(object, key) ?? []);
        if (option) return option;
      }
    }
  }
  return undefined;
}

/** What an object literal has under a key. */
export function valueAt({ file, index }: CodeSymbol, key: string): Written | undefined {
  const member = file.childrenOf(index).find(({ name }) => name === key);
  if (!member) return undefined;
  const expr = member.kind === 'field' ? member.declaration.value : undefined;
  return { file, expr: expr ?? { kind: 'declaration', index: member.index } };
}

/** Each text that a string, or a list of strings, may be. */
export function textsOf(tracer: Tracer, written: Written, depth = 0): string[] {
  if (depth > MAX_DEPTH) return [COMPUTED];
  const origins = tracer.items(written).flatMap((item) => tracer.follow(item));
  const texts = origins.slice(0, MAX_TEXTS).flatMap((origin) => {
    if (origin.kind === 'call') return madeBy(tracer, origin, depth + 1);
    if (origin.kind !== 'written') return [COMPUTED];
    const { file, expr } = origin;
    if (expr.kind === 'literal') return expr.type === 'string' ? [expr.text] : expr.type === 'null' ? [] : [COMPUTED];
    if (expr.kind !== 'arithmetic') return [libraryConstant(tracer, origin) ?? COMPUTED];
    // Python's `"%s/users" % base`.
    return choicesOf(tracer, file, expr.items, depth + 1).map(([first = '', ...rest]) =>
      first.includes('%s') ? filledIn(first, rest) : first + rest.join(''),
    );
  });
  // A fallback, as in `env.PREFIX || '/api'`, says more than the unknown value before it.
  const known = texts.filter((text) => text !== COMPUTED && text.length <= MAX_TEXT_LENGTH);
  return known.length || texts.length === 0 ? [...new Set(known)] : [COMPUTED];
}

/** Each way to choose one text for each item. */
function choicesOf(tracer: Tracer, file: CodeFile, items: readonly Expr[], depth: number): string[][] {
  return items.reduce<string[][]>(
    (choices, expr) => {
      const texts = textsOf(tracer, { file, expr }, depth);
      return choices
        .flatMap((start) => (texts.length ? texts : [COMPUTED]).map((text) => [...start, text]))
        .slice(0, MAX_TEXTS);
    },
    [[]],
  );
}

const filledIn = (format: string, [...values]: readonly string[]) =>
  format.replace(/%[sdv]/g, () => values.shift() ?? COMPUTED);

/** What `fmt.Sprintf("%s/users", base)` and `path.Join(base, "users")` give. */
function madeBy(tracer: Tracer, called: Called, depth: number): string[] {
  const { file, call } = called;
  const name = ['Sprintf', 'Join'].includes(calledNameOf(call)) && calleeName(tracer.resolver, called);
  if (name !== 'fmt.Sprintf' && name !== 'path.Join') return [COMPUTED];
  return choicesOf(tracer, file, call.args, depth).map(([first = COMPUTED, ...rest]) =>
    name === 'path.Join' ? [first, ...rest].join('/') : filledIn(first, rest),
  );
}

/** Go's `http.MethodPost` is `POST`. */
function libraryConstant({ resolver }: Tracer, written: Written): string | undefined {
  if (!calledNameOf(written.expr).startsWith('Method')) return undefined;
  return /^net\/http\.Method(\w+)$/.exec(libraryName(resolver, written) ?? '')?.[1]?.toUpperCase();
}

/** A boolean argument, if it is written out. */
export function flagAt(tracer: Tracer, called: Called, slot: Slot): boolean | undefined {
  const argument = argumentOf(tracer, called, slot);
  const [origin] = argument ? tracer.follow(argument) : [];
  const literal = origin?.kind === 'written' ? origin.expr : undefined;
  return literal?.kind === 'literal' && literal.type === 'boolean' ? literal.text === 'true' : undefined;
}

/** The items of an argument that may be a list; none if the call does not have it. */
export function itemsAt(tracer: Tracer, called: Called, slot: Slot | undefined): Written[] {
  const argument = argumentOf(tracer, called, slot);
  return argument ? tracer.items(argument) : [];
}

export const argumentsFrom = ({ file, call }: Called, first = 0): Written[] =>
  call.args.slice(first).map((expr) => ({ file, expr }));

/** The texts of an argument; none if the call does not have it. */
export function textsAt(tracer: Tracer, called: Called, slot: Slot | undefined): string[] {
  const argument = argumentOf(tracer, called, slot);
  return argument ? textsOf(tracer, argument) : [];
}
