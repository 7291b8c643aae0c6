// Variables and fields, with their types and initialisers.
import { FILE_SCOPE, Flag, UNKNOWN_EXPR, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import { typed } from '../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { StatementInfo, TypeScriptBuilder, TypeScriptSpec } from './builder.js';
import { nameModuleValue, tryImportByRequire } from './commonjs.js';
import { visitExpression } from './expressions.js';
import { tryVisitBoundLiteral } from './functions.js';
import { documentedType } from './jsdoc.js';
import { bindPattern } from './patterns.js';
import { typeTextOf, visitType } from './types.js';
import { tryVisitWrappedFunction } from './wrappers.js';

export function visitVariables(builder: TypeScriptBuilder, node: SyntaxNode, origin: StatementInfo): void {
  const { frame } = builder;
  const localBlock =
    node.type !== 'variable_declaration' ? builder.localBlock : frame.isFunction ? frame.block : undefined;
  const declarators = node.namedChildren;
  for (const declarator of declarators) {
    if (declarator.type !== 'variable_declarator') {
      visitExpression(builder, declarator);
      continue;
    }
    const isFirst = declarator === declarators[0];
    const outerStart = isFirst ? origin.outerStart : declarator.start;
    visitDeclarator(builder, declarator, {
      kind: 'variable',
      span: { start: isFirst ? origin.start : declarator.start, end: (declarators.length > 1 ? declarator : node).end },
      nameSpan: declarator.child('name'),
      flags: origin.flags,
      bodyStart: declarator.child('value')?.start,
      outerStart,
      doc: builder.docBefore(outerStart),
      localBlock,
    });
  }
}

/** `import a = b.c` */
export function declareAlias(builder: TypeScriptBuilder, node: SyntaxNode, origin: StatementInfo): void {
  const declaration = builder.add({
    ...builder.declarationSpecOf('variable', node, origin),
    nameSpan: node.firstNamed,
  });
  declaration.value = visitExpression(builder, node.lastNamed);
}

function visitDeclarator(builder: TypeScriptBuilder, node: SyntaxNode, spec: TypeScriptSpec): void {
  const name = node.child('name');
  const source = node.child('value');
  if (!name || (source && !spec.flags && tryImportByRequire(builder, name, source, spec.span.start))) return;
  const isPlain = name.type === 'identifier';
  if (isPlain && source && tryVisitBoundLiteral(builder, source, spec, 'function', node.child('type'))) return;
  if (isPlain && source && tryVisitWrappedFunction(builder, source, spec, node.child('type'))) return;
  if (isPlain && !spec.localBlock) return nameModuleValue(builder, declareInitialised(builder, node, spec));
  const type = visitDeclaredType(builder, node, spec.doc)?.type;
  const value = source && visitExpression(builder, source);
  if (isPlain)
    return builder.defineVariable(builder.identifier(name), { type, value, from: node.end }, spec.localBlock);
  if (type && value) builder.expect(value, typed(type));
  bindPattern(builder, name, type ? typed(type) : (value ?? UNKNOWN_EXPR), {
    from: node.end,
    place: spec.localBlock ?? spec.flags ?? 0,
  });
}

/** Declares a variable or field from a node with a `type` and a `value`, either of which may be missing. */
export function declareInitialised(builder: TypeScriptBuilder, node: SyntaxNode, spec: TypeScriptSpec): Declaration {
  const declaration = builder.add(spec);
  builder.inDeclaration(declaration, () => {
    const declared = visitDeclaredType(builder, node, spec.doc);
    const source = node.child('value');
    declaration.type = declared?.type;
    declaration.typeText = declared?.text ?? '';
    declaration.value = source && visitExpression(builder, source);
    if (declared && declaration.value) builder.expect(declaration.value, typed(declared.type));
  });
  return declaration;
}

function visitDeclaredType(
  builder: TypeScriptBuilder,
  node: SyntaxNode,
  doc: Span | undefined,
): { type: TypeRef; text: string } | undefined {
  const written = node.child('type');
  return written
    ? { type: visitType(builder, written), text: typeTextOf(builder, written) }
    : documentedType(builder, doc);
}

export function reassign(builder: TypeScriptBuilder, node: SyntaxNode, value: Expr, from: number, until: number): void {
  const name = builder.text(node);
  builder.reassignVariable(name, value, from, until);
  if (value.kind === 'declaration' || value.kind === 'list') builder.expect(value, builder.name(node));
  const top = builder.topLevel.get(name);
  if (top?.kind !== 'variable' || top.type || value.kind === 'literal' || builder.localMeaning(name)) return;
  // A top-level `let x;` holds whatever functions put into it.
  if (top.value && top.value.kind !== 'literal') return;
  builder.add({ kind: 'variable', span: node, nameSpan: node, flags: Flag.Implicit, parent: FILE_SCOPE }).value = value;
}
