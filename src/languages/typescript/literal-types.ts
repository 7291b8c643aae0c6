// Tells which types of a union an object literal may be.
import { Flag } from '../../facts/model.js';
import { UNKNOWN, distributed, isOptional, type CodeSymbol, type Engine, type Value } from '../../resolve/rules.js';
import { isLiteral, textsIn } from './computed/keys.js';

export function typesOfLiteral(engine: Engine, literal: CodeSymbol, expected: Value): readonly Value[] {
  let types = distributed(expected);
  if (types.length < 2) return types;
  const entries = literal.file.childrenOf(literal.index);
  const keys = entries.filter(({ name }) => name !== '');
  const hasSpread = entries.some((key) => key.is(Flag.Embedded));
  const fieldOf = (type: Value, { name }: CodeSymbol) => engine.members.findDeclared(type, { name, usage: 'value' });
  const isGiven = (member: CodeSymbol) => isOptional(member) || keys.some(({ name }) => name === member.name);
  const tests: ((type: Value) => boolean)[] = [
    (type) => keys.every((key) => allowsTag(engine, fieldOf(type, key), key)),
    // Nothing is known of what a library's type has.
    (type) => !isRead(type) || keys.every((key) => fieldOf(type, key)),
    (type) =>
      hasSpread ||
      type.kind !== 'instance' ||
      !isRead(type) ||
      engine.inheritance.membersOf(type.symbol).every(isGiven),
  ];
  for (const test of tests) {
    const fitting = types.filter(test);
    if (fitting.length > 0) types = fitting;
  }
  return types;
}

const isRead = (type: Value): boolean =>
  type.kind === 'intersection'
    ? type.items.every(isRead)
    : type.kind === 'computed' || (type.kind === 'instance' && !type.symbol.file.isStandard);

/** `{ type: 'added' }` is no `{ type: 'moved' | 'gone' }`. */
function allowsTag({ expressions }: Engine, field: Value | undefined, key: CodeSymbol): boolean {
  const { value } = key.declaration;
  const mayBeTag = field && (value?.kind === 'literal' || value?.kind === 'name' || value?.kind === 'member');
  const allowed = mayBeTag ? expressions.typeOfDeclarations(field) : UNKNOWN;
  const given = isLiteral(allowed) && allowed.kind !== 'nothing' ? textsIn(expressions.typeOf(key.file, value)) : [];
  return given.length === 0 || given.some((text) => textsIn(allowed).includes(text));
}
