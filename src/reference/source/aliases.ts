// Gives a variable that only names a function the signatures of that function.
import { ParameterFlag, isFunctionKind } from '../../facts/model.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import { entryOf, type Naming } from '../entries.js';
import type { Entry } from '../model.js';

/** One signature of a name, and the declaration that documents it. */
export interface DocumentedEntry {
  entry: Entry;
  documentedBy: CodeSymbol;
}

/** The signatures of the function that a variable is another name for, as in `randint = _shared.randint`. */
export function aliasedSignatures(resolver: Resolver, alias: CodeSymbol, naming: Naming): DocumentedEntry[] {
  if (!mayBeAlias(alias)) return [];
  const value = resolver.typeOfSymbol(alias);
  const own = entryOf(alias, naming);
  return (value.kind === 'declared' ? value.members : []).flatMap(({ symbol, receiver }) => {
    if (!isFunctionKind(symbol.kind) || !symbol.declaration.signature || symbol.file.isStandard) return [];
    const isBound = receiver !== undefined && receiver.kind !== 'class';
    const target = entryOf(symbol, { ...naming, isStatic: isBound || naming.isStatic });
    const entry = {
      ...target,
      id: own.id,
      kind: alias.kind === 'variable' ? 'function' : 'method',
      signature: isBound ? withoutReceiver(target.signature, symbol) : target.signature,
      doc: own.doc || target.doc,
      deprecated: own.deprecated || target.deprecated,
    };
    return { entry, documentedBy: own.doc ? alias : symbol };
  });
}

/** To work out any other value could mean parsing much of the package. */
function mayBeAlias({ file, declaration: { kind, type, value } }: CodeSymbol): boolean {
  if (kind !== 'variable' && kind !== 'field') return false;
  if (type) return type.kind === 'typeof';
  if (value?.kind === 'call')
    return value.callee.kind === 'member' && value.callee.name === file.language.library.bindMethod;
  return value?.kind === 'name' || value?.kind === 'member';
}

/** The caller of a bound method passes no receiver. */
function withoutReceiver(signature: string, { file, declaration }: CodeSymbol): string {
  const [first] = declaration.parameters;
  const { afterReceiver = '' } = file.language.library;
  if (!first || !(first.flags & ParameterFlag.Receiver)) return signature;
  const written = first.typeText ? `${first.name}: ${first.typeText}` : first.name;
  return signature
    .replace(`(${written}${afterReceiver}`, `(${written}`)
    .replace(`(${written}, `, '(')
    .replace(`(${written})`, '()');
}
