import {
  FileFlag,
  Flag,
  ParameterFlag,
  UNKNOWN_TYPE,
  type Declaration,
  type DeclarationKind,
  type Expr,
  type Generic,
} from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/builder.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { typed } from '../../../syntax/typed-builder.js';
import { lastOperandOf, type CSharpBuilder } from './builder.js';
import { invoke } from './calls.js';
import { expr } from './expressions.js';
import { decorators, hasModifier, headerOf } from './modifiers.js';
import { parametersIn, type WrittenParameter } from './parameters.js';
import { genericsOf, typeOf } from './types.js';

/** Reads what an `extension` block adds to the member being visited. */
export type Extension = () => { generics: Generic[]; receiver: WrittenParameter };

/** The name of a member that has no identifier of its own. */
function specialName(b: CSharpBuilder, node: SyntaxNode): Partial<DeclarationSpec> {
  switch (node.type) {
    case 'operator_declaration':
      return { name: `operator${node.child('operator')?.type ?? ''}`, nameSpan: node.find('operator') };
    case 'conversion_operator_declaration':
      return { name: node.has('implicit') ? 'op_Implicit' : 'op_Explicit', nameSpan: node.find('operator') };
    case 'destructor_declaration':
      // It overrides the finaliser, which only the runtime calls.
      return { name: `~${b.current?.name ?? ''}`, nameSpan: node.find('~'), flags: Flag.Override | Flag.Protected };
    case 'indexer_declaration':
      return { name: 'this[]', nameSpan: node.find('this') };
    default:
      return {};
  }
}

function declareMember(
  b: CSharpBuilder,
  node: SyntaxNode,
  header: DeclarationSpec,
  extension: Extension | undefined,
  visitBody: (declaration: Declaration) => void,
): Declaration {
  const declaration = b.declare({ ...header, ...specialName(b, node) });
  b.within(declaration, () => {
    declaration.decorators = decorators(b, node.children);
    if (extension) extend(b, declaration, extension);
    declaration.generics.push(...genericsOf(b, node));
    const specifier = node.find('explicit_interface_specifier');
    if (specifier) declaration.supers = [typeOf(b, specifier.firstNamed)];
    setType(b, declaration, node.child('returns') ?? node.child('type'));
    addParameters(b, parametersIn(b, node.child('parameters')));
    b.collectResults(() => {
      visitBody(declaration);
      b.visitAlternatives(node, false, (code) => expr(b, code));
    });
  });
  return declaration;
}

function extend(b: CSharpBuilder, declaration: Declaration, extension: Extension): void {
  const { generics, receiver } = extension();
  declaration.generics = generics;
  if (declaration.flags & Flag.Static) declaration.owner = receiver.type;
  else b.parameter(receiver.name, { ...receiver, flags: receiver.flags | ParameterFlag.Receiver });
  declaration.flags |= Flag.Static;
}

function setType(b: CSharpBuilder, declaration: Declaration, type: SyntaxNode | undefined): void {
  if (!type) return;
  declaration.type = typeOf(b, type);
  declaration.typeText = b.typeText(type);
}

export function addParameters(b: CSharpBuilder, parameters: WrittenParameter[]): void {
  for (const parameter of parameters) b.parameter(parameter.name, parameter);
}

/** A method, constructor, operator, local function or delegate type. */
export function functionLike(
  b: CSharpBuilder,
  node: SyntaxNode,
  kind: DeclarationKind,
  extension?: Extension,
): Declaration {
  const owner = b.current;
  const body = node.child('body');
  const header = headerOf(b, node, kind, body || kind === 'delegate' ? 0 : Flag.Bodiless);
  const declaration = declareMember(b, node, header, extension, () => {
    const initialiser = node.find('constructor_initializer');
    const keyword = initialiser?.find('this') ?? initialiser?.find('base');
    if (keyword) invoke(b, b.label(keyword), 'new', expr(b, keyword), initialiser?.find('argument_list'));
    visitBody(b, body);
  });
  if (owner?.kind === 'class') owner.flags |= declaration.flags & Flag.Test;
  if (declaration.name === 'Main' && declaration.flags & Flag.Static) b.flags |= FileFlag.Executable;
  return declaration;
}

function visitBody(b: CSharpBuilder, body: SyntaxNode | undefined): void {
  if (body?.type === 'arrow_expression_clause') returnValue(b, lastOperandOf(body));
  else if (body?.type === 'block') expr(b, body);
  else returnValue(b, body);
}

/** Visits what a function returns, which for an async one is what its task holds. */
export function returnValue(b: CSharpBuilder, node: SyntaxNode | undefined): void {
  if (!node) return;
  const { type, flags = 0 } = b.current ?? {};
  const result = flags & Flag.Async && type?.kind === 'named' ? (type.args[0] ?? UNKNOWN_TYPE) : type;
  const value = expr(b, node, result && typed(result));
  if (result) b.expect(value, typed(result));
  else if (node.type !== 'throw_expression') b.returns(value);
}

/** A property, indexer or event. Without code of its own it is as good as a field. */
export function property(b: CSharpBuilder, node: SyntaxNode, extension?: Extension): void {
  const accessors = node.child('accessors')?.findAll('accessor_declaration') ?? [];
  const value = node.child('value');
  const isComputed = value?.type === 'arrow_expression_clause';
  const hasCode = isComputed || accessors.some((accessor) => accessor.child('body'));
  declareMember(b, node, headerOf(b, node, hasCode ? 'property' : 'field'), extension, (declaration) => {
    const { type = UNKNOWN_TYPE } = declaration;
    for (const accessor of accessors) {
      decorators(b, accessor.children);
      b.inBlock(() => {
        if (!accessor.has('get')) b.local('value', accessor.start, type);
        visitBody(b, accessor.child('body'));
      });
    }
    if (isComputed) visitBody(b, value);
    else if (value) b.initialise(declaration, expr(b, value, typed(type)));
  });
}

/** A lambda or an anonymous method. */
export function lambda(b: CSharpBuilder, node: SyntaxNode): Expr {
  const body = node.child('body') ?? node.find('block');
  const flags = hasModifier(b, node, 'async') ? Flag.Async : 0;
  const closure = b.declare({ kind: 'closure', span: node, flags, bodyStart: body?.start });
  return b.withinClosure(closure, () => {
    closure.decorators = decorators(b, node.children);
    setType(b, closure, node.child('type'));
    const list = node.find('parameter_list') ?? { children: node.childrenIn('parameters') };
    // `delegate { }` fits any parameter list.
    if (node.has('delegate') && !node.child('parameters')) b.parameter('', { flags: ParameterFlag.Rest });
    else addParameters(b, parametersIn(b, list));
    visitBody(b, body);
  });
}
