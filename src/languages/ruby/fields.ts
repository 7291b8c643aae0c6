// Instance and class variables. A class shares one with all its ancestors, so the farthest that has it stands for it.
import { Flag } from '../../facts/model.js';
import {
  UNKNOWN,
  asClass,
  fromMembers,
  membersIn,
  union,
  withType,
  type CodeSymbol,
  type Engine,
  type Value,
} from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';
import { hasDecorator } from '../decorators.js';
import { Mark } from './extract/marks.js';
import { LIBRARY_METHOD, memberOf } from './methods.js';
import { ancestorsOfValue, declarationsIn, mixinOfSelf, receiversOf } from './receivers.js';
import { instanceIn } from './self-type.js';

export const isField = ({ kind, declaration }: CodeSymbol): boolean =>
  kind === 'field' || hasDecorator(declaration, Mark.Attribute);

/** `written` is `@total` or `@@count`. */
export function findField(engine: Engine, language: Language, self: Value, written: string): Value {
  const mixin = mixinOfSelf(self);
  const own = fieldOf(engine, language, self, written);
  if (own || !mixin) return own ?? LIBRARY_METHOD;
  const found = receiversOf(engine, mixin, self.kind === 'class').flatMap(
    ({ receiver }) => fieldOf(engine, language, receiver, written) ?? [],
  );
  const [first = UNKNOWN] = found;
  return found.every((each) => membersIn(each)[0]?.symbol === membersIn(first)[0]?.symbol) ? first : UNKNOWN;
}

function fieldOf(engine: Engine, language: Language, self: Value, written: string): Value | undefined {
  const isShared = written.startsWith('@@');
  const name = written.replace(/^@+/, '');
  const held = isShared && self.kind === 'class' ? self.of : self;
  const byAncestor = ancestorsOfValue(engine, language, held).map((ancestor) =>
    declarationsIn(engine, language, ancestor, name).filter(
      (each) => isField(each) && each.is(Flag.Static) === (isShared || ancestor.side !== 'instance'),
    ),
  );
  const all = byAncestor.reverse().flat();
  const main = all.find(({ kind }) => kind !== 'field') ?? all[0];
  if (!main) return undefined;
  const typeOf = (field: CodeSymbol): Value[] => {
    // Any code may set a writable attribute.
    if (field.kind !== 'field') return hasDecorator(field.declaration, Mark.Writable) ? [UNKNOWN] : [];
    const { bindings } = memberOf(engine, field, self);
    return field.declaration.value ? [engine.types.substitute(engine.expressions.typeOfSymbol(field), bindings)] : [];
  };
  return fromMembers(withType([memberOf(engine, main.primary, self)], () => union(all.flatMap(typeOf))));
}

/** The declaration that stands for a field which a class and its ancestors assign to. */
export function mainFieldOf(engine: Engine, field: CodeSymbol): CodeSymbol {
  const { parent, file, name } = field;
  const self = parent && instanceIn(engine, parent);
  const found = self && fieldOf(engine, file.language, field.is(Flag.Static) ? asClass(self) : self, `@${name}`);
  return (found && membersIn(found)[0]?.symbol) ?? field;
}
