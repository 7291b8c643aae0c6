// The reasons for which a symbol that nothing uses is still not called dead.
import { FileFlag, Flag, isFunctionKind, isTypeKind, type Expr } from '../../facts/model.js';
import { isRunByConvention } from '../../frameworks/conventions/index.js';
import { conventionsOf } from '../../languages/conventions.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import { declarationsOf } from '../nodes.js';
import { isTestCode } from '../test-code.js';

export const INCLUDABLE = ['public', 'tests', 'generated'] as const;
export type Includable = (typeof INCLUDABLE)[number];

export type KeepRule =
  | Includable
  | 'entry_point'
  | 'decorated'
  | 'framework'
  | 'override'
  | 'language_hook'
  | 'possible_caller'
  | 'mentioned';

/** Why a symbol is kept. One that is kept `withOwner` lives only as long as the type that it belongs to. */
export interface KeepReason {
  rule: KeepRule;
  withOwner?: boolean;
}

/** Variables and fields are left alone: making one may be the point, and serialisers read them unseen. */
export const isJudged = ({ kind }: CodeSymbol): boolean => isFunctionKind(kind) || isTypeKind(kind);

/** The first rule that keeps a symbol whatever uses it. `owner` is the type that it is a member of. */
export function keepReasonOf(
  resolver: Resolver,
  symbol: CodeSymbol,
  owner: CodeSymbol | undefined,
  included: readonly Includable[],
): KeepReason | undefined {
  const conventions = conventionsOf(symbol.file);
  const isTest = isTestCode(symbol);
  if (isTest && (!included.includes('tests') || symbol.is(Flag.Test))) return { rule: 'tests' };
  if (symbol.file.facts.flags & FileFlag.Generated && !included.includes('generated')) return { rule: 'generated' };
  if (conventions.entryNames?.includes(symbol.name) || isPublicFace(resolver, symbol, owner))
    return { rule: 'entry_point' };
  const described = resolver.describingPartOf(symbol);
  if (isDecorated(symbol) || isDecorated(described)) return { rule: 'decorated' };
  const withOwner = owner !== undefined;
  if (symbol.kind === 'constructor' || conventions.hooks.test(symbol.name) || isDocumentation(symbol))
    return { rule: 'language_hook', withOwner };
  if (isRunByConvention(resolver, symbol, owner)) return { rule: 'framework', withOwner };
  // A runner never calls the helpers of tests, however visible they are.
  if (isVisible(described) && !included.includes('public') && (!isTest || withOwner))
    return { rule: 'public', withOwner };
  if (isTypeKind(symbol.kind) && resolver.mayBeUsedUnnamed(symbol)) return { rule: 'language_hook' };
  return mayBeCalledAsAnother(resolver, symbol, owner) ? { rule: 'override', withOwner } : undefined;
}

/** The uses of a type that a comment declares, such as a JSDoc `@typedef`, are in comments too. */
const isDocumentation = ({ file, kind, declaration }: CodeSymbol) =>
  isTypeKind(kind) && file.facts.placeOfWord(declaration.nameAt) === 'comment';

const isVisible = (symbol: CodeSymbol) =>
  symbol.is(Flag.Public | Flag.Protected) && (conventionsOf(symbol.file).isImportable?.(symbol) ?? true);

function isPublicFace(resolver: Resolver, symbol: CodeSymbol, owner: CodeSymbol | undefined): boolean {
  const { language, path } = symbol.file;
  if (owner || !symbol.is(Flag.Public) || !conventionsOf(symbol.file).entryFilesExport) return false;
  return resolver.moduleLookupOf(language).isEntryPoint(path);
}

function isDecorated(symbol: CodeSymbol): boolean {
  const { inertDecorators = [] } = conventionsOf(symbol.file);
  return declarationsOf(symbol).some(({ declaration }) =>
    declaration.decorators.some((decorator) => !inertDecorators.includes(decoratorName(decorator))),
  );
}

function decoratorName(expr: Expr): string {
  if (expr.kind === 'call' || expr.kind === 'new') return decoratorName(expr.callee);
  if (expr.kind === 'type' && expr.type.kind === 'named') return expr.type.path.at(-1) ?? '';
  return expr.kind === 'name' || expr.kind === 'member' ? expr.name : '';
}

/** Whether it is one side of an override or an implementation, also of something in a library. */
function mayBeCalledAsAnother(resolver: Resolver, symbol: CodeSymbol, owner: CodeSymbol | undefined): boolean {
  // The `type Err` of `impl FromStr`, and its declaration in a trait.
  const { parent } = symbol;
  if (!isFunctionKind(symbol.kind) && !conventionsOf(symbol.file).implementsAnywhere)
    return parent?.kind === 'trait' || (parent?.kind === 'impl' && parent.declaration.supers.length > 0);
  if (symbol.is(Flag.Override | Flag.ExplicitImplementation | Flag.Bodiless)) return true;
  // A block that extends a library's type stands for it.
  const holder =
    owner ?? (parent?.kind === 'impl' && conventionsOf(symbol.file).implementsAnywhere ? parent : undefined);
  return holder !== undefined && resolver.mayBeOverride(symbol, holder);
}
