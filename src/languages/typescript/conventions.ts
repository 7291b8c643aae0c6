// What TypeScript calls, keeps and names by convention.
import type { Conventions } from '../conventions.js';

const JSX_FACTORIES = new Set(['React', 'h', 'jsx', 'Fragment']);

const RESERVED_WORDS = `await break case catch class const continue debugger default delete do else enum export
  extends false finally for function if implements import in instanceof interface let new null package private
  protected public return static super switch this throw true try typeof var void while with yield constructor`.split(
  /\s+/,
);

export const conventions: Conventions = {
  reservedWords: RESERVED_WORDS,
  satisfiesByShape: true,
  identifier: /^#?[\p{ID_Start}_$][\p{ID_Continue}$]*$/u,
  privatePrefix: '#',
  calledByName: /^(?:toString|toJSON|valueOf|then)$/,
  overridesUnmarked: () => true,
  // Beside the language's own: what Node's streams call on a subclass.
  hooks: /^(?:\[.*|toString|toJSON|valueOf|then|_(?:read|write|writev|transform|flush|final|destroy|construct))$/,
  namedLiterals: true,
  assignedHandlers: /^on[a-z]+$/,
  importUses: /@[a-z]+\s*\{[^\n]*|\{@link[^}]*|@(?:see|jsx\w*|extends|implements) .*/g,
  keepsImport: ({ local }, path) => JSX_FACTORIES.has(local) && !/\.[cm]?ts$/.test(path),
  excusesFault: (lines, around, name) =>
    /@ts-(?:ignore|expect-error)/.test(lines) ||
    around.includes('@ts-nocheck') ||
    [`"${name}" in `, `'${name}' in `].some((test) => around.includes(test)),
  entryFilesExport: true,
  computesNames: true,
  folderModules: ['index'],
  plainName: (written) => written.replace('.prototype.', '.'),
};
