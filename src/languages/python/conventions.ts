// What Python calls, keeps and names by convention.
import { Flag } from '../../facts/model.js';
import type { Conventions } from '../conventions.js';

const RESERVED_WORDS = `False None True and as assert async await break class continue def del elif else except
  finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/);

export const conventions: Conventions = {
  reservedWords: RESERVED_WORDS,
  calledByName: /^__\w+__$/,
  // What `self.size = 1` sets is the class's own, but `size = 1` in a class may be a setting that its base reads.
  overridesUnmarked: (symbol) => !symbol.is(Flag.Implicit),
  // Beside the special names: those of `enum`, named tuples, and the displays of IPython.
  hooks: /^_\w+_$|^_(?:asdict|make|replace)$/,
  inertDecorators:
    `staticmethod classmethod property setter getter deleter cached_property cache lru_cache wraps overload
    final dataclass total_ordering contextmanager asynccontextmanager deprecated`.split(/\s+/),
  importUses: /# *type:.*|"[\w.,|[\] ]+"|'[\w.,|[\] ]+'|>>> .*/g,
  keepsImport: ({ module, name, local }, path, line) =>
    module === '__future__' ||
    /(?:^|\/)(?:__init__|conftest)\.pyi?$/.test(path) ||
    /#\s*(?:noqa|pylint: *disable)/i.test(line) ||
    // `import a as a` is how a module says that it re-exports `a`.
    ((name || module) === local && line.includes(`${local} as ${local}`)),
  excusesFault: (lines, around, name) =>
    /#\s*(?:type: *ignore|pyright: *ignore|noqa|pylint: *disable)/i.test(lines) ||
    /(?:except|[rR]aises\w*\(|suppress\()[^:]*?\b(?:Type|Attribute|Name|Validation)Error\b/.test(around) ||
    (/\b(?:hasattr|patch|setattr)\b/.test(around) &&
      [`"${name}"`, `'${name}'`].some((quoted) => around.includes(quoted))),
  entryFilesExport: true,
  computesNames: true,
  folderModules: ['__init__'],
};
