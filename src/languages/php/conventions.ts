// What PHP calls, keeps and names by convention.
import { Flag, isTypeKind } from '../../facts/model.js';
import type { Conventions } from '../conventions.js';

/** A method may have any of these names, but one list serves all symbols. */
const RESERVED_WORDS =
  `abstract and array as break callable case catch class clone const continue declare default do echo
  else elseif empty extends final finally fn for foreach function global goto if implements include instanceof insteadof
  interface isset list match namespace new or parent print private protected public readonly require return self static
  switch this throw trait try unset use var while xor yield`.split(/\s+/);

export const conventions: Conventions = {
  reservedWords: RESERVED_WORDS,
  hooks: /^__/,
  calledByName: /^__/,
  // Autoloaders find a class by its file's name.
  namesItsFile: ({ kind }) => isTypeKind(kind),
  overridesUnmarked: (symbol) => !symbol.is(Flag.Private),
  inertDecorators: ['Deprecated', 'Override', 'ReturnTypeWillChange', 'SensitiveParameter', 'Pure', 'NoDiscard'],
  // A class or method in a string: `'Shop\Order'`, `'Order@ship'`.
  directives: /['"][^'"\n]{0,200}(?:\\[A-Z]|\w@|\w::)\w+/g,
  plainName: (written) => written.replace(/(?<=\w)(?:\\|->|::\$)(?=\w)/g, '.').replace(/^\\(?=\w)/, ''),
};
