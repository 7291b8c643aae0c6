// For languages in which a class names what it implements, and the compiler holds it to that.
import { Flag, ParameterFlag, isFunctionKind, type Site } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { isWhollyRead } from '../faults/absence.js';
import type { Sureness, Fault } from '../faults/model.js';
import type { FaultRules } from '../faults/rules.js';
import { workspaceTypesIn } from '../members/inheritance.js';
import { isTypeScope } from '../names/lookup.js';

const CONCRETE_KINDS = ['class', 'record', 'struct', 'object'];

/** Whether a keyword stands before the name in a declaration. */
export function hasModifier({ name, declaration: { signature } }: CodeSymbol, keyword: string): boolean {
  const words = signature.split(/[^\w#$]+/);
  return words.slice(0, Math.max(0, words.indexOf(name))).includes(keyword);
}

/** Those of libraries are left out. */
export const selfAndSupertypes = ({ hierarchy }: Engine, type: CodeSymbol): CodeSymbol[] => [
  type,
  ...workspaceTypesIn(hierarchy.supertypesOf(hierarchy.mainPartOf(type))),
];

export interface Obligations {
  /** Whether a member of a supertype has no body of its own for a subtype to inherit. */
  isRequired(member: CodeSymbol): boolean;
  /** Whether a member of that name does the job. */
  satisfies(own: CodeSymbol, required: CodeSymbol): boolean;
}

/** The required members of its supertypes that a concrete type lacks. The caller rules out those that a tool may write. */
export function unimplementedIn(engine: Engine, type: CodeSymbol, obligations: Obligations): Fault[] {
  const { inheritance, hierarchy } = engine;
  if (type.declaration.supers.length === 0 || hasModifier(type, 'abstract')) return [];
  const types = selfAndSupertypes(engine, type);
  const members = types.flatMap((each) => inheritance.membersOf(each));
  const required = members.filter((member) => member.parent !== type && obligations.isRequired(member));
  if (required.length === 0 || !types.every(({ file }) => isWhollyRead(file))) return [];
  // Only the first base of a class can be a class, and so have members that do the job.
  const mayInherit = types.some((each) => {
    const [first] = each.kind === 'interface' ? [] : hierarchy.basesOf(each);
    return first && workspaceTypesIn([first]).length === 0;
  });
  const isMet = (member: CodeSymbol) =>
    members.some(
      (own) =>
        own.name === member.name &&
        (own.parent === type || !obligations.isRequired(own)) &&
        obligations.satisfies(own, member),
    ) || engine.declaredMembers.ofRootType({ name: member.name, usage: 'callee' }, accessTo(engine, type));
  return required
    .filter((member) => !isMet(member) && !(mayInherit && member.parent?.kind === 'interface'))
    .map((member) => unimplemented(type.declaration.nameAt, type.name || 'the class', member));
}

function accessTo({ types }: Engine, type: CodeSymbol) {
  const self = types.ownType(type);
  return { self, receiver: self, file: type.file };
}

export const unimplemented = (at: number, typeName: string, member: CodeSymbol): Fault => ({
  ...{ kind: 'unimplemented', at, name: member.name, symbol: member },
  reason: `${typeName} does not implement ${member.containers.at(-1) ?? 'the member'}: ${member.declaration.signature}`,
});

export const hasSameArity = ({ declaration: a }: CodeSymbol, { declaration: b }: CodeSymbol): boolean =>
  a.parameters.filter(({ flags }) => !(flags & ParameterFlag.Receiver)).length ===
  b.parameters.filter(({ flags }) => !(flags & ParameterFlag.Receiver)).length;

/** Where methods are overloaded, a plain parameter type that differs makes another method. */
function hasSameParameters({ types }: Engine, own: CodeSymbol, base: CodeSymbol): boolean {
  if (!isFunctionKind(own.kind) || !isFunctionKind(base.kind)) return true;
  return (
    hasSameArity(own, base) &&
    own.declaration.parameters.every(({ type }, position) => {
      const [a, b] = [types.of(own.file, type), types.of(base.file, base.declaration.parameters[position]?.type)];
      return a.kind !== 'instance' || b.kind !== 'instance' || a.symbol.name === b.symbol.name;
    })
  );
}

/** A member that is marked as an override, though no supertype has what it overrides. */
export function strayOverride(engine: Engine, member: CodeSymbol, satisfies: Obligations['satisfies']): Fault[] {
  const { inheritance, declaredMembers } = engine;
  const { name, parent: type } = member;
  const isInClass = type?.kind === 'class' || type?.kind === 'struct';
  if (!member.is(Flag.Override) || !isInClass || inheritance.hasLibraryBase(type)) return [];
  const [, ...supertypes] = selfAndSupertypes(engine, type);
  if (supertypes.length === 0 || !supertypes.every((each) => isWhollyRead(each.file) && !each.is(Flag.Partial)))
    return [];
  const inherited = supertypes.flatMap((each) => inheritance.membersOf(each));
  if (inherited.some((base) => base.name === name && satisfies(member, base))) return [];
  if (declaredMembers.ofRootType({ name, usage: 'callee' }, accessTo(engine, type))) return [];
  const reason = `${member.qualifiedName} overrides nothing`;
  return [{ kind: 'unimplemented', at: member.declaration.nameAt, name, reason }];
}

/** `save()` in a class must be a member of that class or of one around it, unless an import brings in a type's members. */
export function absenceInClass(
  engine: Engine,
  file: CodeFile,
  { kind, expr, at }: Site,
  isComplete: (type: CodeSymbol) => boolean,
): Sureness {
  const around: CodeSymbol[] = [];
  const scope = expr.kind === 'call' && expr.callee.kind === 'name' ? file.symbolAt(expr.callee.scope) : undefined;
  for (let each = scope ?? file.ownerAt(at); each; each = each.parent) if (isTypeScope(each)) around.push(each);
  if (expr.kind !== 'type' && expr.kind !== 'new' && around.some((type) => engine.inheritance.hasLibraryBase(type)))
    return 'inherited';
  return kind === 'call' && scope && around.length > 0 && around.every(isComplete) ? 'certain' : 'library';
}

/** For a language whose methods are overloaded. `isComplete` says that no tool adds members to a type. */
export const classFaultRules = (
  isComplete: (engine: Engine, type: CodeSymbol) => boolean,
  isRequired: Obligations['isRequired'],
): Pick<FaultRules, 'faultsOfConstruction' | 'faultsOfDeclaration'> => ({
  faultsOfConstruction(engine, { at }, { args }, type) {
    if (type.kind !== 'class' || args.length === 0 || !isComplete(engine, type)) return [];
    const { name } = type;
    return [{ kind: 'arguments', at, name, symbol: type, reason: `no constructor of ${name} takes arguments` }];
  },

  faultsOfDeclaration(engine, symbol) {
    const type = symbol.is(Flag.Override) ? symbol.parent : symbol;
    if (!type || !CONCRETE_KINDS.includes(type.kind) || type.declaration.supers.length === 0) return [];
    if (!isComplete(engine, type)) return [];
    const satisfies = (own: CodeSymbol, base: CodeSymbol) => hasSameParameters(engine, own, base);
    return type === symbol
      ? unimplementedIn(engine, type, { isRequired, satisfies })
      : strayOverride(engine, symbol, satisfies);
  },
});
