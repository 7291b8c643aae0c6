// What does not compile in C#.
import { Flag, ImportFlag } from '../../facts/model.js';
import { GLOBAL_IMPORT_MARK, Role } from '../../facts/names.js';
import {
  isWhollyRead,
  lackOfFields,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Rules,
} from '../../resolve/rules.js';
import {
  absenceInClass,
  hasModifier,
  hasSameParameters,
  strayOverride,
  supertypesInWorkspace,
  unimplementedIn,
} from '../../resolve/strategies/implementers.js';

/** A source generator may add to a partial type, and the compiler adds to a record. */
const isComplete = (engine: Engine, type: CodeSymbol) =>
  [type, ...supertypesInWorkspace(engine, type)].every((each) => isWhollyRead(each.file) && !each.is(Flag.Partial));

const importsMembers = ({ facts }: CodeFile) => facts.imports.some(({ flags }) => flags & ImportFlag.Static);

function isRequired(member: CodeSymbol): boolean {
  if (member.is(Flag.Static | Flag.Conditional)) return false;
  if (member.parent?.kind !== 'interface') return hasModifier(member, 'abstract');
  // A property without code is a field.
  return member.kind === 'field' || (member.kind === 'method' && member.is(Flag.Bodiless));
}

export const faultRules = {
  absenceOfName(engine, file, site) {
    const others = engine.filesUsing(GLOBAL_IMPORT_MARK, Role.Declares, { language: file.language });
    const mayBeImported = !/^\p{Lu}/u.test(site.name) || [file, ...others].some(importsMembers);
    return absenceInClass(engine, file, site, (type) => !mayBeImported && isComplete(engine, type));
  },

  // `order.ToJson()` may be a library's extension method.
  absenceOfMember(engine, { type, site, receiver }) {
    const isCalledOnInstance = site.kind === 'call' && receiver.kind !== 'class';
    const isOwnKind = ['class', 'struct', 'interface', 'record', 'enum'].includes(type.kind);
    return isOwnKind && isComplete(engine, type) && !isCalledOnInstance ? 'certain' : 'library';
  },

  checkOfArguments(_engine, _file, { expr }, { parent }) {
    // Every struct can be made without arguments.
    const isDefault = expr.kind === 'new' && expr.args.length === 0 && /\bstruct\b/.test(parent?.declaration.signature ?? '');
    if (isDefault || parent?.is(Flag.Partial)) return undefined;
    return 'certain';
  },

  faultsOfConstruction: (engine, { at }, { args }, type) =>
    type.kind === 'class' && args.length > 0 && isComplete(engine, type)
      ? [{ kind: 'arguments', at, name: type.name, symbol: type, reason: `no constructor of ${type.name} takes arguments` }]
      : [],

  // `new Order { Id = 1 }` must set each `required` member.
  faultsOfInitialiser(engine, file, { at, value, keys }) {
    const type = engine.expressions.typeOf(file, value);
    if (type.kind !== 'instance' || type.symbol.file.isStandard) return [];
    const members = [type.symbol, ...supertypesInWorkspace(engine, type.symbol)].flatMap((each) =>
      engine.inheritance.membersOf(each),
    );
    if (members.some(({ kind, declaration }) => kind === 'constructor' && declaration.decorators.length > 0)) return [];
    const lacking = members.filter((member) => hasModifier(member, 'required') && !keys.includes(member.name));
    return lackOfFields(at, type.symbol, lacking);
  },

  faultsOfDeclaration(engine, symbol) {
    const satisfies = (own: CodeSymbol, base: CodeSymbol) => hasSameParameters(engine, own, base);
    const type = symbol.is(Flag.Override) ? symbol.parent : symbol;
    const isConcrete = type?.kind === 'class' || type?.kind === 'record' || type?.kind === 'struct';
    if (!isConcrete || type.declaration.supers.length === 0 || !isComplete(engine, type)) return [];
    return type === symbol ? unimplementedIn(engine, type, { isRequired, satisfies }) : strayOverride(engine, symbol, satisfies);
  },
} satisfies Partial<Rules>;
