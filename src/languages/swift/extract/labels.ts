// How argument labels are kept in the facts. A parameter's name is as it is written: `to index`, `_ order` or `count`.
import type { Expr, Parameter } from '../../../facts/model.js';

export const NO_LABEL = '_';
/** The keyword of the first trailing closure, which has no label of its own. */
export const TRAILING = '{';
/** The keyword of a last argument that is none. It says that the call is awaited, which tells overloads apart. */
export const AWAITED = '#await';
/** Starts the name of a macro where it is used without `@`. */
export const MACRO_MARK = '#';

/** The stub's type for a tuple with labels. */
export const LABELLED_TUPLE = '__Tuple';

/** Under its plain name, a tuple's item would be taken for an associated type. */
export const keyOfLabel = (label: string): string => `.${label}`;

export const labelOf = ({ name }: Parameter): string => name.split(' ', 1)[0] ?? name;

export const labelOfArgument = (arg: Expr): string => (arg.kind === 'keyword' ? arg.name : NO_LABEL);

/** The `(_:to:)` of `move(_:to:)`. */
export const labelList = (labels: readonly string[]): string => `(${labels.map((label) => `${label}:`).join('')})`;
