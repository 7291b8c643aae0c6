// Names with `::`, such as `shop::Box<int>::make`.
import { UNKNOWN_TYPE, type Expr, type SiteKind, type TypeRef } from '../../../facts/model.js';
import type { SiteKindOrNone } from '../../../syntax/builder.js';
import { implicitMember, operatorExpr, typeExpr } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CBuilder } from './builder.js';
import { GLOBAL_NAMESPACE } from './marks.js';
import { visitTemplateArguments, visitType } from './types.js';

export interface Path {
  /** What the last name is taken from, if anything. */
  owner: TypeRef | undefined;
  /** The same by its names alone, with the arguments of the last. */
  writtenOwner: TypeRef | undefined;
  /** The last name, without its arguments. */
  name: SyntaxNode;
  typeArgs: TypeRef[];
}

const WITH_ARGUMENTS = new Set(['template_type', 'template_function', 'template_method']);
const WRAPPERS = new Set(['dependent_name', 'dependent_type']);

/** Reports all but the last name, as sites of the given kind. `ofFirstArgument` is for the `Order` of `make<Order>`. */
export function visitPath(
  builder: CBuilder,
  node: SyntaxNode,
  kind: SiteKind = 'qualifier',
  ofFirstArgument?: SiteKindOrNone,
): Path {
  let owner: TypeRef | undefined;
  let writtenOwner: TypeRef | undefined;
  const names: string[] = [];
  let rest = unwrapped(node);
  for (let inner; rest.type === 'qualified_identifier' && (inner = rest.child('name')); rest = unwrapped(inner)) {
    const scope = rest.child('scope');
    const { name, typeArgs } = scope ? split(builder, unwrapped(scope)) : { name: undefined, typeArgs: [] };
    const text = name ? builder.text(name) : GLOBAL_NAMESPACE;
    if (name?.type === 'decltype') owner = visitType(builder, name);
    else owner = memberType(builder, owner, text, typeArgs);
    if (name && name.type !== 'decltype') builder.addSite(kind, text, name.start, typeSite(owner));
    names.push(text);
    writtenOwner = builder.namedType([...names], typeArgs);
  }
  return { owner, writtenOwner, ...split(builder, rest, ofFirstArgument) };
}

const unwrapped = (node: SyntaxNode) => (WRAPPERS.has(node.type) && node.firstNamed) || node;

function split(builder: CBuilder, node: SyntaxNode, ofFirstArgument?: SiteKindOrNone): Pick<Path, 'name' | 'typeArgs'> {
  const name = WITH_ARGUMENTS.has(node.type) ? node.child('name') : undefined;
  return {
    name: name ?? node,
    typeArgs: name ? visitTemplateArguments(builder, node.child('arguments'), ofFirstArgument) : [],
  };
}

/** The `make` of `shop::Box<int>::make<T>`. */
export function lastNameOf(path: SyntaxNode): SyntaxNode {
  let node = path;
  for (let inner; (inner = node.child('name') ?? (node.type.startsWith('dependent') ? node.firstNamed : undefined));)
    node = inner;
  return node;
}

/** A written type has arguments only at its end, so `Box<int>::Item` is a member of the value `Box<int>`. */
export function memberType(builder: CBuilder, owner: TypeRef | undefined, name: string, args: TypeRef[]): TypeRef {
  if (!owner) return builder.namedType([name], args);
  if (owner.kind === 'named' && owner.args.length === 0) return builder.namedType([...owner.path, name], args);
  if (owner.kind === 'unknown') return UNKNOWN_TYPE;
  return { kind: 'typeof', expr: operatorExpr('instance', implicitMember(typeExpr(owner), name)) };
}

/** The expression for a site at a type's last name. */
export const typeSite = (type: TypeRef): Expr =>
  type.kind === 'typeof' && type.expr.kind === 'operator' ? type.expr.operand : typeExpr(type);

/** `operator ==` and `~ Order` go without their spaces, and a conversion by its type. */
export function identifierOf(builder: CBuilder, node: SyntaxNode): Identifier {
  if (node.children.length === 0) return builder.identifier(node);
  const end = node.type === 'operator_cast' ? parametersStartOf(node) : node.end;
  const text = builder.source.slice(node.start, end).trim();
  return { name: text.replace(/\s+/g, ' ').replace(/ (?=\W)|(?<=\W) /g, ''), at: node.start };
}

function parametersStartOf(conversion: SyntaxNode): number {
  let node: SyntaxNode | undefined = conversion;
  while (node && node.type !== 'abstract_function_declarator') node = node.child('declarator') ?? node.lastNamed;
  return node?.child('parameters')?.start ?? conversion.end;
}
