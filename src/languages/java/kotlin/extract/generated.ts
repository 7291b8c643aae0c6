// Declares what the compiler writes: the names by which Java reaches Kotlin's declarations, and a data class's `copy`.
import { Flag, ParameterFlag, type Declaration, type Parameter } from '../../../../facts/model.js';
import { createParameter } from '../../../../syntax/declarations.js';
import { declarationExpr } from '../../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../../syntax/tree.js';
import { getterNameOf, setterNameOf } from './accessor-names.js';
import type { KotlinBuilder } from './builder.js';
import { hasAnnotation, hasModifier, jvmNameOf } from './modifiers.js';

const VISIBILITY = Flag.Public | Flag.Protected | Flag.Private;

/** Adds a declaration that takes up no text, at the name of another. */
function declareAt(builder: KotlinBuilder, origin: Declaration, own: Pick<Declaration, 'kind' | 'name' | 'parent'>) {
  const span = { start: origin.nameAt, end: origin.nameAt };
  return builder.declare({ ...own, span, flags: (origin.flags & VISIBILITY) | Flag.Implicit });
}

/** Its uses are those of `origin`. */
function declareOtherName(builder: KotlinBuilder, origin: Declaration, name: string, parameters: Parameter[]): void {
  const kind = origin.kind === 'field' || origin.kind === 'method' ? 'method' : 'function';
  const other = declareAt(builder, origin, { kind, name, parent: origin.parent });
  other.primary = origin.index;
  other.parameters = parameters;
  other.generics = origin.generics;
  other.type = origin.type;
  other.value = origin.type ? undefined : origin.value;
}

/** `getSize` and `setSize` for `var size`. */
export function declareAccessors(builder: KotlinBuilder, property: Declaration, node: SyntaxNode): void {
  const { name, flags, parameters, typeText } = property;
  if (flags & Flag.Private || hasModifier(builder, node, 'const') || hasAnnotation(builder, node, 'JvmField')) return;
  const renamed = (target: string, type: string) => {
    const accessor = node.find(type);
    return jvmNameOf(builder, node, target) ?? (accessor && jvmNameOf(builder, accessor));
  };
  declareOtherName(builder, property, renamed('get', 'getter') ?? getterNameOf(name), parameters);
  if (!node.has('var')) return;
  const type = property.type ?? { kind: 'typeof', expr: declarationExpr(property) };
  const value = createParameter('value', { type, typeText });
  declareOtherName(builder, property, renamed('set', 'setter') ?? setterNameOf(name), [...parameters, value]);
}

/** `@JvmName("sumOfOrders") fun sum()` */
export function declareJvmName(builder: KotlinBuilder, written: Declaration, node: SyntaxNode): void {
  const name = jvmNameOf(builder, node);
  if (name && name !== written.name) declareOtherName(builder, written, name, written.parameters);
}

/** Java reaches `object Tariff` as `Tariff.INSTANCE`. */
export function declareInstance(builder: KotlinBuilder, object: Declaration): void {
  const instance = declareAt(builder, object, { kind: 'variable', name: 'INSTANCE', parent: object.index });
  instance.flags |= Flag.Static;
  instance.type = { kind: 'self', scope: object.index };
}

export function declareCopy(builder: KotlinBuilder, type: Declaration, parameters: readonly Parameter[]): void {
  const copy = declareAt(builder, type, { kind: 'method', name: 'copy', parent: type.index });
  copy.parameters = parameters.map(({ name, type, typeText }) =>
    createParameter(name, { flags: ParameterFlag.Optional, type, typeText }),
  );
  copy.type = { kind: 'self', scope: type.index };
  copy.signature = `copy(${parameters.map(({ name, typeText }) => `${name}: ${typeText}`).join(', ')})`;
}
