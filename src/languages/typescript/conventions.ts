// What TypeScript calls, keeps and names by convention.
import type { Conventions } from '../conventions.js';

const JSX_FACTORIES = new Set(['React', 'h', 'jsx', 'Fragment']);

export const conventions: Conventions = {
  // Beside the language's own: what Node's streams call on a subclass.
  hooks: /^(?:\[.*|toString|toJSON|valueOf|then|_(?:read|write|writev|transform|flush|final|destroy|construct))$/,
  namedLiterals: true,
  importUses: /@[a-z]+\s*\{[^\n]*|\{@link[^}]*|@(?:see|jsx\w*|extends|implements) .*/g,
  keepsImport: ({ local }, path) => JSX_FACTORIES.has(local) && !/\.[cm]?ts$/.test(path),
  entryFilesExport: true,
  computesNames: true,
  folderModules: ['index'],
  plainName: (written) => written.replace('.prototype.', '.'),
};
