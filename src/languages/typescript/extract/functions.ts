// Functions, methods and signatures, with their parameters.
import { merged } from '../../../base/merged.js';
import {
  Flag,
  ParameterFlag,
  type Declaration,
  type Expr,
  type Parameter,
  type TypeRef,
} from '../../../facts/model.js';
import { declarationExpr, isTemplate, operatorExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { MemberOwner, TypeScriptBuilder, TypeScriptSpec } from './builder.js';
import { visitClass } from './classes.js';
import { visitExpression, visitWrapperTypes } from './expressions.js';
import { documentedSignature, documentedType, type DocumentedSignature } from './jsdoc.js';
import { modifiersOf, visitDecorators } from './modifiers.js';
import { isFunctionLiteral, unwrapped } from './nodes.js';
import { bindPattern } from './patterns.js';
import { visitChildren } from './statements.js';
import { elementType, typeTextOf, visitType, visitTypeParameters } from './types.js';

const MAX_PATTERN_LENGTH = 60;

/** Declares and visits anything with parameters: a function, a method, a literal, a signature or a function type. */
export function visitFunction(builder: TypeScriptBuilder, node: SyntaxNode, spec: TypeScriptSpec): Declaration {
  const body = node.child('body');
  const isArrow = node.type === 'arrow_function';
  let flags = (spec.flags ?? 0) | (isArrow ? Flag.Arrow : 0) | (body ? 0 : Flag.Bodiless);
  if (node.has('async')) flags |= Flag.Async;
  if (node.has('*')) flags |= Flag.Generator;
  const declaration = builder.add(merged(spec, { flags, bodyStart: body?.start }));
  builder.inFrame(declaration, true, isArrow ? builder.frame.self : holderFor(declaration), () => {
    if (isFunctionLiteral(node)) bindOwnName(builder, node, declaration);
    visitSignature(builder, node, declaration, documentedSignature(builder, spec.doc));
    const results = builder.collectResults(() => {
      if (body?.type === 'statement_block') visitChildren(builder, body);
      else if (body) addReturnedValue(builder, visitExpression(builder, body));
    });
    if (results.length > 0 && !(flags & Flag.Generator)) declaration.value = builder.either(results);
  });
  return declaration;
}

/** A function or class literal that nothing binds to a name. */
export function visitLambdaOrClass(builder: TypeScriptBuilder, node: SyntaxNode): Expr {
  const nameSpan = node.child('name');
  const isClass = node.type === 'class';
  const kind = isClass ? 'class' : nameSpan ? 'function' : 'closure';
  const spec: TypeScriptSpec = {
    kind,
    span: node,
    nameSpan,
    doc: builder.isJavaScript ? builder.docBefore(node.start) : undefined,
  };
  const declare = isClass ? visitClass : visitFunction;
  if (!nameSpan) return declarationExpr(declare(builder, node, spec));
  return builder.inBlock(() => declarationExpr(declare(builder, node, merged(spec, { localBlock: builder.block }))));
}

/** If `value` is a function or class literal, declares it under the name that `spec` gives it. */
export function tryVisitBoundLiteral(
  builder: TypeScriptBuilder,
  value: SyntaxNode,
  spec: TypeScriptSpec,
  kind: 'function' | 'method',
  annotation?: SyntaxNode,
): Declaration | undefined {
  const node = unwrapped(value);
  if (node.type !== 'class' && !isFunctionLiteral(node)) return undefined;
  const asserted = visitWrapperTypes(builder, value);
  const type = annotation ? visitType(builder, annotation) : (documentedType(builder, spec.doc)?.type ?? asserted);
  if (node.type === 'class') return visitClass(builder, node, merged(spec, { kind: 'class' }));
  const declaration = visitFunction(builder, node, merged(spec, { kind }));
  declaration.context = type && typed(type);
  return declaration;
}

/** In `const a = function b() {}`, the code inside knows a as b. */
export function bindOwnName(builder: TypeScriptBuilder, node: SyntaxNode, declaration: Declaration): void {
  const name = node.child('name');
  if (!name || (name.start === declaration.nameAt && builder.localMeaning(declaration.name) === 'declared')) return;
  const isVisible = declaration.parent < 0 && !declaration.owner && !(declaration.flags & Flag.Local);
  if (!isVisible || builder.text(name) !== declaration.name)
    builder.defineVariable(builder.identifier(name), { value: declarationExpr(declaration), from: 0 });
}

function holderFor({ kind, index, parent, owner, flags }: Declaration): MemberOwner | undefined {
  if (kind === 'function') return { parent: index };
  return kind === 'closure' || flags & Flag.Local ? undefined : { parent, owner, flags: flags & Flag.Static };
}

function visitSignature(
  builder: TypeScriptBuilder,
  node: SyntaxNode,
  declaration: Declaration,
  doc: DocumentedSignature | undefined,
) {
  declaration.generics = doc?.generics ?? visitTypeParameters(builder, node);
  if (doc?.self) builder.addParameter('this', { ...doc.self, flags: ParameterFlag.Receiver });
  const single = node.child('parameter');
  const nodes = single ? [single] : (node.child('parameters')?.namedChildren ?? []);
  nodes.forEach((written, position) => visitParameter(builder, written, declaration, doc, position));
  const result = node.child('return_type') ?? node.child('type');
  declaration.type = result ? visitType(builder, result) : doc?.result?.type;
  declaration.typeText = result ? typeTextOf(builder, result) : (doc?.result?.typeText ?? '');
}

function visitParameter(
  builder: TypeScriptBuilder,
  node: SyntaxNode,
  owner: Declaration,
  doc: DocumentedSignature | undefined,
  position: number,
) {
  const pattern = node.child('pattern') ?? (node.type === 'assignment_pattern' ? node.child('left') : node);
  const target = pattern?.type === 'rest_pattern' ? pattern.firstNamed : pattern;
  if (!target || node.type === 'ERROR') return;
  const name = target.type === 'identifier' || target.type === 'this' ? builder.text(target) : '';
  const documented = name ? doc?.parameters.find((entry) => entry.name === name) : doc?.parameters[position];
  const written = node.child('type');
  const fallback = node.child('value') ?? node.child('right');
  const declared = written ? visitType(builder, written) : documented?.type;
  const value = fallback && visitExpression(builder, fallback);
  if (declared && value) builder.expect(value, typed(declared));
  const isRest = target !== pattern;
  let flags = isRest ? ParameterFlag.Rest : name === 'this' ? ParameterFlag.Receiver : 0;
  if (value || node.type === 'optional_parameter' || documented?.isOptional) flags |= ParameterFlag.Optional;
  const type: TypeRef | undefined = isRest && declared && !documented?.isRest ? elementType(declared) : declared;
  const typeText = written ? typeTextOf(builder, written) : (documented?.typeText ?? '');
  const parts = { flags, type, typeText, value, decorators: visitDecorators(builder, node) };
  const bound = builder.addParameter(name && builder.identifier(target), parts);
  if (owner.kind === 'constructor') declareParameterProperty(builder, node, target, owner, parts);
  const added = owner.parameters.at(-1);
  if (name || !added) return;
  added.name = builder.oneLine(target.start, target.end, MAX_PATTERN_LENGTH);
  bindPattern(builder, target, bound, { from: 0, place: builder.block });
}

function declareParameterProperty(
  builder: TypeScriptBuilder,
  node: SyntaxNode,
  nameSpan: SyntaxNode,
  { parent }: Declaration,
  { type, typeText, value }: Omit<Parameter, 'name'>,
): void {
  if (!node.has('accessibility_modifier') && !node.has('readonly') && !node.has('override_modifier')) return;
  const flags = modifiersOf(builder, node) | Flag.Implicit;
  Object.assign(builder.add({ kind: 'field', span: node, nameSpan, flags, parent }), { type, typeText, value });
}

export function addReturnedValue(builder: TypeScriptBuilder, value: Expr): void {
  const { declaration } = builder.frame;
  if (!declaration?.type || isTemplate(value)) builder.addResult(value);
  else if (declaration.flags & Flag.Async) builder.expect(value, operatorExpr('await', typed(declaration.type)));
  else builder.expect(value, typed(declaration.type));
}
