// How C# spells the common types. Its libraries are read from their documentation, which has only what is public.
import type { LibraryRules } from '../library.js';

export const library: LibraryRules = {
  loadFinder: () => import('./documented-members.js'),
  typeNames: {
    spellings: {
      bool: 'boolean',
      int: 'long short uint ulong ushort sbyte nint int16 int32 int64 uint16 uint32 uint64',
      float: 'double single decimal',
      any: 'object dynamic',
      list: 'array ilist ireadonlylist',
      iterable: 'ienumerable icollection',
      map: 'dictionary idictionary ireadonlydictionary',
      set: 'hashset iset',
      promise: 'task valuetask',
      option: 'nullable',
    },
  },
  indirectType: /\?$/,
};
