// What a Kotlin declaration says about itself.
import { Flag, isTypeKind } from '../../../facts/model.js';
import { takesReceiver, type CodeFile, type CodeSymbol } from '../../../resolve/rules.js';
import { kotlinSyntax } from './syntax.js';

export const isKotlin = ({ dialect }: CodeFile): boolean => dialect?.id === kotlinSyntax.id;

const startsWith = ({ kind, declaration, file }: CodeSymbol, keywords: RegExp) =>
  isTypeKind(kind) && isKotlin(file) && keywords.test(declaration.signature);

/** `object Tariff` or a companion, whose name is also its one instance. */
export const isObject = (symbol: CodeSymbol): boolean => startsWith(symbol, /^(?:\w+ )*object\b/);

export const isCompanion = (symbol: CodeSymbol): boolean => startsWith(symbol, /^(?:\w+ )*companion object\b/);

export const isDataClass = (symbol: CodeSymbol): boolean => startsWith(symbol, /^(?:\w+ )*data (?:\w+ )*class\b/);

export const isFunInterface = (symbol: CodeSymbol): boolean => startsWith(symbol, /^(?:\w+ )*fun interface\b/);

export const companionOf = (type: CodeSymbol): CodeSymbol | undefined =>
  isKotlin(type.file) ? type.file.childrenOf(type.index).findLast(isCompanion) : undefined;

/** The `FaresKt` in which Java finds the functions and properties of `Fares.kt`. */
export const isFileClass = (symbol: CodeSymbol): boolean =>
  symbol.kind === 'class' && symbol.is(Flag.Implicit) && isKotlin(symbol.file);

/** A name that only Java sees: a property's getter or setter, or what `@JvmName` gives. */
export const isJavaName = (symbol: CodeSymbol): boolean => symbol.primary !== symbol && isKotlin(symbol.file);

export const isFunction = ({ kind }: CodeSymbol): boolean => kind === 'function' || kind === 'method';

export const isProperty = ({ kind }: CodeSymbol): boolean => kind === 'field' || kind === 'variable';

export const isExtension = (symbol: CodeSymbol): boolean => takesReceiver(symbol) && !isJavaName(symbol);

export const isTopLevel = ({ parent }: CodeSymbol): boolean => !parent || parent.kind === 'namespace';

/** The properties that a primary constructor declares, in their order. */
export function constructorPropertiesOf({ file, index }: CodeSymbol): CodeSymbol[] {
  const members = file.childrenOf(index);
  const primary = members.find((each) => each.kind === 'constructor' && each.is(Flag.Implicit));
  return primary
    ? members.filter(({ kind, declaration }) => kind === 'field' && declaration.end <= primary.declaration.end)
    : [];
}
