// The props of a Vue component, and the members of its instances.
import { DEFAULT_EXPORT, UNKNOWN_TYPE, type Declaration, type Expr, type TypeRef } from '../../../../facts/model.js';
import { combinedType, implicitMember, operatorExpr } from '../../../../syntax/expressions.js';
import type { ComponentBuilder } from './builder.js';

const typeOf = (expr: Expr): TypeRef => ({ kind: 'typeof', expr });

/** Gives the component its props, its instance as its result, and its options as its value. Says whether it has options. */
export function describeVueComponent(builder: ComponentBuilder, component: Declaration): boolean {
  const exported = builder.exports.find(({ name }) => name === DEFAULT_EXPORT)?.value;
  // `export default defineComponent({ ... })`
  const options = exported?.kind === 'call' ? (exported.args[0] ?? exported) : exported;
  const props = [...declaredProps(builder), ...(options ? [typeOf(implicitMember(options, 'props'))] : [])];
  // Any other attribute is allowed, and falls through to an element.
  builder.setProps(component, combinedType('intersection', [...props, UNKNOWN_TYPE]), writtenPropsOf(builder));
  const exposed = builder.firstCalls.get('defineExpose')?.call.args.slice(0, 1) ?? [];
  const members = [...props, ...exposed.map(typeOf), ...(options ? membersGivenBy(builder, options) : [])];
  component.type = combinedType('intersection', [...members, UNKNOWN_TYPE]);
  component.value = options;
  return options !== undefined;
}

function declaredProps(builder: ComponentBuilder): TypeRef[] {
  const { call, at } = builder.firstCalls.get('defineProps') ?? {};
  const [written] = call?.typeArgs ?? [];
  if (!written) return call?.args.slice(0, 1).map(typeOf) ?? [];
  // One that has a default may be left out, whatever its type says.
  const hasDefaults =
    builder.firstCalls.has('withDefaults') || /\}\s*=\s*$/.test(builder.source.slice(Math.max(0, (at ?? 0) - 20), at));
  return [hasDefaults ? builder.namedType(['Partial'], [written]) : written];
}

function writtenPropsOf(builder: ComponentBuilder): string {
  const at = builder.firstCalls.get('defineProps')?.at;
  let node = at === undefined ? undefined : builder.tree.root;
  while (node && !(node.type === 'call_expression' && node.start === at))
    node = node.children.find(({ start, end }) => at !== undefined && start <= at && at < end);
  return builder.typeText((node?.child('type_arguments') ?? node?.child('arguments'))?.firstNamed);
}

function membersGivenBy(builder: ComponentBuilder, options: Expr): TypeRef[] {
  const own = (holder: Expr) => [
    ...['methods', 'computed'].map((name) => implicitMember(holder, name)),
    ...['data', 'setup'].map((name) => builder.call(implicitMember(holder, name), [])),
  ];
  const bases = [operatorExpr('element', implicitMember(options, 'mixins')), implicitMember(options, 'extends')];
  const isClass = options.kind === 'name' && builder.topLevel.get(options.name)?.kind === 'class';
  return (isClass ? [operatorExpr('instance', options)] : [options, ...bases].flatMap(own)).map(typeOf);
}
