// What Ruby's facts say that the shared model has no word for. The extractor writes it, and the rules read it.
import { FILE_SCOPE, calledNameOf, type Expr, type TypeRef } from '../../../facts/model.js';

/** The start of `::Order`, as the first name of its path. */
export const ROOT = '::';

/** The keyword under which a call's block is its last argument. */
export const BLOCK = '&';

/** The class of RSpec's examples, to which `config.include` adds. */
export const EXAMPLE_GROUP = 'RSpec::Core::ExampleGroup';

export const isConstantName = (name: string): boolean => /^\p{Lu}/u.test(name);

/** The `total` of the setter `total=`. A setter is declared under that name, since its calls are written so. */
export const withoutSetterSign = (name: string): string => name.replace(/(?<=[\p{L}\p{N}_])=$/u, '');

/** How a module comes to a class, where it is no superclass and no plain `include`. */
const MIXINS = ['prepend', 'extend', 'extendIncluder'] as const;
export type Mixin = (typeof MIXINS)[number] | 'include';

export const asMixin = (type: TypeRef, mixin: Mixin): TypeRef =>
  type.kind === 'named' ? { ...type, args: [{ kind: 'binding', name: mixin, type: { kind: 'unknown' } }] } : type;

/** Undefined for a superclass. */
export function mixinOf(type: TypeRef): Mixin | undefined {
  const [mark] = type.kind === 'named' ? type.args : [];
  return mark?.kind === 'binding' ? (MIXINS.find((each) => each === mark.name) ?? 'include') : undefined;
}

/** What a macro has made of a declaration. Each stands among its decorators. */
export const Mark = {
  /** It reads or writes the instance variable of its name. */
  Attribute: 'attr',
  Writable: 'attr_writer',
  /** Both the class or module and its instances have it. */
  BothSides: 'module_function',
  /** A class method that a module gives to the classes which include it. */
  ForIncluders: 'class_methods',
  /** A block of tests, which is a class to the code in it. */
  Group: 'describe',
  /** Its name decides which class, table or column it stands for. */
  Association: 'association',
  /** A call, whose arguments are what the method hands to its block. */
  Yield: 'yield',
} as const;
export type Mark = (typeof Mark)[keyof typeof Mark];

export const markExpr = (name: Mark): Expr => ({ kind: 'name', name, scope: FILE_SCOPE });

/** `['A', 'B']` for `A::B`, and undefined for anything that is no constant. */
export function pathOf(expr: Expr | undefined): string[] | undefined {
  const path: string[] = [];
  let start = expr;
  for (; start?.kind === 'member' && isConstantName(start.name); start = start.object) path.push(start.name);
  const isConstant = start?.kind === 'name' && (start.name === ROOT || isConstantName(start.name));
  return isConstant && start ? [calledNameOf(start), ...path.reverse()] : undefined;
}
