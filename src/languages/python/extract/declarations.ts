import {
  Flag,
  ParameterFlag,
  type Declaration,
  type DeclarationKind,
  type Expr,
  type Generic,
  type TypeRef,
} from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { expression, use } from './expressions.js';
import { returned, statement, statements } from './statements.js';
import { annotation, baseType, typeParameters } from './types.js';
import { visibilityOf, type Frame, type Walk } from './walk.js';

const DECORATOR_FLAGS = new Map([
  ['staticmethod', Flag.Static],
  ['classmethod', Flag.Static],
  ['overload', Flag.Bodiless],
  ['abstractmethod', Flag.Bodiless],
  ['override', Flag.Override],
  ['deprecated', Flag.Deprecated],
  ['setter', Flag.Setter],
  ['deleter', Flag.Setter],
  ['fixture', Flag.Test],
]);
const PROPERTY_DECORATOR = /property$|^(?:setter|getter|deleter|reify)$/i;
const IMPLICIT_CLASS_METHODS = new Set(['__new__', '__init_subclass__', '__class_getitem__']);
const TEST_HOOK =
  /^(?:(?:async)?(?:setUp|tearDown)(?:Class|Module|TestData)?|(?:setup|teardown)_(?:method|class|function|module))$/i;
const TEST_CLASS = /^Test|Tests?(?:Case|Mixin|Base)?$/;

interface Decorators {
  outerStart: number;
  names: string[];
  values: Expr[];
  flags: number;
}

export function docstringOf(body: SyntaxNode | undefined): SyntaxNode | undefined {
  const first = body?.firstNamed;
  const text = first?.type === 'expression_statement' ? first.firstNamed : undefined;
  return text?.type === 'string' ? text : undefined;
}

export function definition(walk: Walk, outer: SyntaxNode): void {
  const decorators = decoratorsOf(walk, outer);
  const node = outer.child('definition') ?? outer;
  const name = node.child('name');
  for (const broken of outer === node ? [] : outer.findAll('ERROR')) statement(walk, broken);
  if (!name) statements(walk, node.child('body'));
  else if (node.type === 'class_definition') classDefinition(walk, node, name, decorators);
  else functionDefinition(walk, node, name, decorators);
}

function decoratorsOf(walk: Walk, outer: SyntaxNode): Decorators {
  const decorators: Decorators = { outerStart: outer.start, names: [], values: [], flags: 0 };
  for (const { firstNamed: node } of outer.findAll('decorator')) {
    if (!node) continue;
    const name = walk.originalName(node.child('function') ?? node);
    const flags = DECORATOR_FLAGS.get(name) ?? 0;
    decorators.names.push(name);
    decorators.flags |= flags;
    // `@x.setter` continues the definition of x, and is no use of it.
    if (flags === Flag.Setter && node.child('object')?.type === 'identifier') continue;
    const isName = node.type === 'identifier' || node.type === 'attribute';
    decorators.values.push(isName ? use(walk, node, 'decorator') : expression(walk, node));
  }
  return decorators;
}

function declare(walk: Walk, kind: DeclarationKind, node: SyntaxNode, name: SyntaxNode, decorators: Decorators) {
  const declaration = walk.declare({
    kind,
    span: node,
    nameSpan: name,
    flags: decorators.flags | visibilityOf(walk.text(name)),
    bodyStart: node.find(':')?.end ?? node.child('body')?.start,
    outerStart: decorators.outerStart,
    doc: docstringOf(node.child('body')),
  });
  declaration.decorators = decorators.values;
  walk.bindIfLocal(declaration);
  return declaration;
}

function body(walk: Walk, node: SyntaxNode): void {
  for (const child of node.children) if (child.field === 'body' || child.type === 'ERROR') statements(walk, child);
}

function classDefinition(walk: Walk, node: SyntaxNode, name: SyntaxNode, decorators: Decorators): void {
  const declaration = declare(walk, 'class', node, name, decorators);
  walk.inFrame('class', declaration, () => {
    declaration.generics = typeParameters(walk, node.child('type_parameters'));
    for (const base of node.child('superclasses')?.namedChildren ?? []) {
      if (base.type === 'keyword_argument' || base.type === 'dictionary_splat') expression(walk, base);
      else declaration.supers.push(baseType(walk, base));
      if (walk.originalName(base).endsWith('TestCase')) declaration.flags |= Flag.Test;
    }
    if (declaration.generics.length === 0) declaration.generics = listedGenerics(walk, declaration);
    body(walk, node);
  });
}

