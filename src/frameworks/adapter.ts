import type { CodeFile, CodeSymbol } from '../resolve/index.js';
import type { Scan } from './scan.js';

export const FRAMEWORK_RELATIONS = [
  'routes_to',
  'registers',
  'handles',
  'maps_entity',
  'serializes',
  'tested_by',
  'requests',
] as const;

export type FrameworkRelation = (typeof FRAMEWORK_RELATIONS)[number];

/** Reads the wiring that one framework does across a workspace. */
export interface Adapter {
  name: string;
  /** The id of the language whose files it reads. */
  language: string;
  /** It runs only where some file uses one of these words, as a name or as part of an imported module's path. Without any, it decides itself. */
  words?: readonly string[];
  read(scan: Scan): void;
}

/** Reads what a test runner does for the tests of one file. It runs only for the files that a question reaches. */
export interface TestAdapter {
  name: string;
  language: string;
  read(scan: Scan, file: CodeFile): void;
  /** The files, beside its own, whose tests a symbol may serve. */
  served?(scan: Scan, symbol: CodeSymbol): readonly string[];
}
