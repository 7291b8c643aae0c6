// What is certain to raise in Ruby. Nearly anything can be defined at run time, so an absence counts only after a change.
import { Role } from '../../facts/names.js';
import { instance, withoutClass, type CodeFile, type Rules } from '../../resolve/rules.js';
import { isPrivate, mayCallPrivate } from './arguments.js';
import { mayBeOfGem } from './libraries.js';
import { isConstantName } from './extract/marks.js';
import { isOfEveryValue, isOfLibrary } from './methods.js';
import { ancestorsOfValue, mixinOfSelf } from './receivers.js';
import { blocksOf } from './ancestors.js';

const MAKES_METHODS = [
  'method_missing',
  'delegate_missing_to',
  'define_method',
  'define_singleton_method',
  'class_eval',
  'module_eval',
];

const makesMethods = ({ facts }: CodeFile) => MAKES_METHODS.some((name) => facts.mayUse(name, Role.Mentions));

export const faultRules = {
  // A file that is gone may only have reopened a gem's module.
  absenceOfName({ view }, _file, { name }) {
    if (!isConstantName(name)) return isOfEveryValue(name, { kind: 'unknown' }) ? undefined : 'library';
    return mayBeOfGem(view, name) ? undefined : 'library';
  },

  absenceOfMember(engine, { file: { language }, site: { name }, type, receiver }) {
    const ancestors = ancestorsOfValue(engine, language, receiver);
    const [own] = ancestorsOfValue(engine, language, instance(type)).filter((each) => each.type === type);
    if (isConstantName(name)) return own && isOfLibrary(own) ? undefined : 'library';
    if (
      isOfEveryValue(name, receiver) ||
      ancestors.some((each) => blocksOf(engine, language, each).some(({ file }) => makesMethods(file)))
    )
      return undefined;
    // A subclass, a class that includes the module, or the taker of a block may have it.
    const isSelf = withoutClass(receiver).kind === 'variable';
    const namesakes = isSelf ? engine.declarationsNamed(name, { language }).filter(({ kind }) => kind !== 'field') : [];
    const mayHaveIt = namesakes.some((other) => {
      const owner = engine.inheritance.ownerOf(other);
      return (
        !owner ||
        mixinOfSelf(receiver) ||
        owner.kind === 'mixin' ||
        engine.hierarchy.asInstanceOf(instance(owner), type)
      );
    });
    return mayHaveIt ? undefined : 'library';
  },

  checkOfArguments(engine, _file, _site, { kind, name, file }) {
    if (kind === 'constructor') return 'certain';
    // A subclass, or any other class with such a method, may take other arguments.
    return engine.declarationsNamed(name, { language: file.language }).length > 1 ? 'subtype' : 'certain';
  },

  isOutOfReach: (symbol, _file, site) =>
    (symbol.kind === 'method' || symbol.kind === 'property') &&
    isPrivate(symbol) &&
    site.expr.kind === 'call' &&
    !mayCallPrivate(site.expr),
} satisfies Partial<Rules>;
