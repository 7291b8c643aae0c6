// How Swift spells the common types. Its installed packages are not read.
import type { LibraryRules } from '../library.js';

export const library: LibraryRules = {
  typeNames: {
    spellings: {
      int: 'uint int8 int16 int32 int64 uint16 uint32 uint64',
      float: 'double cgfloat',
      char: 'character',
      list: 'array',
      iterable: 'sequence collection',
      map: 'dictionary',
      option: 'optional',
    },
  },
  indirectType: /[?!]$/,
  hasImplicitReceivers: true,
  hasImplBlocks: true,
};
