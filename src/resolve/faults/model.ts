// What the resolver can find wrong with code.
import type { Import } from '../../facts/model.js';
import type { CodeSymbol } from '../code-symbol.js';

/**
 * Why a fault may be none. A `library` may have a name that the workspace lacks, and so may code that is generated.
 * An `inherited` member may come from a base class that is not read. A `subtype` may be what a value really is.
 */
export type Doubt = 'library' | 'inherited' | 'subtype';

export type Sureness = 'certain' | Doubt;

export interface Fault {
  kind: 'absent' | 'hidden' | 'arguments' | 'results' | 'fields' | 'unimplemented';
  at: number;
  /** The name that is absent, or that of the symbol which is not satisfied. */
  name: string;
  reason: string;
  doubt?: Doubt | undefined;
  /** The symbol that is not satisfied. */
  symbol?: CodeSymbol | undefined;
  /** The file, or the folder of the package, that lacks the name. */
  home?: string | undefined;
  /** Set if the fault is in an import. */
  entry?: Import | undefined;
}

export const doubtOf = (sureness: Sureness): Doubt | undefined => (sureness === 'certain' ? undefined : sureness);

/** The fault of a literal or a construction that leaves out required fields. */
export function lackOfFields(at: number, type: CodeSymbol, lacking: readonly CodeSymbol[]): Fault[] {
  const typeName = type.name || type.parent?.name;
  return lacking.map((field) => ({
    ...{ kind: 'fields', at, name: field.name, symbol: field },
    reason: `the required field ${field.name}${typeName ? ` of ${typeName}` : ''} is not given`,
  }));
}