/** How type variables are named by convention, which is all that shows for an imported one. */
const TYPE_VARIABLE_NAME = /^_?(?:[A-Z]{1,2}|T_?[A-Z]\w*|\w+[a-z_]T)(?:_co|_contra)?$/;

/** The type variables in `Generic[...]` or `Protocol[...]`, or else those in the bases, in order of appearance. */
function listedGenerics(walk: Walk, { supers }: Declaration): Generic[] {
  const namesIn = (type: TypeRef | undefined): string[] =>
    type?.kind === 'named'
      ? type.args.flatMap((arg) => (arg.kind === 'named' && arg.args.length === 0 ? arg.path.slice(-1) : namesIn(arg)))
      : [];
  const list = supers.find(
    (base) => base.kind === 'named' && base.args.length > 0 && ['Generic', 'Protocol'].includes(base.path.at(-1) ?? ''),
  );
  const isVariable = (name: string) => walk.typeVariables.has(name) || (name !== 'IO' && TYPE_VARIABLE_NAME.test(name));
  const names = list ? namesIn(list) : new Set(supers.flatMap(namesIn).filter(isVariable));
  return [...names].map(
    (name) => walk.typeVariables.get(name)?.generics[0] ?? { name, bounds: [], fallback: undefined },
  );
}

function functionDefinition(walk: Walk, node: SyntaxNode, name: SyntaxNode, decorators: Decorators): void {
  const owner = walk.frame.kind === 'class' ? walk.frame.declaration : undefined;
  const kind = owner ? methodKind(walk.text(name), decorators.names) : 'function';
  const declaration = declare(walk, kind, node, name, decorators);
  if (node.has('async')) declaration.flags |= Flag.Async;
  if (owner && IMPLICIT_CLASS_METHODS.has(declaration.name)) declaration.flags |= Flag.Static;
  if (node.child('body')?.lastNamed?.firstNamed?.type === 'ellipsis') declaration.flags |= Flag.Bodiless;
  markTest(declaration, owner);
  const hasReceiver = declaration.name === '__new__' || !decorators.names.includes('staticmethod');
  callable(walk, declaration, node, hasReceiver ? owner : undefined, () => {
    declaration.generics = typeParameters(walk, node.child('type_parameters'));
    const result = node.child('return_type');
    declaration.type = result && annotation(walk, result);
    declaration.typeText = walk.typeText(result);
    body(walk, node);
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
export function lambda(walk: Walk, node: SyntaxNode, name?: SyntaxNode): Expr {
  const owner = name && walk.frame.kind === 'class' ? walk.frame.declaration : undefined;
  const result = node.child('body');
  const declaration = walk.declare({
    kind: owner ? 'method' : name ? 'function' : 'closure',
    span: { start: (name ?? node).start, end: node.end },
    nameSpan: name,
    flags: name && visibilityOf(walk.text(name)),
    bodyStart: result?.start,
  });
  if (name) walk.bindIfLocal(declaration);
  callable(walk, declaration, node, owner, () => returned(walk, expression(walk, result)));
  return { kind: 'declaration', index: declaration.index };
}

function callable(
  walk: Walk,
  declaration: Declaration,
  node: SyntaxNode,
  owner: Declaration | undefined,
  visitBody: () => void,
): void {
  const nodes = node.child('parameters')?.namedChildren ?? [];
  // Defaults are evaluated where the function is defined.
  const defaults = nodes.map((parameter) => parameter.child('value')).map((value) => value && expression(walk, value));
  walk.inFrame('function', declaration, (frame) => {
    parameters(walk, nodes, defaults, owner !== undefined);
    setReceiver(frame, declaration, owner);
    visitBody();
    if (!(declaration.flags & Flag.Generator) && frame.returned.length > 0)
      declaration.value = walk.either(frame.returned);
  });
}

function setReceiver(frame: Frame, { parameters }: Declaration, owner: Declaration | undefined): void {
  const [first] = parameters;
  if (owner && first && first.flags & ParameterFlag.Receiver) frame.receiver = { name: first.name, owner };
  else if (parameters.some(({ name }) => name === frame.receiver?.name)) frame.receiver = undefined;
}

function parameters(walk: Walk, nodes: SyntaxNode[], defaults: (Expr | undefined)[], hasReceiver: boolean): void {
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
    const type = written && annotation(walk, written, decorators);
    walk.parameter(walk.text(name), { flags, type, typeText: walk.typeText(written), value, decorators });
  });
}
