// What TypeScript's `standard.stub` cannot say about its own types.
import type { StandardTypes } from '../../resolve/rules.js';

export const standardTypes: StandardTypes = {
  root: 'Object',
  globals: ['console', 'document', 'process', 'navigator', 'localStorage', 'sessionStorage', 'performance', 'crypto'],
  asyncResult: { wrapper: 'Promise', isImplied: false },
  literals: {
    string: 'String',
    integer: 'Number',
    boolean: 'Boolean',
    regex: 'RegExp',
  },
  list: 'Array',
  void: 'void',
  aliases: {
    ReadonlyArray: 'Array',
    ReadonlyMap: 'Map',
    ReadonlySet: 'Set',
    WeakMap: 'Map',
    WeakSet: 'Set',
    PromiseLike: 'Promise',
    IterableIterator: 'Iterator',
    Generator: 'Iterator',
    AsyncIterable: 'Iterable',
    AsyncIterableIterator: 'Iterable',
    AsyncGenerator: 'Iterable',
    ArrayLike: 'Array',
  },
  sealedTypes: ['String', 'Number', 'Boolean'],
  operators: { asyncElement: [['__element']] },
};
