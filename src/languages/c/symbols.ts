// What the facts say about a C or C++ file or declaration.
import { Flag, isFunctionKind, isTypeKind } from '../../facts/model.js';
import type { CodeFile, CodeSymbol } from '../../resolve/rules.js';
import { hasDecorator } from '../decorators.js';

export const isHeader = ({ dialect }: CodeFile): boolean => dialect?.id.endsWith('header') ?? false;

/** A header may be either language. */
export const isC = ({ dialect }: CodeFile): boolean => dialect?.id === 'c';

export const isMacro = ({ kind, declaration }: CodeSymbol): boolean =>
  kind === 'macro' || (kind === 'variable' && declaration.signature.startsWith('#'));

/** What `using a::b;` or `namespace b = a;` declares. */
export const isAlias = (symbol: CodeSymbol): boolean => symbol.kind === 'variable' && symbol.is(Flag.Implicit);

/** `class Order;` */
export const isForward = (symbol: CodeSymbol): boolean => isTypeKind(symbol.kind) && symbol.is(Flag.Implicit);

export const isClass = ({ kind }: CodeSymbol): boolean => isTypeKind(kind) && kind !== 'type';

export const isFunction = ({ kind }: CodeSymbol): boolean => isFunctionKind(kind) && kind !== 'macro';

export const isMarked = ({ declaration }: CodeSymbol, mark: string): boolean => hasDecorator(declaration, mark);

/** Whether it is `static`, or in a namespace without a name, in a source file. */
export const isInternal = (symbol: CodeSymbol): boolean =>
  !symbol.is(Flag.Public | Flag.Protected | Flag.Private) && !symbol.declaration.owner && !isHeader(symbol.file);

/** The enumerators of an `enum class` are in no scope but its own. */
export const isScopedEnum = ({ signature }: { signature: string }): boolean =>
  /\benum (?:class|struct)\b/.test(signature);
