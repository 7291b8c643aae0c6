// What Go calls, keeps and names by convention.
import { FileFlag } from '../../facts/model.js';
import type { Conventions } from '../conventions.js';

export const conventions: Conventions = {
  // Older code declares `any` itself, and its uses are taken for the built-in.
  hooks: /^(?:_|any)$/,
  entryNames: ['main', 'init'],
  directives: /^\/\/(?:go:linkname|go:wasmexport|export) .*/gm,
  keepsImport: ({ module, local }) => module === 'C' || local === '_',
  // Nothing can import a function of `package main`.
  isImportable: ({ file, declaration }) => !(file.facts.flags & FileFlag.Executable) || declaration.owner !== undefined,
  // `(*Store).Save`
  plainName: (written) => written.replace(/\(\*?(\w+)\)\./, '$1.'),
};
