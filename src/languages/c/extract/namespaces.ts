// Namespaces and `using`. What `using` brings in is an implicit declaration, whose type is the path that it names.
import { Flag, type TypeRef } from '../../../facts/model.js';
import { typeExpr } from '../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { CBuilder } from './builder.js';
import { visitMembers } from './classes.js';
import { USING_DIRECTIVE } from './marks.js';
import { identifierOf, memberType, visitPath } from './paths.js';

const namesIn = (node: SyntaxNode | undefined): SyntaxNode[] =>
  !node ? [] : node.type === 'nested_namespace_specifier' ? node.namedChildren.flatMap(namesIn) : [node];

export function visitNamespace(builder: CBuilder, node: SyntaxNode): void {
  const [body, names] = [node.child('body'), namesIn(node.child('name'))];
  if (!body) return;
  const { isInternal } = builder;
  // A namespace without a name only keeps its members in their file.
  builder.isInternal ||= names.length === 0;
  const visitFrom = ([nameSpan, ...rest]: SyntaxNode[]): void => {
    if (!nameSpan) return visitMembers(builder, body);
    const name = builder.text(nameSpan);
    builder.namespaceNames.add(name);
    if (node.has('inline')) declareAlias(builder, nameSpan, USING_DIRECTIVE, builder.namedType([name]));
    const namespace = builder.declare({
      kind: 'namespace',
      span: node,
      nameSpan,
      flags: Flag.Public,
      bodyStart: body.start,
    });
    builder.inDeclaration(namespace, () => visitFrom(rest));
  };
  visitFrom(names);
  builder.isInternal = isInternal;
}

function declareAlias(builder: CBuilder, span: Span, name: string, path: TypeRef): void {
  builder.declare({ kind: 'variable', span, name, flags: Flag.Implicit }).type = path;
}

/** `namespace fs = std::filesystem;` */
export function visitNamespaceAlias(builder: CBuilder, node: SyntaxNode): void {
  const [name, names] = [node.child('name'), namesIn(node.lastNamed)];
  for (const each of [name, ...names]) builder.markNonSymbol(each);
  if (name) declareAlias(builder, node, builder.text(name), builder.namedType(names.map((each) => builder.text(each))));
}

export function visitUsing(builder: CBuilder, node: SyntaxNode): void {
  const written = node.lastNamed;
  if (!written) return;
  const { owner, name } = visitPath(builder, written);
  const identifier = identifierOf(builder, name);
  const path = memberType(builder, owner, identifier.name, []);
  if (node.has('namespace') || node.has('enum')) {
    builder.namespaceNames.add(identifier.name);
    builder.addSite('qualifier', identifier.name, identifier.at, typeExpr(path));
    return declareAlias(builder, node, USING_DIRECTIVE, path);
  }
  if (!owner) return;
  // `using Base::Base;` takes over the constructors, and names no member.
  const isConstructor = owner.kind === 'named' && owner.path.at(-1) === identifier.name && builder.isInClass;
  if (isConstructor) return builder.addSite('repeat', identifier.name, identifier.at, typeExpr(owner));
  builder.addReference(identifier, builder.member(typeExpr(owner), name, identifier.name));
  declareAlias(builder, node, identifier.name, path);
}
