// What does not compile in Java.
import { EVERY_NAME, Flag, ImportFlag } from '../../facts/model.js';
import {
  isWhollyRead,
  namespaceOf,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Rules,
} from '../../resolve/rules.js';
import {
  absenceInClass,
  classFaultRules,
  hasModifier,
  selfAndSupertypes,
} from '../../resolve/strategies/implementers.js';
import { capitalised } from '../spelling.js';
import { packageOf } from './kotlin/file-scope.js';
import { isKotlin } from './kotlin/symbols.js';

/** Lombok writes members into the classes of the files that name it. */
const usesLombok = ({ facts }: CodeFile) => facts.sitesNamed('lombok').length > 0;

const isComplete = (engine: Engine, type: CodeSymbol) =>
  selfAndSupertypes(engine, type).every(({ file }) => isWhollyRead(file) && !usesLombok(file) && !isKotlin(file));

/** What may follow a type's name in the place of a member. */
const KEYWORDS = ['class', 'this', 'super', 'new'];
const ACCESSOR = /^(?:get|set|is|with)(?=\p{Lu})/u;

/** Whether Lombok may write a member of this name that the facts lack, as `lombok.config` can make it do. */
function mayBeGenerated({ symbols, facts }: CodeFile, name: string): boolean {
  const isNamedAfter = (field: CodeSymbol) =>
    name === field.name || (field.declaration.typeText === 'boolean' && name === `get${capitalised(field.name)}`);
  return (
    /^(?:log(?:ger)?|LOG(?:GER)?|canEqual|Fields|\w*Builder(?:Impl)?)$/.test(name) ||
    symbols.some((each) => each.kind === 'field' && isNamedAfter(each)) ||
    facts.sitesNamed('Delegate').length > 0
  );
}

/** The facts lack the constructors that these write. */
const hasOtherConstructors = ({ facts }: CodeFile) =>
  ['SuperBuilder', 'StandardException'].some((name) => facts.sitesNamed(name).length > 0);

const isRequired = (member: CodeSymbol) =>
  member.kind === 'method' && member.is(Flag.Bodiless) && !member.is(Flag.Implicit) && !hasModifier(member, 'native');

export const faultRules = {
  ...classFaultRules(isComplete, isRequired),

  absenceOfName(engine, file, site) {
    if (usesLombok(file) && mayBeGenerated(file, site.name)) return undefined;
    const hasStaticImports = file
      .importsAs('')
      .some(({ name, flags }) => name === EVERY_NAME && flags & ImportFlag.Static);
    return absenceInClass(engine, file, site, (type) => !hasStaticImports && isComplete(engine, type));
  },

  absenceOfMember(engine, { file: user, type, site: { name } }) {
    const types = selfAndSupertypes(engine, type);
    if (KEYWORDS.includes(name) || !types.every(({ file }) => isWhollyRead(file))) return undefined;
    // Kotlin has extensions, and its compiler and plugins write members such as `component1` and `serializer`.
    if (isKotlin(user) || types.some(({ file }) => isKotlin(file))) return 'library';
    const generated = types.filter(({ file }) => usesLombok(file));
    if (generated.some(({ file }) => mayBeGenerated(file, name))) return undefined;
    return generated.length > 0 && !ACCESSOR.test(name) ? 'library' : 'certain';
  },

  checkOfArguments(_engine, _file, _site, callee) {
    const { file, kind } = callee;
    // From Java, a `suspend fun` takes a continuation too.
    if (callee.is(Flag.Async)) return undefined;
    return usesLombok(file) && (kind !== 'constructor' || hasOtherConstructors(file)) ? undefined : 'certain';
  },

  // What has no modifier is visible in its package alone.
  isOutOfReach(symbol, file) {
    if (symbol.is(Flag.Private)) return true;
    return (
      !symbol.is(Flag.Public | Flag.Protected) && symbol.kind !== 'variant' && namespaceOf(symbol) !== packageOf(file)
    );
  },
} satisfies Partial<Rules>;
