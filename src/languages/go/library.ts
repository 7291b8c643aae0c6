// How Go spells the common types. A package offers its public names, which is the default.
import type { LibraryRules } from '../library.js';

export const library: LibraryRules = {
  loadFinder: () => import('../../packages/go/installed.js'),
  typeNames: {
    spellings: {
      int: 'uint uintptr int8 int16 int32 int64 uint16 uint32 uint64',
      float: 'float32 float64',
      byte: 'uint8',
      char: 'rune',
      void: 'nil',
      list: 'slice',
    },
  },
  indirectType: /^\*/,
};
