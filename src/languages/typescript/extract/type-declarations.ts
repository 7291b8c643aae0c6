import { Flag, type Declaration } from '../../../facts/model.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { members } from './classes.js';
import { expression } from './expressions.js';
import { keyName } from './objects.js';
import { statements } from './statements.js';
import { genericsOf, typeOf } from './types.js';
import type { Origin, Spec, Walk } from './walk.js';

export function interfaceDeclaration(walk: Walk, node: SyntaxNode, origin: Origin): Declaration {
  const declaration = walk.add(walk.specOf('interface', node, origin));
  walk.within(declaration, () => {
    declaration.generics = genericsOf(walk, node);
    const bases = node.find('extends_type_clause')?.namedChildren ?? [];
    declaration.supers = bases.map((base) => typeOf(walk, base, 'supertype'));
    members(walk, node.child('body'));
  });
  return declaration;
}

export function typeAlias(walk: Walk, node: SyntaxNode, origin: Origin): void {
  const target = node.child('value');
  const hasMembers = target?.type === 'object_type';
  const declaration = walk.add({
    ...walk.specOf('type', node, origin),
    bodyStart: hasMembers ? target.start : undefined,
  });
  walk.within(declaration, () => {
    declaration.generics = genericsOf(walk, node);
    if (hasMembers) return members(walk, target);
    declaration.type = typeOf(walk, target);
    declaration.typeText = walk.typeText(target);
  });
}

export function enumDeclaration(walk: Walk, node: SyntaxNode, origin: Origin): void {
  walk.within(walk.add(walk.specOf('enum', node, origin)), () => {
    for (const entry of node.child('body')?.namedChildren ?? []) {
      if (entry.type === 'ERROR') continue;
      const nameSpan = entry.child('name') ?? entry;
      const name = keyName(walk, nameSpan);
      const doc = walk.docBefore(entry.start);
      const source = entry.child('value');
      const variant = walk.add({ kind: 'variant', span: entry, nameSpan, name, flags: Flag.Public, doc });
      variant.value = source && expression(walk, source);
    }
  });
}

/** `namespace A.B`, `module 'a'` or `global`. */
export function namespaceDeclaration(walk: Walk, node: SyntaxNode, origin: Origin): void {
  const body = node.find('statement_block');
  const spec: Spec = { ...walk.specOf('module', node, origin), bodyStart: body?.start };
  const enter = ([first, ...rest]: (Span & { name: string })[], outer: Spec): void => {
    if (!first) return statements(walk, body);
    const inner = { ...outer, flags: Flag.Exported | Flag.Public, home: undefined };
    walk.inFrame(walk.add({ ...outer, nameSpan: first, name: first.name }), false, undefined, () => enter(rest, inner));
  };
  const names = segmentsOf(node.child('name') ?? node.find('global'));
  enter(
    names.map((part) => ({ start: part.start, end: part.end, name: walk.unquoted(part) })),
    spec,
  );
}

/** `global {}` in an ambient module, of which the grammar gives only the block. */
export function nestedGlobal(walk: Walk, body: SyntaxNode): void {
  const span = { start: body.start - 'global '.length, end: body.end };
  const declaration = walk.add({ kind: 'module', span, name: 'global', bodyStart: body.start });
  walk.inFrame(declaration, false, undefined, () => statements(walk, body));
}

function segmentsOf(name: SyntaxNode | undefined): SyntaxNode[] {
  if (name?.child('property')) return name.namedChildren.flatMap(segmentsOf);
  return name ? [name] : [];
}
