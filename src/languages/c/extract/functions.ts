// Functions, methods, constructors and lambdas.
import {
  FILE_SCOPE,
  FileFlag,
  Flag,
  isTypeKind,
  type Declaration,
  type DeclarationKind,
  type Expr,
} from '../../../facts/model.js';
import { typeExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CBuilder } from './builder.js';
import { visitArguments } from './calls.js';
import { visibilityHere, type Template } from './declarations.js';
import { nameIn, visitDeclarator, visitParameters } from './declarators.js';
import { visitExpression } from './expressions.js';
import { CONST, EXPLICIT, VIRTUAL } from './marks.js';
import { identifierOf, lastNameOf, visitPath } from './paths.js';
import { visitStatement } from './statements.js';
import { hasQualifier, visitBaseType, visitTemplateParameters, visitType } from './types.js';

/** A function's declaration or definition, with the declarator that names it and the part of that which has its parameters. */
export interface FunctionNodes {
  node: SyntaxNode;
  declarator: SyntaxNode;
  signature: SyntaxNode;
}

/** The toolchain runs or keeps a function that has one of these attributes. */
const KEEPING_ATTRIBUTE = /\b_*(constructor|destructor|used|section|interrupt|weak|maybe_unused|unused)_*\b/;

export function visitFunction(builder: CBuilder, nodes: FunctionNodes, template: Template): void {
  const { node, declarator, signature } = nodes;
  const written = nameIn(declarator);
  if (!written) return;
  const nameSpan = lastNameOf(written);
  const { name } = identifierOf(builder, nameSpan);
  const body = node.child('body') ?? node.find('try_statement');
  const initialisers = node.find('field_initializer_list');
  const kind = kindOf(builder, name, written, template);
  const declaration = builder.declare({
    ...builder.headerOf({ start: template.start ?? node.start, end: node.end }),
    kind,
    nameSpan,
    name,
    flags: flagsOf(builder, nodes, kind, body !== undefined),
    bodyStart: (initialisers ?? body)?.start,
  });
  if (/^(?:w?main|w?WinMain)$/.test(name) && body && builder.scope === FILE_SCOPE) builder.flags |= FileFlag.Executable;

  const visit = () => {
    declaration.generics = visitTemplateParameters(builder, template.lists);
    declaration.owner = visitPath(builder, written, 'repeat').writtenOwner;
    declaration.decorators = decoratorsOf(builder, declaration, nodes);
    // A class that is renamed takes its destructor with it.
    const className = nameSpan.type === 'destructor_name' ? nameSpan.firstNamed : undefined;
    if (className) builder.typeNamed(className, 'repeat');
    visitResult(builder, declaration, nodes, nameSpan);
    visitSignature(builder, signature);
    for (const child of [...template.constraints, ...node.findAll('declaration')]) visitStatement(builder, child);
    for (const initialiser of initialisers?.namedChildren ?? []) visitInitialiser(builder, initialiser);
    if (body) visitStatement(builder, body);
    builder.visitHiddenBefore(node.end);
  };
  builder.inClosure(declaration, visit);
}

function kindOf(builder: CBuilder, name: string, written: SyntaxNode, { isFriend }: Template): DeclarationKind {
  let owner = '';
  for (let node: SyntaxNode | undefined = written; node?.type === 'qualified_identifier'; node = node.child('name')) {
    const scope = node.child('scope');
    owner = scope ? builder.text(lastNameOf(scope)) : '';
  }
  if (owner !== '') return owner === name ? 'constructor' : builder.namespaceNames.has(owner) ? 'function' : 'method';
  const around = builder.currentDeclaration;
  if (isFriend || !around || !isTypeKind(around.kind)) return 'function';
  return around.name === name ? 'constructor' : 'method';
}

function flagsOf(
  builder: CBuilder,
  { node, declarator, signature }: FunctionNodes,
  kind: DeclarationKind,
  hasBody: boolean,
): number {
  const isStatic = hasQualifier(builder, node, 'static');
  // `= 0`, `= default` and `= delete` leave nothing to define.
  const isComplete =
    hasBody || node.type === 'function_definition' || node.child('default_value') || declarator.child('value');
  return (
    (kind === 'function' ? builder.linkage(isStatic) : visibilityHere(builder, false)) |
    (isStatic && kind === 'method' ? Flag.Static : 0) |
    (hasBody ? 0 : Flag.Bodiless) |
    (isComplete ? 0 : Flag.Partial) |
    (signature.has('virtual_specifier') ? Flag.Override : 0)
  );
}

