// The arguments of calls and annotations, and the constant text in them.
import type { CallExpr } from '../../facts/model.js';
import type { CodeFile, CodeSymbol } from '../../resolve/index.js';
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
}

export function argumentOf(tracer: Tracer, { file, call }: Called, slot: Slot = []): Written | undefined {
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
    if (origin.kind !== 'written') return [COMPUTED];
    const { file, expr } = origin;
    if (expr.kind === 'literal') return expr.type === 'string' ? [expr.text] : expr.type === 'null' ? [] : [COMPUTED];
    if (expr.kind !== 'arithmetic') return [COMPUTED];
    const parts = expr.items.map((item) => textsOf(tracer, { file, expr: item }, depth + 1));
    // A fallback, as in `env.PREFIX || '/api'`, says more than the unknown value before it.
    const joined = parts.map((part) => part.find((text) => text !== COMPUTED) ?? COMPUTED).join('');
    return [joined.length > MAX_TEXT_LENGTH ? COMPUTED : joined];
  });
  const known = texts.filter((text) => text !== COMPUTED);
  return [...new Set(known.length ? known : texts)];
}

/** The texts of an argument; none if the call does not have it. */
export function textsAt(tracer: Tracer, called: Called, slot: Slot | undefined): string[] {
  const argument = argumentOf(tracer, called, slot);
  return argument ? textsOf(tracer, argument) : [];
}
