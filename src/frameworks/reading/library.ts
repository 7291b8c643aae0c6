// Telling a framework's names from the workspace's own look-alikes.
import { lastSegmentOf } from '../../base/text.js';
import { EVERY_NAME, calledNameOf, isTypeKind, type CallExpr, type Expr, type TypeRef } from '../../facts/model.js';
import {
  alternativesOf,
  componentsOf,
  originInModel,
  type CodeFile,
  type CodeSymbol,
  type NameUsage,
  type Resolver,
  type Value,
} from '../../resolve/index.js';
import type { Called } from './arguments.js';
import type { Written } from './tracer.js';

const MAX_TYPE_DEPTH = 4;

/** Such as `express.Router`; undefined for what the workspace declares, and for what is not known to come from a library. */
export function libraryNameOf(value: Value): string | undefined {
  if (value.kind === 'union') return value.items.map(libraryNameOf).find(Boolean);
  if (value.kind === 'class') return libraryNameOf(value.of);
  if (value.kind === 'external' || value.kind === 'unknown') return value.origin;
  return value.kind === 'module' && 'name' in value.at ? value.at.name : originInModel(value);
}

/** The same, or for a type of the workspace, the names of the library types that it extends. */
export function libraryTypesOf(resolver: Resolver, value: Value): string[] {
  const isSelf = value.kind === 'variable' && value.owner.kind === 'class';
  const own = isSelf ? value.owner : ownTypeOf(value);
  const types = own ? resolver.supertypesOf(own) : [value];
  return types.flatMap((each) => libraryNameOf(each) ?? []);
}

export const libraryName = (resolver: Resolver, { file, expr }: Written): string | undefined =>
  libraryNameOf(resolver.typeOfExpression(file, expr));

export const lookUp = (resolver: Resolver, { file, expr }: Written, usage: NameUsage): Value =>
  resolver.typeOfExpression(file, expr, usage);

export const calleeName = (resolver: Resolver, { file, call }: Called): string | undefined =>
  libraryName(resolver, { file, expr: call.callee });

/** Whether a call means nothing that the workspace declares. */
export function callsLibrary(resolver: Resolver, { file, call }: Called): boolean {
  const invocations = resolver.invocationsOf(file, call);
  return invocations.every(
    ({ choice }) => !choice || choice.matches.every(({ member }) => member.symbol.file.isStandard),
  );
}

/** A decorator, attribute or annotation. One without arguments has an empty call. */
export interface Annotation extends Called {
  name: string;
}

export const hasAny = (annotations: readonly Annotation[], ...names: readonly string[]): boolean =>
  annotations.some(({ name }) => names.includes(name));

/** Those of a declaration's or parameter's annotations that come from a library, or from one of these packages. */
export function annotationsOf(
  resolver: Resolver,
  file: CodeFile,
  { decorators }: { readonly decorators: readonly Expr[] },
  packages?: readonly string[],
): Annotation[] {
  return decorators.flatMap((expr) => {
    const call = asCall(expr);
    // `[SetUp] void SetUp()` names a type, whatever else has that name.
    const usage = file.rules.typesAreValues ? 'value' : 'type';
    const origin = libraryNameOf(lookUp(resolver, { file, expr: call.callee }, usage));
    if (!origin || (packages && !isFrom(file, origin, packages))) return [];
    const name = lastSegmentOf(origin).replace(/(?<=.)Attribute$/, '');
    const isOwn = resolver.declarationsNamed(`${name}Attribute`, { language: file.language }).length > 0;
    return isOwn ? [] : [{ file, call, name }];
  });
}

const asCall = (expr: Expr): CallExpr =>
  expr.kind === 'call' || expr.kind === 'new' ? expr : { kind: 'call', callee: expr, args: [], typeArgs: [] };

/** Those of a declaration's annotations whose type the workspace declares. */
export function ownAnnotationsOf(
  resolver: Resolver,
  { file, declaration }: CodeSymbol,
): (Called & { type: CodeSymbol })[] {
  return declaration.decorators.map(asCall).flatMap((call) => {
    const type =
      ownTypeOf(lookUp(resolver, { file, expr: call.callee }, 'type')) ??
      resolver.declarationsNamed(`${calledNameOf(call)}Attribute`, { language: file.language })[0];
    return type ? [{ file, call, type }] : [];
  });
}

function isFrom({ facts }: CodeFile, origin: string, packages: readonly string[]): boolean {
  const isInside = (path: string) => packages.some((each) => path.startsWith(each));
  return origin.includes('.')
    ? isInside(origin)
    : facts.imports.some(({ name, module }) => name === EVERY_NAME && isInside(module));
}

/** The workspace's type that a value is, is an instance of, or names (`typeof(T)`, `T.class`). */
export function ownTypeOf(value: Value): CodeSymbol | undefined {
  const [named] =
    value.kind === 'class' ? [value.of] : isTypeToken(value) ? componentsOf(value) : alternativesOf(value);
  const isOwn = named?.kind === 'instance' && !named.symbol.file.isStandard && isTypeKind(named.symbol.kind);
  return isOwn ? named.symbol : undefined;
}

const isTypeToken = (value: Value) =>
  (value.kind === 'external' && value.typeName === 'Type') ||
  (value.kind === 'instance' && value.symbol.file.isStandard && /^(Type|K?Class)$/.test(value.symbol.name));

/** The workspace's types in a value, with those in its collections. */
export function ownTypesIn(value: Value, depth = 0): CodeSymbol[] {
  const inner = depth < MAX_TYPE_DEPTH ? componentsOf(value).flatMap((part) => ownTypesIn(part, depth + 1)) : [];
  const own = ownTypeOf(value);
  return [...new Set(own ? [own, ...inner] : inner)];
}

/** The type arguments of a written type, if it is a library's type of one of these names. */
export function libraryTypeArguments(
  resolver: Resolver,
  file: CodeFile,
  type: TypeRef | undefined,
  names: readonly string[],
): Value[] | undefined {
  if (type?.kind !== 'named' || !names.includes(type.path.at(-1) ?? '')) return undefined;
  return libraryNameOf(resolver.typeOfAnnotation(file, type))
    ? type.args.map((arg) => resolver.typeOfAnnotation(file, arg))
    : undefined;
}

/** A type and all the workspace's types above it, nearest first. */
export function selfAndSupertypes(resolver: Resolver, type: CodeSymbol): CodeSymbol[] {
  const types = new Set([type]);
  for (const each of types) for (const base of resolver.basesOf(each)) types.add(base);
  return [...types];
}

/** A type's members and those that it inherits from the workspace's types, nearest first. */
export const allMembersOf = (resolver: Resolver, type: CodeSymbol): CodeSymbol[] =>
  selfAndSupertypes(resolver, type).flatMap((each) => resolver.membersOf(each));
