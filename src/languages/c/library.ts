// How C and C++ spell the common types. Their installed libraries are not read.
import type { LibraryRules } from '../library.js';

export const library: LibraryRules = {
  typeNames: {
    spellings: {
      int: 'size_t int32_t int64_t uint32_t uint64_t',
      list: 'vector',
      map: 'unordered_map',
      set: 'unordered_set',
    },
    wrappers: ['__pointer', 'unique_ptr', 'shared_ptr'],
  },
  indirectType: /[*&]$/,
  hasImplicitReceivers: true,
};
