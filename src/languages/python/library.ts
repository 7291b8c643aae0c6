// What a Python package offers to others, and how Python spells the common types.
import { EVERY_NAME, ImportFlag, WHOLE_MODULE, isFunctionKind } from '../../facts/model.js';
import type { LibraryRules } from '../library.js';

const PACKAGE_FILE = /(?:^|\/)__init__\.pyi?$/;
/** Type variables are module variables, `T = TypeVar('T')`, by convention with names like these. */
const TYPE_VARIABLE = /^_?(?:[A-Z]|[KV]T)\d?(?:_co|_contra)?$/;

export const library: LibraryRules = {
  loadFinder: () => import('../../packages/python/installed.js'),
  typeNames: {
    spellings: {
      string: 'str anystr literalstring',
      bytes: 'bytearray',
      void: 'none nonetype',
      any: 'object',
      list: 'sequence',
      iterable: 'collection',
      map: 'dict mapping',
      set: 'frozenset',
      promise: 'awaitable future task',
      option: 'optional',
    },
  },
  indirectType: /\| ?None$/,
  afterReceiver: ', /',
  isTypeVariable: (name) => TYPE_VARIABLE.test(name),

  hidesModule: (name) => /(?:^|\.)_/.test(name),

  hides: ({ name, kind }) => name.startsWith('__') && name !== '__version__' && !isFunctionKind(kind),

  // Without `__all__`, a package passes on what it imports from its own modules.
  passesOn({ flags, module, name, local }, { path }) {
    if (flags & ImportFlag.Reexport || name === EVERY_NAME) return true;
    const isOwn = module.startsWith('.') || module.split('.', 1)[0] === path.split('/')[1];
    return PACKAGE_FILE.test(path) && isOwn && name !== WHOLE_MODULE && !local.startsWith('_');
  },
};
