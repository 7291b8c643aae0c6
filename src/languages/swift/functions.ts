// What can be called with labels.
import type { CodeSymbol } from '../../resolve/rules.js';
import { labelList, labelOf } from './extract/labels.js';

const CALLED_KINDS = new Set(['method', 'function', 'constructor', 'macro']);

/** An enum case with a payload is one too. */
export const isFunction = ({ kind, declaration }: CodeSymbol): boolean =>
  CALLED_KINDS.has(kind) || (kind === 'variant' && declaration.parameters.length > 0);

/** Such as `(_:to:)`. */
export const labelsOf = ({ declaration }: CodeSymbol): string => labelList(declaration.parameters.map(labelOf));

/** Anything has the labels that are not written. */
export const hasLabels = (symbol: CodeSymbol, labels: string | undefined): boolean =>
  labels === undefined || (isFunction(symbol) && labelsOf(symbol) === labels);
