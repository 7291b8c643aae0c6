// The rules for what cannot compile or run. Each default is the cautious answer.
import type { CallExpr, Initialiser, Site } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import type { Value } from '../values.js';
import type { Sureness, Fault } from './model.js';

/** A use of a member that a type of the workspace does not declare. */
export interface MemberUse {
  file: CodeFile;
  site: Site;
  type: CodeSymbol;
  receiver: Value;
}

/** The three `absenceOf` rules give undefined for what may come to exist when the program is built or run. */
export interface FaultRules {
  /** Whether `faultsOfHandover` is asked about arguments, which takes the type of each. */
  checksHandovers: boolean;

  /** For a bare name that no scope has. */
  absenceOfName(engine: Engine, file: CodeFile, site: Site): Sureness | undefined;
  absenceOfMember(engine: Engine, use: MemberUse): Sureness | undefined;
  /** For a name that the module in a file does not offer. */
  absenceOfExport(engine: Engine, module: CodeFile, name: string): Sureness | undefined;
  /** How sure it is that a call must suit the parameters that a function is declared with. Undefined if it need not. */
  checkOfArguments(engine: Engine, file: CodeFile, site: Site, callee: CodeSymbol): Sureness | undefined;
  /** What is wrong with constructing a type that declares no constructor. */
  faultsOfConstruction(engine: Engine, site: Site, call: CallExpr, type: CodeSymbol): Fault[];
  /** How many results a call gives, if that is fixed. */
  resultCountOf(engine: Engine, callee: CodeSymbol): number | undefined;
  faultsOfInitialiser(engine: Engine, file: CodeFile, initialiser: Initialiser): Fault[];
  /** What is wrong with a declaration as a whole: a class that lacks a member, or a literal that lacks a field. */
  faultsOfDeclaration(engine: Engine, symbol: CodeSymbol): Fault[];
  /** What is wrong with a value in a place that has a declared type. */
  faultsOfHandover(engine: Engine, at: number, value: Value, type: Value): Fault[];
  /** Whether a use in another file is certain not to reach a symbol. */
  isOutOfReach(symbol: CodeSymbol, file: CodeFile, site: Site): boolean;
}

export const DEFAULT_FAULT_RULES: FaultRules = {
  checksHandovers: false,
  absenceOfName: () => 'library',
  absenceOfMember: () => 'library',
  absenceOfExport: () => 'library',
  checkOfArguments: () => 'certain',
  faultsOfConstruction: () => [],
  resultCountOf: (_engine, { declaration: { type } }) => (type?.kind === 'tuple' ? type.items.length : undefined),
  faultsOfInitialiser: () => [],
  faultsOfDeclaration: () => [],
  faultsOfHandover: () => [],
  isOutOfReach: (symbol, file) => symbol.file.rules.isHiddenFrom(symbol, file),
};
