import { FILE_SCOPE, Flag, UNKNOWN_EXPR, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import type { Block } from '../../../syntax/locals.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { importsByRequire, nameModuleValue } from './commonjs.js';
import { expression, field } from './expressions.js';
import { boundLiteral } from './functions.js';
import { documentedType } from './jsdoc.js';
import { keyName } from './objects.js';
import { typeOf, typeTextOf } from './types.js';
import { typed, type Origin, type Spec, type Walk } from './walk.js';

/** Where the names of a pattern go: into a block, into variables that exist, or to the top level with these flags. */
export interface Target {
  from: number;
  place: Block | 'existing' | number;
}

export function variables(walk: Walk, node: SyntaxNode, origin: Origin): void {
  const { frame } = walk;
  const home = node.type !== 'variable_declaration' ? walk.home : frame.isFunction ? frame.block : undefined;
  const declarators = node.namedChildren;
  for (const declarator of declarators) {
    if (declarator.type !== 'variable_declarator') {
      expression(walk, declarator);
      continue;
    }
    const isFirst = declarator === declarators[0];
    const outerStart = isFirst ? origin.outerStart : declarator.start;
    variable(walk, declarator, {
      kind: 'variable',
      span: { start: isFirst ? origin.start : declarator.start, end: (declarators.length > 1 ? declarator : node).end },
      nameSpan: declarator.child('name'),
      flags: origin.flags,
      bodyStart: declarator.child('value')?.start,
      outerStart,
      doc: walk.docBefore(outerStart),
      home,
    });
  }
}

/** `import a = b.c` */
export function declareAlias(walk: Walk, node: SyntaxNode, origin: Origin): void {
  const declaration = walk.add({ ...walk.specOf('variable', node, origin), nameSpan: node.firstNamed });
  declaration.value = expression(walk, node.lastNamed);
}

function variable(walk: Walk, node: SyntaxNode, spec: Spec): void {
  const name = node.child('name');
  const source = node.child('value');
  if (!name || (source && !spec.flags && importsByRequire(walk, name, source, spec.span.start))) return;
  const isPlain = name.type === 'identifier';
  if (isPlain && source && boundLiteral(walk, source, spec, 'function', node.child('type'))) return;
  if (isPlain && !spec.home) return nameModuleValue(walk, initialised(walk, node, spec));
  const type = declaredType(walk, node, spec.doc)?.type;
  const value = source && expression(walk, source);
  if (isPlain) return walk.variable(walk.text(name), { type, value, from: node.end }, spec.home);
  if (type && value) walk.expect(value, typed(type));
  bindPattern(walk, name, type ? typed(type) : (value ?? UNKNOWN_EXPR), {
    from: node.end,
    place: spec.home ?? spec.flags ?? 0,
  });
}

/** Declares a variable or field from a node with a `type` and a `value`, either of which may be missing. */
export function initialised(walk: Walk, node: SyntaxNode, spec: Spec): Declaration {
  const declaration = walk.add(spec);
  walk.within(declaration, () => {
    const declared = declaredType(walk, node, spec.doc);
    const source = node.child('value');
    declaration.type = declared?.type;
    declaration.typeText = declared?.text ?? '';
    declaration.value = source && expression(walk, source);
    if (declared && declaration.value) walk.expect(declaration.value, typed(declared.type));
  });
  return declaration;
}

function declaredType(
  walk: Walk,
  node: SyntaxNode,
  doc: Span | undefined,
): { type: TypeRef; text: string } | undefined {
  const written = node.child('type');
  return written ? { type: typeOf(walk, written), text: typeTextOf(walk, written) } : documentedType(walk, doc);
}

export function bindPattern(walk: Walk, node: SyntaxNode | undefined, value: Expr, target: Target): void {
  switch (node?.type) {
    case 'identifier':
    case 'shorthand_property_identifier_pattern':
      return bindName(walk, node, value, target);
    case 'assignment_pattern':
    case 'object_assignment_pattern': {
      const fallback = field(walk, node, 'right');
      walk.expect(fallback, value);
      // A default that names a function is only one of the functions that the declared type allows.
      const isExample = !walk.isJavaScript && (fallback.kind === 'name' || fallback.kind === 'member');
      return bindPattern(walk, node.child('left'), isExample ? value : walk.either([value, fallback]), target);
    }
    case 'rest_pattern':
      return bindPattern(walk, node.firstNamed, value, target);
    case 'object_pattern':
      for (const entry of node.namedChildren) {
        const key = entry.type === 'rest_pattern' ? undefined : (entry.child('key') ?? entry.child('left') ?? entry);
        const part: Expr = key ? { kind: 'member', object: value, name: keyName(walk, key) } : value;
        bindPattern(walk, entry.type === 'pair_pattern' ? entry.child('value') : entry, part, target);
      }
      return;
    case 'array_pattern':
      return bindItems(walk, node, value, target);
    default:
      expression(walk, node);
  }
}

function bindItems(walk: Walk, node: SyntaxNode, value: Expr, target: Target): void {
  let position = 0;
  let end = node.start;
  for (const item of node.namedChildren) {
    // Holes leave no node, so the commas are counted.
    position += walk.oneLine(end, item.start, 200).split(',').length - 1;
    end = item.end;
    const part: Expr = { kind: 'member', object: value, name: String(position) };
    bindPattern(walk, item, item.type === 'rest_pattern' ? walk.operator('slice', value) : part, target);
  }
}

function bindName(walk: Walk, node: SyntaxNode, value: Expr, { from, place }: Target): void {
  if (place === 'existing') reassign(walk, node, value, from, walk.until);
  else if (typeof place !== 'number') walk.variable(walk.text(node), { value, from }, place);
  else walk.add({ kind: 'variable', span: node, nameSpan: node, flags: place }).value = value;
}

export function reassign(walk: Walk, node: SyntaxNode, value: Expr, from: number, until: number): void {
  const name = walk.text(node);
  walk.assign(name, value, from, until);
  if (value.kind === 'declaration' || value.kind === 'list') walk.expect(value, walk.name(node));
  const top = walk.topLevel.get(name);
  if (top?.kind !== 'variable' || top.type || value.kind === 'literal' || walk.localMeaning(name)) return;
  // A top-level `let x;` holds whatever functions put into it.
  if (top.value && top.value.kind !== 'literal') return;
  walk.add({ kind: 'variable', span: node, nameSpan: node, flags: Flag.Implicit, parent: FILE_SCOPE }).value = value;
}
