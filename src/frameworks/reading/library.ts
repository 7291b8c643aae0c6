// Telling a framework's names from the workspace's own look-alikes.
import { EVERY_NAME, isTypeKind, type CallExpr, type Expr, type TypeRef } from '../../facts/model.js';
import {
  UNKNOWN,
  alternativesOf,
  partsOf,
  type CodeFile,
  type CodeSymbol,
  type Resolver,
  type Value,
  type Want,
} from '../../resolve/index.js';
import type { Called } from './arguments.js';
import type { Written } from './tracer.js';

const MAX_TYPE_DEPTH = 4;

/** Such as `express.Router`; undefined for what the workspace declares and for what is not known. */
export function libraryNameOf(value: Value): string | undefined {
  if (value.kind === 'union') return value.items.map(libraryNameOf).find(Boolean);
  if (value.kind === 'class') return libraryNameOf(value.of);
  if (value.kind === 'external') return value.origin;
  return value.kind === 'module' && 'name' in value.at ? value.at.name : undefined;
}

/** The same, or for a type of the workspace, the names of the library types that it extends. */
export function libraryLineageOf({ memo, hierarchy }: Resolver, value: Value): string[] {
  const isSelf = value.kind === 'variable' && value.owner.kind === 'class';
  const own = isSelf ? value.owner : ownTypeOf(value);
  const lineage = own ? memo.ask(() => hierarchy.ancestorsOf(own), []) : [value];
  return lineage.flatMap((each) => libraryNameOf(each) ?? []);
}

export const libraryName = (resolver: Resolver, { file, expr }: Written): string | undefined =>
  libraryNameOf(resolver.valueOf(file, expr));

export const lookUp = ({ memo, expressions }: Resolver, { file, expr }: Written, want: Want): Value =>
  memo.ask(() => expressions.settle(expressions.find(file, expr, want)), UNKNOWN);

export const calleeName = (resolver: Resolver, { file, call }: Called): string | undefined =>
  libraryName(resolver, { file, expr: call.callee });

export const lastName = (path = ''): string => path.slice(path.lastIndexOf('.') + 1);

/** Whether a call means nothing that the workspace declares. */
export function callsLibrary(resolver: Resolver, { file, call }: Called): boolean {
  const invocations = resolver.memo.ask(() => resolver.calls.invocationsOf(file, call), []);
  return invocations.every(
    ({ choice }) => !choice || choice.pairings.every(({ member }) => member.symbol.file.isStandard),
  );
}

/** A decorator, attribute or annotation. One without arguments has an empty call. */
export interface Annotation extends Called {
  name: string;
}

/** Those of a declaration's or parameter's annotations that come from a library, or from one of these packages. */
export function annotationsOf(
  resolver: Resolver,
  file: CodeFile,
  { decorators }: { readonly decorators: readonly Expr[] },
  packages?: readonly string[],
): Annotation[] {
  return decorators.flatMap((expr) => {
    const call: CallExpr =
      expr.kind === 'call' || expr.kind === 'new' ? expr : { kind: 'call', callee: expr, args: [], typeArgs: [] };
    // `[SetUp] void SetUp()` names a type, whatever else has that name.
    const want = file.language.semantics.dynamic ? 'value' : 'type';
    const origin = libraryNameOf(lookUp(resolver, { file, expr: call.callee }, want));
    if (!origin || (packages && !isFrom(file, origin, packages))) return [];
    const name = lastName(origin).replace(/(?<=.)Attribute$/, '');
    const isOwn = resolver.declarationsNamed(`${name}Attribute`, { language: file.language }).length > 0;
    return isOwn ? [] : [{ file, call, name }];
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
  const [named] = value.kind === 'class' ? [value.of] : isTypeToken(value) ? partsOf(value) : alternativesOf(value);
  const isOwn = named?.kind === 'instance' && !named.symbol.file.isStandard && isTypeKind(named.symbol.kind);
  return isOwn ? named.symbol : undefined;
}

const isTypeToken = (value: Value) =>
  (value.kind === 'external' && value.typeName === 'Type') ||
  (value.kind === 'instance' && value.symbol.file.isStandard && /^(Type|Class)$/.test(value.symbol.name));

/** The workspace's types in a value, with those in its collections. */
export function ownTypesIn(value: Value, depth = 0): CodeSymbol[] {
  const inner = depth < MAX_TYPE_DEPTH ? partsOf(value).flatMap((part) => ownTypesIn(part, depth + 1)) : [];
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
  return libraryNameOf(resolver.typeOf(file, type)) ? type.args.map((arg) => resolver.typeOf(file, arg)) : undefined;
}

/** A type and all the workspace's types above it, nearest first. */
export function lineageOf({ inheritance }: Resolver, type: CodeSymbol): CodeSymbol[] {
  const lineage = new Set([type]);
  for (const each of lineage) for (const base of inheritance.supertypesOf(each)) lineage.add(base);
  return [...lineage];
}

/** A type's members and those that it inherits from the workspace's types, nearest first. */
export const allMembersOf = (resolver: Resolver, type: CodeSymbol): CodeSymbol[] =>
  lineageOf(resolver, type).flatMap((each) => resolver.inheritance.membersOf(each));
