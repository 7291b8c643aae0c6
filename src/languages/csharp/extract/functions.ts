// Members with code: methods, constructors, operators, properties and lambdas.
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
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import { ANY_ARGUMENTS, operatorExpr, typedIfKnown } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { addCallWithArguments } from './calls.js';
import { visitExpression } from './expressions.js';
import { declarationSpecOf, hasModifier, visitDecorators } from './modifiers.js';
import { lastOperandOf, operandsOf } from './nodes.js';
import { visitParameters, type WrittenParameter } from './parameters.js';
import { visitType, visitTypeOf, visitTypeParameters } from './types.js';

/** Reads what an `extension` block adds to the member being visited. */
export type Extension = () => { generics: Generic[]; receiver: WrittenParameter };

/** The name of a member that has no identifier of its own. */
function specialName(builder: CSharpBuilder, node: SyntaxNode): Partial<DeclarationSpec> {
  switch (node.type) {
    case 'operator_declaration':
      return { name: `operator${node.child('operator')?.type ?? ''}`, nameSpan: node.find('operator') };
    case 'conversion_operator_declaration':
      return { name: node.has('implicit') ? 'op_Implicit' : 'op_Explicit', nameSpan: node.find('operator') };
    case 'destructor_declaration':
      // It overrides the finaliser, which only the runtime calls.
      return {
        name: `~${builder.currentDeclaration?.name ?? ''}`,
        nameSpan: node.find('~'),
        flags: Flag.Override | Flag.Protected,
      };
    case 'indexer_declaration':
      return { name: 'this[]', nameSpan: node.find('this') };
    default:
      return {};
  }
}

function declareMember(
  builder: CSharpBuilder,
  node: SyntaxNode,
  header: DeclarationSpec,
  extension: Extension | undefined,
  visitBody: (declaration: Declaration) => void,
): Declaration {
  const declaration = builder.declare({ ...header, ...specialName(builder, node) });
  builder.inDeclaration(declaration, () => {
    declaration.decorators = visitDecorators(builder, node.children);
    if (extension) applyExtension(builder, declaration, extension);
    declaration.generics.push(...visitTypeParameters(builder, node));
    const specifier = node.find('explicit_interface_specifier');
    if (specifier) declaration.supers = [visitType(builder, specifier.firstNamed)];
    visitTypeOf(builder, declaration, node.child('returns') ?? node.child('type'));
    addParameters(builder, visitParameters(builder, node.child('parameters')));
    builder.collectResults(() => {
      visitBody(declaration);
      builder.visitAlternatives(node, false, (code) => visitExpression(builder, code));
    });
  });
  return declaration;
}

function applyExtension(builder: CSharpBuilder, declaration: Declaration, extension: Extension): void {
  const { generics, receiver } = extension();
  declaration.generics = generics;
  if (declaration.flags & Flag.Static) declaration.owner = receiver.type;
  else builder.addParameter(receiver.name, { ...receiver, flags: receiver.flags | ParameterFlag.Receiver });
  declaration.flags |= Flag.Static;
}

export function addParameters(builder: CSharpBuilder, parameters: WrittenParameter[]): void {
  for (const parameter of parameters) builder.addParameter(parameter.name, parameter);
}

/** A method, constructor, operator, local function or delegate type. */
export function visitFunction(
  builder: CSharpBuilder,
  node: SyntaxNode,
  kind: DeclarationKind,
  extension?: Extension,
): Declaration {
  const owner = builder.currentDeclaration;
  const body = node.child('body');
  const header = declarationSpecOf(builder, node, kind, body || kind === 'delegate' ? 0 : Flag.Bodiless);
  const declaration = declareMember(builder, node, header, extension, () => {
    const initialiser = node.find('constructor_initializer');
    const keyword = initialiser?.find('this') ?? initialiser?.find('base');
    if (keyword)
      addCallWithArguments(
        builder,
        builder.identifier(keyword),
        'new',
        visitExpression(builder, keyword),
        operandsOf(initialiser?.find('argument_list')),
      );
    visitBody(builder, body);
  });
  if (owner?.kind === 'class') owner.flags |= declaration.flags & Flag.Test;
  if (declaration.name === 'Main' && declaration.flags & Flag.Static) builder.flags |= FileFlag.Executable;
  return declaration;
}

function visitBody(builder: CSharpBuilder, body: SyntaxNode | undefined): void {
  if (body?.type === 'arrow_expression_clause') visitReturnedValue(builder, lastOperandOf(body));
  else if (body?.type === 'block') visitExpression(builder, body);
  else visitReturnedValue(builder, body);
}

/** Visits what a function returns, which for an async one is what its task holds. */
export function visitReturnedValue(builder: CSharpBuilder, node: SyntaxNode | undefined): void {
  if (!node) return;
  const { type, flags = 0 } = builder.currentDeclaration ?? {};
  const result = flags & Flag.Async && type?.kind === 'named' ? (type.args[0] ?? UNKNOWN_TYPE) : type;
  const value = visitExpression(
    builder,
    node,
    result ? typedIfKnown(result) : builder.expectedResults.get(builder.currentDeclaration),
  );
  if (result) builder.expect(value, typedIfKnown(result));
  else if (node.type !== 'throw_expression') builder.addResult(value);
}

/** A property, indexer or event. Without code of its own it is as good as a field. */
export function visitProperty(builder: CSharpBuilder, node: SyntaxNode, extension?: Extension): void {
  const accessors = node.child('accessors')?.findAll('accessor_declaration') ?? [];
  const value = node.child('value');
  const isComputed = value?.type === 'arrow_expression_clause';
  const hasCode = isComputed || accessors.some((accessor) => accessor.child('body'));
  declareMember(
    builder,
    node,
    declarationSpecOf(builder, node, hasCode ? 'property' : 'field'),
    extension,
    (declaration) => {
      const { type = UNKNOWN_TYPE } = declaration;
      for (const accessor of accessors) {
        visitDecorators(builder, accessor.children);
        builder.inBlock(() => {
          if (!accessor.has('get')) builder.declareVariable('value', accessor.start, type);
          visitBody(builder, accessor.child('body'));
        });
      }
      if (isComputed) visitBody(builder, value);
      else if (value) builder.setInitialiser(declaration, visitExpression(builder, value, typedIfKnown(type)));
    },
  );
}

/** A lambda or an anonymous method. */
export function visitLambda(builder: CSharpBuilder, node: SyntaxNode, target: Expr | undefined): Expr {
  const body = node.child('body') ?? node.find('block');
  const flags = hasModifier(builder, node, 'async') ? Flag.Async : 0;
  const closure = builder.declare({ kind: 'closure', span: node, flags, bodyStart: body?.start });
  if (target) {
    // In `Func<Boat> make = () => new(5)`, calling the target tells what is made.
    const result = builder.call(target, [ANY_ARGUMENTS]);
    builder.expectedResults.set(closure, flags ? operatorExpr('await', result) : result);
  }
  return builder.inClosure(closure, () => {
    closure.decorators = visitDecorators(builder, node.children);
    visitTypeOf(builder, closure, node.child('type'));
    const list = node.find('parameter_list') ?? { children: node.childrenIn('parameters') };
    // `delegate { }` fits any parameter list.
    if (node.has('delegate') && !node.child('parameters')) builder.addParameter('', { flags: ParameterFlag.Rest });
    else addParameters(builder, visitParameters(builder, list));
    visitBody(builder, body);
  });
}
