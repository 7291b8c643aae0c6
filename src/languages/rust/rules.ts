// How Rust differs from the resolver's defaults.
import { Flag } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  NO_CONVERSION,
  Rank,
  UNRESOLVED,
  perhaps,
  type CodeSymbol,
  type Rules,
} from '../../resolve/rules.js';
import { calleeOf } from './callees.js';
import { conversionRules } from './conversions.js';
import { faultRules } from './faults.js';
import { chooseImpl } from './impl-choice.js';
import { implsOf } from './impls.js';
import { macrosInvokedBy, resultOfMacro } from './macros.js';
import { memberRules } from './members.js';
import { nameRules } from './names.js';
import { standardTypes } from './standard-types.js';
import { useRules } from './uses.js';

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...nameRules,
  ...memberRules,
  ...conversionRules,
  ...useRules,
  ...faultRules,
  standardTypes,
  // In `let items = iter.collect(); save(items);` the second statement decides.
  infersFromLaterUse: true,

  typeOfExpression(engine, file, expr) {
    const { expressions } = engine;
    if (expr.kind === 'call') return resultOfMacro(engine, file, expr);
    if (expr.kind !== 'name' && expr.kind !== 'member' && expr.kind !== 'declaration') return undefined;
    // With `struct Unit;`, the name `Unit` is also a value.
    const value = expressions.typeOfDeclarations(expressions.lookUp(file, expr, 'value'));
    return value.kind === 'class' && value.of.kind === 'instance' && !value.of.symbol.is(Flag.Tuple) ? value.of : value;
  },

  // In `impl<T> Bag<T> { fn show(&self) where T: Display }`, the method's `T` is the `impl`'s, with one more bound.
  declareTypeParameter({ types }, owner, key) {
    const { parent, file } = owner;
    const namesakesIn = ({ declaration }: CodeSymbol) => declaration.generics.filter(({ name }) => name === key.name);
    if (parent?.kind === 'impl' || parent?.kind === 'trait') {
      const outer = key.name === 'Self' ? parent : namesakesIn(parent)[0];
      if (outer) return types.variable(parent, outer);
    }
    const declarations = [key, ...file.childrenOf(owner.index).flatMap(namesakesIn)];
    return { kind: 'variable', key, owner, bounds: declarations.flatMap(({ bounds }) => bounds) };
  },

  // No type is a subtype of another, but any may implement a trait.
  convertUnrelated(engine, question) {
    const { value, type } = question;
    if (value.kind === 'variable' || value.kind === 'intersection') return perhaps(Rank.ToRoot);
    if (value.kind === 'declared' || value.kind === 'signature')
      return DEFAULT_RULES.convertUnrelated(engine, question);
    const isTrait = type.kind === 'instance' && type.symbol.kind === 'trait';
    return value.kind === 'external' || (value.kind === 'instance' && !isTrait) ? NO_CONVERSION : perhaps(Rank.Hidden);
  },

  invocationsOf: (engine, file, call) => engine.calls.invoke(file, call, calleeOf(engine, file, call)),

  chooseOverload: chooseImpl,

  // A `Box<dyn Fn()>` is called as what it points at.
  callableOf: (engine, value) => implsOf(engine).dereference(value.symbol.file.language, value),

  resolveSpecialCall(engine, file, call) {
    const macros = macrosInvokedBy(engine, file, call);
    return macros && { ...UNRESOLVED, targets: macros, hasUnknownReceiver: false, evidence: 'resolved' };
  },
};
