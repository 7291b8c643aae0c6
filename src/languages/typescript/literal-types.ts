// Tells which types of a union an object literal may be.
import { Flag, type Expr, type TypeRef } from '../../facts/model.js';
import {
  UNKNOWN,
  alternativesOf,
  membersIn,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Value,
} from '../../resolve/rules.js';

export function typesOfLiteral(engine: Engine, literal: CodeSymbol, expected: Value): readonly Value[] {
  let types = alternativesOf(expected).flatMap(distributed);
  if (types.length < 2) return types;
  const entries = literal.file.childrenOf(literal.index);
  const keys = entries.filter(({ name }) => name !== '');
  const hasSpread = entries.some((key) => key.is(Flag.Embedded));
  const fieldOf = (type: Value, { name }: CodeSymbol) =>
    membersIn(engine.members.findDeclared(type, { name, usage: 'value' }) ?? UNKNOWN)[0]?.symbol;
  const isGiven = (member: CodeSymbol) => isOptional(member) || keys.some(({ name }) => name === member.name);
  const tests: ((type: Value) => boolean)[] = [
    (type) => keys.every((key) => allowsTag(engine, fieldOf(type, key), key)),
    // Nothing is known of what a library's type has.
    (type) => !isOwn(type) || keys.every((key) => fieldOf(type, key)),
    (type) =>
      hasSpread || type.kind !== 'instance' || !isOwn(type) || engine.inheritance.membersOf(type.symbol).every(isGiven),
  ];
  for (const test of tests) {
    const fitting = types.filter(test);
    if (fitting.length > 0) types = fitting;
  }
  return types;
}

/** `flush?(): void` */
export const isOptional = ({ name, declaration }: CodeSymbol): boolean => declaration.signature.includes(`${name}?`);

const isOwn = (type: Value): boolean =>
  type.kind === 'intersection' ? type.items.every(isOwn) : type.kind === 'instance' && !type.symbol.file.isStandard;

/** `(A | B) & C` is `A & C` or `B & C`. */
function distributed(type: Value): Value[] {
  const choice = type.kind === 'intersection' ? type.items.find(({ kind }) => kind === 'union') : undefined;
  if (!choice || type.kind !== 'intersection') return [type];
  const rest = type.items.filter((item) => item !== choice);
  return alternativesOf(choice).map((each) => ({ kind: 'intersection', items: [each, ...rest] }));
}

/** `{ type: 'added' }` is no `{ type: 'moved' | 'gone' }`. */
function allowsTag(engine: Engine, field: CodeSymbol | undefined, key: CodeSymbol): boolean {
  const [written, tag] = [field?.declaration.type, textOf(engine, key.file, key.declaration.value)];
  if (!field || !written || tag === undefined) return true;
  const mayBeTag = (type: TypeRef) => type.kind !== 'typeof' || (textOf(engine, field.file, type.expr) ?? tag) === tag;
  return (written.kind === 'union' ? written.items : [written]).some(mayBeTag);
}

/** A string, or a constant that holds one. */
function textOf({ expressions }: Engine, file: CodeFile, expr: Expr | undefined): string | undefined {
  const named = expr?.kind === 'name' ? membersIn(expressions.lookUp(file, expr, 'value'))[0]?.symbol : undefined;
  const value = named?.declaration.signature.includes('const ') ? named.declaration.value : expr;
  return value?.kind === 'literal' && value.type === 'string' ? value.text : undefined;
}
