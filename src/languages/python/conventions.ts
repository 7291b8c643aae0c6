// What Python calls, keeps and names by convention.
import type { Conventions } from '../conventions.js';

export const conventions: Conventions = {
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
  entryFilesExport: true,
  computesNames: true,
  folderModules: ['__init__'],
};