function decoratorsOf(builder: CBuilder, { outerStart }: Declaration, { node, signature }: FunctionNodes): Expr[] {
  const { source } = builder;
  const attributes = builder.attributesIn(outerStart, (node.child('body') ?? { start: node.end }).start);
  const marks = [
    hasQualifier(builder, signature, CONST) && CONST,
    (node.has(VIRTUAL) || /^virtual\b/.test(source.slice(node.start, node.start + 8))) && VIRTUAL,
    node.has('explicit_function_specifier') && EXPLICIT,
    KEEPING_ATTRIBUTE.exec(attributes)?.[1],
  ];
  return marks.flatMap((mark) => (mark ? builder.mark(mark) : []));
}

function visitResult(builder: CBuilder, declaration: Declaration, nodes: FunctionNodes, name: SyntaxNode): void {
  const { node, declarator, signature } = nodes;
  const isConversion = name.type === 'operator_cast';
  const holder = isConversion ? name : node;
  const written = holder.child('type');
  if (!written) return;
  const outer = isConversion ? name.child('declarator') : declarator;
  const { type } = visitDeclarator(builder, outer, visitBaseType(builder, holder), signature);
  if (type.kind !== 'unknown') declaration.type = type;
  const start = holder.children.find((child) => child === written || builder.text(child) === CONST)?.start;
  declaration.typeText = builder.typeText({ start: start ?? written.start, end: signature.start });
}

/** The parameters, and what follows them. */
function visitSignature(builder: CBuilder, signature: SyntaxNode | undefined): void {
  for (const { name, parameter } of visitParameters(builder, signature?.child('parameters')))
    builder.addParameter(name ? builder.identifier(name) : '', parameter);
  for (const child of signature?.children ?? []) {
    const declaration = builder.currentDeclaration;
    if (child.type === 'trailing_return_type' && declaration)
      builder.setType(declaration, visitType(builder, child.firstNamed), child.firstNamed);
    else if (/^(?:noexcept|requires_clause|throw_specifier)$/.test(child.type)) visitStatement(builder, child);
  }
}

/** `: Base(id), total_(0)`. Which of the two a name is, only its spelling tells, but either way it is looked up. */
function visitInitialiser(builder: CBuilder, node: SyntaxNode): void {
  const written = node.firstNamed;
  if (node.type !== 'field_initializer' || !written) return;
  const { owner, name } = visitPath(builder, written);
  const identifier = builder.identifier(name);
  const named = owner ? builder.member(typeExpr(owner), name) : builder.nonLocalName(identifier.name);
  const args = visitArguments(builder, node.lastNamed);
  const isType = name !== written || /^\p{Lu}.*[^_]$|^\p{Lu}$/u.test(identifier.name);
  if (isType) builder.addCall(identifier, builder.call(named, args));
  else builder.addWrite(identifier, named);
}

/** With `variable`, it is the function that `auto add = [](int a) { ... };` declares. */
export function visitLambda(builder: CBuilder, node: SyntaxNode, variable?: { name: SyntaxNode; start: number }): Expr {
  const body = node.child('body');
  const captures = node.child('captures')?.namedChildren ?? [];
  const values = captures.map((each) => visitExpression(builder, each.child('right') ?? each));
  const isInFunction = builder.isInFunction;
  const declaration = builder.declare(
    variable
      ? {
          ...builder.headerOf({ start: variable.start, end: node.end }),
          kind: 'function',
          nameSpan: variable.name,
          flags: isInFunction ? 0 : builder.linkage(true),
          bodyStart: body?.start,
        }
      : { kind: 'closure', span: node, bodyStart: body?.start },
  );
  if (variable && isInFunction) builder.bindDeclaration(declaration, node.end);
  return builder.inClosure(declaration, () => {
    declaration.generics = visitTemplateParameters(builder, node.childrenIn('template_parameters'));
    captures.forEach((each, i) => {
      const name = each.child('left');
      if (name) builder.declareVariable(builder.identifier(name), 0, undefined, values[i]);
    });
    visitSignature(builder, node.child('declarator'));
    if (body) visitStatement(builder, body);
  });
}
