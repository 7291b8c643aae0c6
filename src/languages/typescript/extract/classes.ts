import { merged } from '../../../base/merged.js';
import { Flag, UNKNOWN_TYPE, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { expression, use } from './expressions.js';
import { bindOwnName, boundLiteral, callable } from './functions.js';
import { documentedClass } from './jsdoc.js';
import { keyName } from './objects.js';
import { statement, statements } from './statements.js';
import { genericsOf, typeArguments, typeOf, typeTextOf } from './types.js';
import { initialised } from './variables.js';
import { startOf, type Holder, type Spec, type Walk } from './walk.js';

export function classDeclaration(walk: Walk, node: SyntaxNode, spec: Spec): Declaration {
  const decorators = [...(spec.decorators ?? []), ...decoratorsIn(walk, node)];
  const declaration = walk.add(merged(spec, { decorators, bodyStart: node.child('body')?.start }));
  walk.inFrame(declaration, true, { parent: declaration.index }, () => {
    if (node.type === 'class') bindOwnName(walk, node, declaration);
    const doc = documentedClass(walk, spec.doc);
    const heritage = node.find('class_heritage');
    const written = heritage && baseOf(walk, heritage.find('extends_clause') ?? heritage);
    const base =
      written?.kind === 'named' && doc?.base?.kind === 'named' ? { ...written, args: doc.base.args } : written;
    const interfaces = heritage?.find('implements_clause')?.namedChildren ?? [];
    declaration.generics = doc?.generics ?? genericsOf(walk, node);
    declaration.supers = [
      ...(base ? [base] : []),
      ...interfaces.map((type) => typeOf(walk, type, 'supertype')),
      ...(doc?.interfaces ?? []),
    ];
    members(walk, node.child('body'));
  });
  return declaration;
}

function baseOf(walk: Walk, clause: SyntaxNode): TypeRef | undefined {
  const node = clause.firstNamed;
  if (!node || !clause.has('extends')) return undefined;
  const path = walk.pathOf(node);
  const args = typeArguments(walk, clause);
  if (!path || walk.localMeaning(path[0] ?? '') === 'variable') return { kind: 'typeof', expr: expression(walk, node) };
  return walk.namedType(path, args, (node.lastNamed ?? node).start, 'supertype');
}

export function decoratorsIn(walk: Walk, node: SyntaxNode): Expr[] {
  return node.has('decorator') ? node.findAll('decorator').map((child) => decorator(walk, child)) : [];
}

function decorator(walk: Walk, { firstNamed: node }: SyntaxNode): Expr {
  const isName = node?.type === 'identifier' || node?.type === 'member_expression';
  return isName ? use(walk, node, 'decorator') : expression(walk, node);
}

export function modifiersOf(walk: Walk, node: SyntaxNode): number {
  let flags = 0;
  for (const child of node.children) {
    if (child.type === 'static' || child.type === 'static get') flags |= Flag.Static;
    else if (child.type === 'set') flags |= Flag.Setter;
    else if (child.type === 'override_modifier') flags |= Flag.Override;
    else if (child.type === 'private_property_identifier') flags |= Flag.Private;
    else if (child.type === 'accessibility_modifier' && walk.text(child) !== 'public')
      flags |= walk.text(child) === 'private' ? Flag.Private : Flag.Protected;
  }
  return flags & (Flag.Private | Flag.Protected) ? flags : flags | Flag.Public;
}

/** The body of a class, an interface or an object type. */
export function members(walk: Walk, body: SyntaxNode | undefined): void {
  let pending: SyntaxNode[] = [];
  for (const node of body?.namedChildren ?? []) {
    // A method's decorators stand beside it in TypeScript's grammar.
    if (node.type === 'decorator') pending.push(node);
    else {
      member(walk, node, pending);
      pending = [];
    }
  }
}

function member(walk: Walk, node: SyntaxNode, decorators: SyntaxNode[]): void {
  switch (node.type) {
    case 'method_definition':
    case 'method_signature':
    case 'abstract_method_signature': {
      const spec = memberSpec(walk, node, decorators);
      callable(walk, node, merged(spec, { kind: spec.name === 'constructor' ? 'constructor' : methodKind(node) }));
      return;
    }
    case 'public_field_definition':
    case 'field_definition':
    case 'property_signature':
      return property(walk, node, memberSpec(walk, node, decorators));
    case 'call_signature':
    case 'construct_signature':
      return implicitSignature(walk, node);
    case 'index_signature':
      return indexSignature(walk, node);
    case 'class_static_block':
      return walk.inScope(node, () => statements(walk, node.child('body')));
    default:
      statement(walk, node);
  }
}

export const methodKind = (node: SyntaxNode) =>
  node.has('get') || node.has('set') || node.has('static get') ? 'property' : 'method';

/** A member of a class, a type or an object literal, as a field until its caller knows better. */
export function memberSpec(walk: Walk, node: SyntaxNode, beside: SyntaxNode[] = [], holder?: Holder): Spec {
  const key = node.child('name') ?? node.child('property') ?? node.child('key') ?? node;
  const outerStart = (beside[0] ?? node).start;
  return {
    kind: 'field',
    span: { start: startOf(node), end: node.end },
    nameSpan: key,
    name: keyName(walk, key),
    flags: modifiersOf(walk, node) | (holder?.flags ?? 0),
    bodyStart: node.child('value')?.start,
    outerStart,
    doc: walk.docBefore(outerStart),
    decorators: [...beside.map((child) => decorator(walk, child)), ...decoratorsIn(walk, node)],
    owner: holder?.owner,
    parent: holder?.parent,
  };
}

function property(walk: Walk, node: SyntaxNode, spec: Spec): void {
  const value = node.child('value');
  const annotation = node.child('type');
  if (value && boundLiteral(walk, value, spec, 'method', annotation)) return;
  const type = annotation?.firstNamed;
  if (!value && type?.type === 'function_type') callable(walk, type, merged(spec, { kind: 'method' }));
  else initialised(walk, node, spec);
}

export function implicitSignature(walk: Walk, node: SyntaxNode): void {
  const name = node.type === 'call_signature' ? '__call' : '__new';
  const doc = walk.docBefore(node.start);
  callable(walk, node, { kind: 'method', span: node, name, flags: Flag.Implicit | Flag.Public, doc });
}

function indexSignature(walk: Walk, node: SyntaxNode): void {
  const declaration = walk.add({ kind: 'field', span: node, name: '__index', flags: Flag.Implicit | Flag.Public });
  const mapped = node.find('mapped_type_clause');
  const key = mapped?.child('name');
  const written = node.child('type');
  if (key) walk.looseTypeNames.push(walk.text(key));
  for (const type of [node.child('index_type'), mapped?.child('type'), mapped?.child('alias')]) typeOf(walk, type);
  declaration.type = written ? typeOf(walk, written) : UNKNOWN_TYPE;
  declaration.typeText = typeTextOf(walk, written);
  if (key) walk.looseTypeNames.pop();
}
