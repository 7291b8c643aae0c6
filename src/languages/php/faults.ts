// What throws in PHP.
import { Flag } from '../../facts/model.js';
import { isWhollyRead, type CodeSymbol, type Rules } from '../../resolve/rules.js';
import { selfAndSupertypes, strayOverride, unimplementedIn } from '../../resolve/strategies/implementers.js';
import { hasRestParameter } from '../../resolve/strategies/members.js';
import { absenceAtRunTime } from '../../resolve/strategies/run-time-members.js';

const MAGIC_METHODS = ['__call', '__callStatic', '__get', '__set'];
/** Every enum has these. */
const OF_ENUMS = ['name', 'value', 'cases', 'from', 'tryFrom'];

const isRequired = (member: CodeSymbol) => member.kind === 'method' && member.is(Flag.Bodiless);

export const faultRules = {
  absenceOfMember(engine, use) {
    const { type, site, receiver } = use;
    const types = selfAndSupertypes(engine, type);
    const members = types.flatMap((each) => engine.inheritance.membersOf(each));
    // The letter case of a method's name does not count, and a trait's method may have been given another name.
    const mayBeIt = ({ name, kind }: CodeSymbol) =>
      MAGIC_METHODS.includes(name) ||
      (kind === 'method' && site.kind === 'call' && name.toLowerCase() === site.name.toLowerCase());
    if (members.some(mayBeIt) || !types.every(({ file }) => isWhollyRead(file))) return undefined;
    if (type.kind === 'enum' && OF_ENUMS.includes(site.name)) return undefined;
    if (type.kind === 'trait' || types.some(({ kind }) => kind === 'trait')) return 'subtype';
    if (site.kind === 'call') return absenceAtRunTime(engine, use);
    // Assigning makes a property.
    return site.kind === 'write'
      ? undefined
      : receiver.kind === 'class' && receiver.of.kind === 'instance'
        ? 'certain'
        : 'subtype';
  },

  // Only too few arguments, or an unknown name, throw.
  checkOfArguments(_engine, _file, { expr }, { declaration: { parameters } }) {
    const args = 'args' in expr ? expr.args : [];
    return args.length > parameters.length && args.every(({ kind }) => kind !== 'keyword') ? undefined : 'certain';
  },

  faultsOfDeclaration(engine, symbol) {
    if (symbol.is(Flag.Override)) return strayOverride(engine, symbol, () => true);
    const isConcrete = symbol.kind === 'class' || symbol.kind === 'enum' || symbol.kind === 'object';
    // A library's trait may have the method, wherever it stands among the supertypes.
    if (!isConcrete || symbol.declaration.supers.length === 0 || engine.inheritance.hasLibraryBase(symbol)) return [];
    const satisfies = (own: CodeSymbol, base: CodeSymbol) =>
      own.kind === 'method' &&
      (hasRestParameter(own) || own.declaration.parameters.length >= base.declaration.parameters.length);
    return unimplementedIn(engine, symbol, { isRequired, satisfies });
  },
} satisfies Partial<Rules>;
