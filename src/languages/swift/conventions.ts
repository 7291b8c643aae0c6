// What Swift calls, keeps and names by convention.
import { Flag } from '../../facts/model.js';
import type { Conventions } from '../conventions.js';
import { labelsOf } from './functions.js';

const RESERVED_WORDS = `_ Any Self as associatedtype break case catch class continue default defer deinit do else enum
  extension fallthrough false fileprivate for func guard if import in init inout internal is let nil operator
  precedencegroup private protocol public repeat rethrows return self static struct subscript super switch throw throws
  true try typealias var where while`.split(/\s+/);

/** The compiler finds these by their names, for result builders, wrappers, interpolation and `Codable`. */
const BY_NAME =
  `deinit subscript callAsFunction dynamicallyCall wrappedValue projectedValue CodingKeys append(?:Interpolation|Literal)
  build(?:Block|PartialBlock|Optional|Either|Array|Expression|If|LimitedAvailability|FinalResult)`.split(/\s+/);

export const conventions: Conventions = {
  reservedWords: RESERVED_WORDS,
  // Also operators.
  hooks: new RegExp(`^(?:${BY_NAME.join('|')}|[^\\p{L}_].*)$`, 'u'),
  calledByName: new RegExp(`^(?:${BY_NAME.join('|')}|main)$`),
  // A member satisfies a protocol without a keyword.
  overridesUnmarked: (symbol) => !symbol.is(Flag.Private),
  implementsAnywhere: true,
  usualSuffixOf: labelsOf,
  // `_count` is the wrapper of `count`.
  respell: (source, at, name, newName) =>
    source.startsWith(`_${name}`, at) ? { length: name.length + 1, text: `_${newName}` } : undefined,
  inertDecorators: `available discardableResult inlinable inline usableFromInline frozen MainActor Sendable ViewBuilder
    Observable resultBuilder propertyWrapper dynamicMemberLookup _disfavoredOverload`.split(/\s+/),
};
