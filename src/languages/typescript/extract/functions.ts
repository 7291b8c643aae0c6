import { merged } from '../../../base/merged.js';
import {
  Flag,
  ParameterFlag,
  type Declaration,
  type Expr,
  type Parameter,
  type TypeRef,
} from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { classDeclaration, decoratorsIn, modifiersOf } from './classes.js';
import { expression, wrapperType } from './expressions.js';
import { documentedSignature, documentedType, type DocumentedSignature } from './jsdoc.js';
import { returned, statements } from './statements.js';
import { elementType, genericsOf, typeOf, typeTextOf } from './types.js';
import { bindPattern } from './variables.js';
import { isFunctionLiteral, typed, unwrapped, valueOf, type Holder, type Spec, type Walk } from './walk.js';

const MAX_PATTERN_LENGTH = 60;

/** Declares and visits anything with parameters: a function, a method, a literal, a signature or a function type. */
export function callable(walk: Walk, node: SyntaxNode, spec: Spec): Declaration {
  const body = node.child('body');
  const isArrow = node.type === 'arrow_function';
  let flags = (spec.flags ?? 0) | (isArrow ? Flag.Arrow : 0) | (body ? 0 : Flag.Bodiless);
  if (node.has('async')) flags |= Flag.Async;
  if (node.has('*')) flags |= Flag.Generator;
  const declaration = walk.add(merged(spec, { flags, bodyStart: body?.start }));
  walk.inFrame(declaration, true, isArrow ? walk.frame.self : holderFor(declaration), (frame) => {
    if (isFunctionLiteral(node)) bindOwnName(walk, node, declaration);
    signature(walk, node, declaration, documentedSignature(walk, spec.doc));
    if (body?.type === 'statement_block') statements(walk, body);
    else if (body) returned(walk, expression(walk, body));
    if (frame.returned.length > 0 && !(flags & Flag.Generator)) declaration.value = walk.either(frame.returned);
  });
  return declaration;
}

/** A function or class literal that nothing binds to a name. */
export function literal(walk: Walk, node: SyntaxNode): Expr {
  const nameSpan = node.child('name');
  const isClass = node.type === 'class';
  const kind = isClass ? 'class' : nameSpan ? 'function' : 'closure';
  const spec: Spec = { kind, span: node, nameSpan, doc: walk.isJavaScript ? walk.docBefore(node.start) : undefined };
  const declare = isClass ? classDeclaration : callable;
  if (!nameSpan) return valueOf(declare(walk, node, spec));
  return walk.inBlock(() => valueOf(declare(walk, node, merged(spec, { home: walk.block }))));
}

/** If `value` is a function or class literal, declares it under the name that `spec` gives it. */
export function boundLiteral(
  walk: Walk,
  value: SyntaxNode,
  spec: Spec,
  kind: 'function' | 'method',
  annotation?: SyntaxNode,
): Declaration | undefined {
  const node = unwrapped(value);
  if (node.type !== 'class' && !isFunctionLiteral(node)) return undefined;
  const asserted = wrapperType(walk, value);
  const type = annotation ? typeOf(walk, annotation) : (documentedType(walk, spec.doc)?.type ?? asserted);
  if (node.type === 'class') return classDeclaration(walk, node, merged(spec, { kind: 'class' }));
  const declaration = callable(walk, node, merged(spec, { kind }));
  declaration.context = type && typed(type);
  return declaration;
}

/** In `const a = function b() {}`, the code inside knows a as b. */
export function bindOwnName(walk: Walk, node: SyntaxNode, declaration: Declaration): void {
  const name = node.child('name');
  if (!name || (name.start === declaration.nameAt && walk.localMeaning(declaration.name) === 'declared')) return;
  const isVisible = declaration.parent < 0 && !declaration.owner && !(declaration.flags & Flag.Local);
  if (!isVisible || walk.text(name) !== declaration.name)
    walk.variable(walk.text(name), { value: valueOf(declaration), from: 0 });
}

function holderFor({ kind, index, parent, owner, flags }: Declaration): Holder | undefined {
  if (kind === 'function') return { parent: index };
  return kind === 'closure' || flags & Flag.Local ? undefined : { parent, owner, flags: flags & Flag.Static };
}

function signature(walk: Walk, node: SyntaxNode, declaration: Declaration, doc: DocumentedSignature | undefined) {
  declaration.generics = doc?.generics ?? genericsOf(walk, node);
  if (doc?.self) walk.parameter('this', { ...doc.self, flags: ParameterFlag.Receiver });
  const single = node.child('parameter');
  const nodes = single ? [single] : (node.child('parameters')?.namedChildren ?? []);
  nodes.forEach((written, position) => parameter(walk, written, declaration, doc, position));
  const result = node.child('return_type') ?? node.child('type');
  declaration.type = result ? typeOf(walk, result) : doc?.result?.type;
  declaration.typeText = result ? typeTextOf(walk, result) : (doc?.result?.typeText ?? '');
}

function parameter(
  walk: Walk,
  node: SyntaxNode,
  owner: Declaration,
  doc: DocumentedSignature | undefined,
  position: number,
) {
  const pattern = node.child('pattern') ?? (node.type === 'assignment_pattern' ? node.child('left') : node);
  const target = pattern?.type === 'rest_pattern' ? pattern.firstNamed : pattern;
  if (!target || node.type === 'ERROR') return;
  const name = target.type === 'identifier' || target.type === 'this' ? walk.text(target) : '';
  const documented = name ? doc?.parameters.find((entry) => entry.name === name) : doc?.parameters[position];
  const written = node.child('type');
  const fallback = node.child('value') ?? node.child('right');
  const declared = written ? typeOf(walk, written) : documented?.type;
  const value = fallback && expression(walk, fallback);
  if (declared && value) walk.expect(value, typed(declared));
  const isRest = target !== pattern;
  let flags = isRest ? ParameterFlag.Rest : name === 'this' ? ParameterFlag.Receiver : 0;
  if (value || node.type === 'optional_parameter' || documented?.isOptional) flags |= ParameterFlag.Optional;
  const type: TypeRef | undefined = isRest && declared && !documented?.isRest ? elementType(declared) : declared;
  const typeText = written ? typeTextOf(walk, written) : (documented?.typeText ?? '');
  const parts = { flags, type, typeText, value, decorators: decoratorsIn(walk, node) };
  const bound = walk.parameter(name, parts);
  if (owner.kind === 'constructor') parameterProperty(walk, node, target, owner, parts);
  const added = owner.parameters.at(-1);
  if (name || !added) return;
  added.name = walk.oneLine(target.start, target.end, MAX_PATTERN_LENGTH);
  bindPattern(walk, target, bound, { from: 0, place: walk.block });
}

function parameterProperty(
  walk: Walk,
  node: SyntaxNode,
  nameSpan: SyntaxNode,
  { parent }: Declaration,
  { type, typeText, value }: Omit<Parameter, 'name'>,
): void {
  if (!node.has('accessibility_modifier') && !node.has('readonly') && !node.has('override_modifier')) return;
  const flags = modifiersOf(walk, node) | Flag.Implicit;
  Object.assign(walk.add({ kind: 'field', span: node, nameSpan, flags, parent }), { type, typeText, value });
}
