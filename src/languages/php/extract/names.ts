// Qualified names. A file alone decides which class a name means, so the facts hold each with its whole namespace.
import { ImportFlag, UNKNOWN_TYPE, type Expr, type TypeRef } from '../../../facts/model.js';
import type { SiteKindOrNone } from '../../../syntax/builder.js';
import { ANY_ARGUMENTS, implicitMember, typeExpr } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { NameKind, PhpBuilder } from './builder.js';

export const isName = (node: SyntaxNode | undefined): node is SyntaxNode =>
  node?.type === 'name' || node?.type === 'qualified_name' || node?.type === 'relative_name';

/** The `Order` of `Shop\Order`. */
export function lastNameOf(builder: PhpBuilder, span: Span): Identifier {
  return builder.identifier({ start: span.start + builder.text(span).lastIndexOf('\\') + 1, end: span.end });
}

/** Undefined for a bare name of a function or constant, which may be the namespace's or a global one. */
function fullPathOf(builder: PhpBuilder, span: Span, kind: NameKind): string[] | undefined {
  const [first = '', ...rest] = builder.text(span).split('\\');
  const { path, aliases } = builder.names;
  if (rest.length > 0) builder.markNonSymbol({ start: span.start, end: lastNameOf(builder, span).at });
  if (first === '') return rest;
  if (first === 'namespace' && rest.length > 0) return [...path, ...rest];
  const imported = aliases[rest.length > 0 ? 'class' : kind].get(first);
  if (imported) builder.markNameUsed(first);
  if (imported) return [...imported, ...rest];
  return kind === 'class' || rest.length > 0 ? [...path, first, ...rest] : undefined;
}

/** The class that a name means, reported as a site of this kind. */
export function visitClassName(
  builder: PhpBuilder,
  span: Span,
  kind: SiteKindOrNone = 'type',
  args: TypeRef[] = [],
): TypeRef {
  const relative = relativeClassOf(builder, builder.text(span));
  if (relative) {
    builder.markNonSymbol(span);
    return relative;
  }
  const type: TypeRef = { kind: 'named', path: fullPathOf(builder, span, 'class') ?? [], args, scope: builder.scope };
  const { name, at } = lastNameOf(builder, span);
  if (kind !== 'none') builder.addSite(kind, name, at, typeExpr(type));
  return type;
}

export function relativeClassOf(builder: PhpBuilder, name: string): TypeRef | undefined {
  const own: TypeRef = { kind: 'self', scope: builder.scope };
  if (name === 'static' || name === '$this') return own;
  if (name === 'self') return builder.class?.self ?? own;
  return name === 'parent' ? (builder.class?.parent ?? UNKNOWN_TYPE) : undefined;
}

/** The function or constant that a name means, without a site. */
export function namedValue(builder: PhpBuilder, span: Span, kind: NameKind): Expr {
  const path = fullPathOf(builder, span, kind);
  if (!path) return builder.nonLocalName(builder.text(span));
  return implicitMember({ kind: 'module', specifier: path.slice(0, -1).join('\\') }, path.at(-1) ?? '');
}

/** Reports a function or method that is named and not called: `strlen(...)`, `[$order, 'ship']`. */
export function addCallable(builder: PhpBuilder, { name, at }: Identifier, callee: Expr): Expr {
  builder.addSite('reference', name, at, builder.call(callee, [ANY_ARGUMENTS]));
  return callee;
}

/** `use Shop\Order as Sale, Shop\{Cart, function total};` */
export function visitUse(builder: PhpBuilder, node: SyntaxNode): void {
  const prefix = node.find('namespace_name');
  builder.markNonSymbol(prefix);
  const clauses = (node.child('body') ?? node).findAll('namespace_use_clause');
  const kindOf = (part: SyntaxNode | undefined) => (['function', 'const'] as const).find((kind) => part?.has(kind));
  const shared = kindOf(node) ?? (prefix ? undefined : kindOf(clauses[0]));
  for (const clause of clauses) {
    const written = clause.firstNamed;
    if (!written) continue;
    const path = [prefix, written].flatMap((part) => (part ? builder.text(part).split('\\') : [])).filter(Boolean);
    const { name, at: nameAt } = lastNameOf(builder, written);
    const { name: local, at: localAt } = lastNameOf(builder, clause.child('alias') ?? written);
    builder.markNonSymbol({ start: written.start, end: nameAt });
    builder.names.aliases[kindOf(clause) ?? shared ?? 'class'].set(local, path);
    const module = path.slice(0, -1).join('\\');
    builder.addImport({ module, name, local, flags: 0, at: written.start, nameAt, localAt, statementAt: node.start });
  }
}

/** `require __DIR__ . '/keys.php'` is an import of `./keys.php`. A path that is worked out in any other way is none. */
export function addInclusion(builder: PhpBuilder, node: SyntaxNode): void {
  const code = builder.oneLine(node.firstNamed?.start ?? node.end, node.end, MAX_PATH_LENGTH);
  const [, here, above, levels = '1', path] = INCLUDED_PATH.exec(code) ?? [];
  if (path === undefined) return;
  const module = here ? `.${path}` : above ? `${Array(Number(levels)).fill('..').join('/')}${path}` : path;
  // Without a folder before it, the path is also tried from the include path.
  const isSure = (here ?? above) !== undefined && !builder.isConditional;
  builder.addUnboundImport(module, isSure ? 0 : ImportFlag.Conditional, node.start);
}

const MAX_PATH_LENGTH = 400;
const INCLUDED_PATH =
  /^\(? ?(?:(?:(__DIR__|dirname\( ?__FILE__ ?\))|(dirname\( ?__DIR__(?:, ?([1-9]))? ?\))) ?\. ?(?=['"]\/))?['"]([^'"$\\]+\.\w+)['"] ?\)?$/;
