// Which methods of one name may run in each other's place.
import { Flag } from '../../facts/model.js';
import { asClass, instance, type CodeSymbol, type Engine, type Rules } from '../../resolve/rules.js';
import { isPrivate } from './arguments.js';
import { isField } from './fields.js';
import { isOfLibrary, isOnSide, isWriter } from './methods.js';
import { ancestorsOfValue, receiversOf, usersOf } from './receivers.js';
import { fullNameOf, partsOfType } from './constants.js';
import { mayBeOfGem } from './libraries.js';

/** These look for no subclass, and call none of its private methods, beyond what the conventions list. */
export const WELL_KNOWN_BASE =
  /^(?:Active(?:Record|Job)::Base|ActiveRecord::Migration|Action(?:Controller|Mailer)::(?:Base|API)|ActiveModel::(?:Model|API|Validations|Attributes)|ActiveSupport::(?:Concern|TestCase)|Sidekiq::(?:Job|Worker)|Minitest::Test|Rails::Application|Comparable|Enumerable|Forwardable|Singleton|Struct|Data|Object|\w*Error|Exception)$/;

export const overrideRules = {
  canOverride(engine, method, base) {
    if (method.kind === 'field' || base.kind === 'field')
      return isField(method) && isField(base) && method.is(Flag.Static) === base.is(Flag.Static);
    const isAlike = (isWriter(method) && isWriter(base)) || (!method.is(Flag.Setter) && !base.is(Flag.Setter));
    const { parent, file } = method;
    if (!isAlike || !parent || !base.parent || parent.kind === 'mixin')
      return isAlike && method.is(Flag.Static) === base.is(Flag.Static);
    // A class method overrides the instance method of a module that the class is extended with.
    const [owner] = partsOfType(engine, base.parent);
    const receiver = method.is(Flag.Static) ? asClass(instance(parent)) : instance(parent);
    return ancestorsOfValue(engine, file.language, receiver).some(
      ({ type, side }) => type === owner && isOnSide(base, side),
    );
  },

  // In `class Report < Page; include Printed`, the module's methods override those of `Page`.
  implementsImplicitly: (engine, method, base) =>
    method.owner.kind === 'mixin' &&
    receiversOf(engine, method.owner, method.symbol.is(Flag.Static)).some(({ ancestors, place }) =>
      ancestors.some(({ type }, other) => other > place && type === base.owner),
    ),

  mayBeOverride(engine, method, owner) {
    const { language } = method.file;
    // A setter is called for each key of a hash of attributes, and a gem calls what a patch puts into its classes.
    if ((method.is(Flag.Setter) && !isPrivate(method)) || mayBeOfGem(engine.view, fullNameOf(engine, owner)))
      return true;
    const users = owner.kind === 'mixin' ? usersOf(engine, owner) : [];
    const ancestors = [owner, ...(users ?? [])]
      .flatMap((type) => [instance(type), asClass(instance(type))])
      .flatMap((value) => ancestorsOfValue(engine, language, value));
    const mayCallIt = ({ name }: (typeof ancestors)[number]) => !isPrivate(method) || !WELL_KNOWN_BASE.test(name);
    if (
      !users ||
      ancestors.some((each) => isOfLibrary(each) && each.name !== 'ActiveSupport::Concern' && mayCallIt(each))
    )
      return true;
    return overridesOwn(engine, method, owner);
  },
} satisfies Partial<Rules>;

function overridesOwn(engine: Engine, method: CodeSymbol, owner: CodeSymbol): boolean {
  const { inheritance } = engine;
  const bases = owner.kind === 'mixin' ? inheritance.namesakesOf(method) : inheritance.possibleBasesOf(method);
  return bases.some((base) => inheritance.overrides(method, base));
}
