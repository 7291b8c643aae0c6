// How Java spells the common types. A package offers its public names, which is the default.
import type { LibraryRules } from '../library.js';

export const library: LibraryRules = {
  loadFinder: () => import('../../packages/java/installed.js'),
  unreadDialects: ['kotlin'],
  typeNames: {
    spellings: {
      string: 'charsequence',
      bool: 'boolean',
      int: 'integer long short',
      float: 'double',
      char: 'character',
      any: 'object',
      list: 'arraylist',
      iterable: 'collection',
      map: 'hashmap',
      set: 'hashset',
      promise: 'future completablefuture',
      option: 'optional',
    },
  },
  hasImplicitReceivers: true,
};
