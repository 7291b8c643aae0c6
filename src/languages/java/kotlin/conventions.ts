// What Kotlin calls, keeps and names by convention.
import type { Conventions } from '../../conventions.js';
import { conventions as java } from '../conventions.js';
import { OPERATOR_NAMES } from './extract/operator-names.js';
import { isCompanion } from './symbols.js';

const RESERVED_WORDS =
  `as break class continue do else false for fun if in interface is null object package return super
  this throw true try typealias typeof val var when while`.split(/\s+/);

export const conventions: Conventions = {
  reservedWords: RESERVED_WORDS,
  hooks: new RegExp(`${OPERATOR_NAMES.source}|${java.hooks.source}|^Companion$`),
  entryNames: ['main'],
  isOmittedFromPaths: isCompanion,
  inertDecorators: [
    ...['Deprecated', 'Suppress', 'OptIn', 'Throws', 'Synchronized', 'PublishedApi', 'Composable'],
    ...['JvmStatic', 'JvmName', 'JvmOverloads', 'JvmInline', 'JvmSynthetic'],
  ],
};
