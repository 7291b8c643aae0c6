// What does not compile in Swift.
import { Flag } from '../../facts/model.js';
import { isWhollyRead, type CodeSymbol, type Engine, type Rules } from '../../resolve/rules.js';
import { hasModifier, unimplemented } from '../../resolve/strategies/implementers.js';
import { hasDecorator } from '../decorators.js';
import { argumentsOf } from './arguments.js';
import { extensionsOf } from './extensions.js';
import { labelOfArgument } from './extract/labels.js';
import { isFunction, labelsOf } from './functions.js';
import { isLibraryType, mayHaveUnknownMembers, typesOfSymbol } from './supertypes.js';

/** An attribute that starts with a capital may be a macro that adds members. */
const mayAddMembers = ({ declaration }: CodeSymbol) =>
  hasDecorator(declaration, /^(?:dynamicMemberLookup$|propertyWrapper$|objc|(?!MainActor$)\p{Lu})/u);

/** Whether nothing but the declarations that have been read, and the stub's protocols, gives a type its members. */
const isComplete = (engine: Engine, type: CodeSymbol) =>
  typesOfSymbol(engine, type).every(
    (each) =>
      !mayHaveUnknownMembers(each) &&
      (isLibraryType(each) ||
        (each.kind === 'instance' && isWhollyRead(each.symbol.file) && !mayAddMembers(each.symbol))),
  );

export const faultRules = {
  // An extension of one of a library's protocols may have an overload, but hardly one with the labels of our fields.
  checkOfArguments(engine, _file, { expr }, callee) {
    const owner = engine.inheritance.ownerOf(callee);
    if (!owner || !isComplete(engine, owner)) return 'library';
    const labels = 'args' in expr ? argumentsOf(expr).map(labelOfArgument) : [];
    const fillsFields =
      callee.is(Flag.Implicit) &&
      (labels.length === 0 || callee.declaration.parameters.some(({ name }) => labels.includes(name)));
    return fillsFields || !typesOfSymbol(engine, owner).some(isLibraryType) ? 'certain' : 'library';
  },

  faultsOfConstruction(engine, { at }, call, type) {
    const isPlain = type.kind === 'class' && typesOfSymbol(engine, type).length === 1 && isComplete(engine, type);
    if (!isPlain || argumentsOf(call).length === 0) return [];
    const { name } = type;
    return [{ kind: 'arguments', at, name, symbol: type, reason: `no initialiser of ${name} takes arguments` }];
  },

  // A type, or an extension, that names a protocol must have what that asks for.
  faultsOfDeclaration(engine, symbol) {
    const { kind, declaration, file } = symbol;
    if (declaration.supers.length === 0 || kind === 'interface' || kind === 'type') return [];
    const type = kind === 'impl' ? extensionsOf(engine).extendedBy(symbol) : symbol;
    if (typeof type !== 'object' || type.file.isStandard || !isComplete(engine, type)) return [];
    const symbolsOf = (of: CodeSymbol) =>
      typesOfSymbol(engine, of).flatMap((each) => (each.kind === 'instance' ? each.symbol : []));
    const all = symbolsOf(type);
    const blocks = all.flatMap((each) => [each, ...extensionsOf(engine).of(file.language, each)]);
    if (!blocks.every((block) => isWhollyRead(block.file))) return [];
    const named = engine.hierarchy
      .writtenBasesOf(symbol)
      .flatMap((base) => (base.kind === 'instance' && base.symbol.kind === 'interface' ? symbolsOf(base.symbol) : []));
    const required = [...new Set(named)]
      .filter(({ kind, file }) => kind === 'interface' && !file.isStandard)
      .flatMap(({ file, index }) => file.childrenOf(index))
      .filter(isRequired);
    const isMet = (requirement: CodeSymbol) =>
      blocks.some(
        ({ kind, file, index }) =>
          (kind !== 'interface' || file.isStandard) &&
          file.childrenNamed(index, requirement.name).some((own) => hasSameLabels(own, requirement)),
      );
    return required.filter((each) => !isMet(each)).map((each) => unimplemented(declaration.nameAt, type.name, each));
  },
} satisfies Partial<Rules>;

/** Initialisers, operators and associated types may be written or inferred by the compiler. */
const isRequired = (member: CodeSymbol) =>
  (member.kind === 'method' || member.kind === 'property') &&
  /^[\p{L}_]/u.test(member.name) &&
  !member.is(Flag.Conditional) &&
  !hasModifier(member, 'optional');

const hasSameLabels = (own: CodeSymbol, required: CodeSymbol) =>
  isFunction(own) === isFunction(required) && labelsOf(own) === labelsOf(required);
