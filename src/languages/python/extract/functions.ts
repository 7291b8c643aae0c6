// Functions, methods and lambdas, with their parameters.
import {
  Flag,
  ParameterFlag,
  type Declaration,
  type DeclarationKind,
  type Expr,
  type TypeRef,
} from '../../../facts/model.js';
import { declarationExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { Frame, PythonBuilder } from './builder.js';
import { declareDefinition, visitBody } from './declarations.js';
import { visitExpression } from './expressions.js';
import { visibilityOf, type Decorators } from './modifiers.js';
import { visitType, visitTypeParameters } from './types.js';

const PROPERTY_DECORATOR = /property$|^(?:setter|getter|deleter|reify)$/i;

const IMPLICIT_CLASS_METHODS = new Set(['__new__', '__init_subclass__', '__class_getitem__']);

const TEST_HOOK =
  /^(?:(?:async)?(?:setUp|tearDown)(?:Class|Module|TestData)?|(?:setup|teardown)_(?:method|class|function|module))$/i;

const TEST_CLASS = /^Test|Tests?(?:Case|Mixin|Base)?$/;

export function visitFunction(
  builder: PythonBuilder,
  node: SyntaxNode,
  name: SyntaxNode,
  decorators: Decorators,
): void {
  const owner = builder.frame.kind === 'class' ? builder.frame.declaration : undefined;
  const kind = owner ? methodKind(builder.text(name), decorators.names) : 'function';
  const declaration = declareDefinition(builder, kind, node, name, decorators);
  if (node.has('async')) declaration.flags |= Flag.Async;
  if (owner && IMPLICIT_CLASS_METHODS.has(declaration.name)) declaration.flags |= Flag.Static;
  if (node.child('body')?.lastNamed?.firstNamed?.type === 'ellipsis') declaration.flags |= Flag.Bodiless;
  markTest(declaration, owner);
  const hasReceiver = declaration.name === '__new__' || !decorators.names.includes('staticmethod');
  visitSignatureAndBody(builder, declaration, node, hasReceiver ? owner : undefined, () => {
    declaration.generics = visitTypeParameters(builder, node.child('type_parameters'));
    const result = node.child('return_type');
    declaration.type = result && visitType(builder, result);
    declaration.typeText = builder.typeText(result);
    visitBody(builder, node);
  });
}

function methodKind(name: string, decorators: string[]): DeclarationKind {
  if (decorators.some((decorator) => PROPERTY_DECORATOR.test(decorator))) return 'property';
  return name === '__init__' ? 'constructor' : 'method';
}

function markTest(declaration: Declaration, owner: Declaration | undefined): void {
  const { name, flags } = declaration;
  if (flags & Flag.Local || (owner && !(owner.flags & Flag.Test) && !TEST_CLASS.test(owner.name))) return;
  const isTest = name.startsWith(owner ? 'test' : 'test_');
  if (isTest || TEST_HOOK.test(name)) declaration.flags |= Flag.Test;
  if (isTest && owner) owner.flags |= Flag.Test;
}

/** A lambda, which is a function if it is assigned to `name`. */
export function visitLambda(builder: PythonBuilder, node: SyntaxNode, name?: SyntaxNode): Expr {
  const owner = name && builder.frame.kind === 'class' ? builder.frame.declaration : undefined;
  const result = node.child('body');
  const declaration = builder.declare({
    kind: owner ? 'method' : name ? 'function' : 'closure',
    span: { start: (name ?? node).start, end: node.end },
    nameSpan: name,
    flags: name && visibilityOf(builder.text(name)),
    bodyStart: result?.start,
  });
  if (name) builder.bindIfLocal(declaration);
  visitSignatureAndBody(builder, declaration, node, owner, () => builder.addResult(visitExpression(builder, result)));
  return declarationExpr(declaration);
}

function visitSignatureAndBody(
  builder: PythonBuilder,
  declaration: Declaration,
  node: SyntaxNode,
  owner: Declaration | undefined,
  visitRest: () => void,
): void {
  const nodes = node.child('parameters')?.namedChildren ?? [];
  // Defaults are evaluated where the function is defined.
  const defaults = nodes
    .map((parameter) => parameter.child('value'))
    .map((value) => value && visitExpression(builder, value));
  builder.inFrame('function', declaration, (frame) => {
    visitParameters(builder, nodes, defaults, owner !== undefined);
    setReceiver(frame, declaration, owner);
    const results = builder.collectResults(visitRest);
    if (!(declaration.flags & Flag.Generator) && results.length > 0) declaration.value = builder.either(results);
    if (frame.yielded && !declaration.type) {
      const item: TypeRef = { kind: 'typeof', expr: builder.either(frame.yielded) };
      declaration.value = typed(
        builder.namedType([declaration.flags & Flag.Async ? 'AsyncIterator' : 'Iterator'], [item]),
      );
    }
  });
}

function setReceiver(frame: Frame, { parameters }: Declaration, owner: Declaration | undefined): void {
  const [first] = parameters;
  if (owner && first && first.flags & ParameterFlag.Receiver) frame.receiver = { name: first.name, owner };
  else if (parameters.some(({ name }) => name === frame.receiver?.name)) frame.receiver = undefined;
}

function visitParameters(
  builder: PythonBuilder,
  nodes: SyntaxNode[],
  defaults: (Expr | undefined)[],
  hasReceiver: boolean,
): void {
  let keywordOnly = 0;
  nodes.forEach((node, position) => {
    const head = node.type.endsWith('_parameter') ? node.firstNamed : node;
    const name = head?.type === 'identifier' ? head : head?.firstNamed;
    const value = defaults[position];
    let flags = keywordOnly | (value ? ParameterFlag.Optional : 0);
    if (head?.type === 'list_splat_pattern') flags = ParameterFlag.Rest;
    else if (head?.type === 'dictionary_splat_pattern') flags = ParameterFlag.KeywordRest;
    else if (position === 0 && hasReceiver) flags |= ParameterFlag.Receiver;
    if (flags & ParameterFlag.Rest || node.type === 'keyword_separator') keywordOnly = ParameterFlag.KeywordOnly;
    if (name?.type !== 'identifier') return;
    const written = node.child('type');
    const decorators: Expr[] = [];
    const type = written && visitType(builder, written, decorators);
    builder.addParameter(builder.identifier(name), {
      flags,
      type,
      typeText: builder.typeText(written),
      value,
      decorators,
    });
  });
}
