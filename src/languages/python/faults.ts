// What is certain to raise in Python. Nearly anything can be made at run time, so most of this looks for signs of that.
import { distinctBy } from '../../base/collections.js';
import { EVERY_NAME, Flag, calledNameOf, type CallExpr, type Expr, type Site } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  isWhollyRead,
  lackOfFields,
  typeNameOf,
  workspaceTypesIn,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Fault,
  type Rules,
} from '../../resolve/rules.js';
import { absenceAtRunTime } from '../../resolve/strategies/run-time-members.js';
import { selfAndSupertypes, unimplemented } from '../../resolve/strategies/implementers.js';
import { hasDecorator } from '../decorators.js';

const BUILTINS = new Set(
  `abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex copyright credits
  delattr dict dir divmod enumerate eval exec exit filter float format frozendict frozenset getattr globals hasattr hash help hex
  id input int isinstance issubclass iter len license list locals map max memoryview min next object oct open ord pow print
  property quit range repr reversed round sentinel set setattr slice sorted staticmethod str sum super tuple type vars zip
  Ellipsis NotImplemented GeneratorExit KeyboardInterrupt StopAsyncIteration StopIteration SystemExit _`.split(/\s+/),
);
const BUILTIN_NAME = /^__\w+__$|^\w*(?:Error|Exception(?:Group)?|Warning)$/;
/** The decorators that leave a function's parameters, and a class's members, as they are written. */
const PLAIN_DECORATOR =
  /^(?:staticmethod|classmethod|abstractmethod|override|final|cache|lru_cache|contextmanager|asynccontextmanager|dataclass)$/;
const MAKES_GLOBALS = ['globals', 'locals', 'vars', 'exec', 'modules', '__getattr__', '__path__', 'global_enum'];
const MAKES_MEMBERS = ['setattr', '__dict__', '__getattr__', '__getattribute__', '__setattr__', '__slots__', 'vars'];
/** Bases that add no member that code would name. */
const EMPTY_BASES = new Set(['object', 'ABC', 'Generic', 'Protocol']);

const isPlain = ({ declaration }: CodeSymbol) =>
  declaration.decorators.every((each) => PLAIN_DECORATOR.test(calledNameOf(each)));

const usesAny = ({ facts }: CodeFile, names: readonly string[]) =>
  names.some((name) => facts.mayUse(name, Role.Mentions));

/** Whether a module may have names that no statement in it, or in a module that it takes all names from, writes. */
function isOpenModule(engine: Engine, file: CodeFile, seen = new Set<CodeFile>()): boolean {
  if (seen.has(file)) return false;
  seen.add(file);
  const isOpenSource = (path: string | undefined) => {
    const source = path === undefined ? undefined : engine.file(path);
    return !source || isOpenModule(engine, source, seen);
  };
  return (
    !isWhollyRead(file) ||
    usesAny(file, MAKES_GLOBALS) ||
    file.facts.imports.some(
      (entry) => entry.name === EVERY_NAME && isOpenSource(engine.imports.targetOf(file, entry).path),
    )
  );
}

export const faultRules = {
  absenceOfName(engine, file, { name, kind }) {
    if (BUILTINS.has(name) || isOpenModule(engine, file)) return undefined;
    // An annotation may never be evaluated, and a tool may run a file with names of its own in place.
    const isWritten = file.named(name).length > 0 || file.facts.imports.length === 0;
    return BUILTIN_NAME.test(name) || isWritten || kind === 'type' || kind === 'qualifier' ? 'library' : 'certain';
  },

  absenceOfMember(engine, use) {
    const { type, site } = use;
    const isOpen = (each: CodeSymbol) =>
      !isPlain(each) || usesAny(each.file, MAKES_MEMBERS) || each.declaration.signature.includes('metaclass');
    if (type.kind !== 'class' || site.kind === 'write' || site.name.startsWith('__')) return undefined;
    return selfAndSupertypes(engine, type).some(isOpen) ? undefined : absenceAtRunTime(engine, use);
  },

  // A package may also hold a compiled or a generated module.
  absenceOfExport: (engine, module, name) =>
    isOpenModule(engine, module) || /^__\w+__$/.test(name) ? undefined : name.startsWith('_') ? 'library' : 'certain',

  checkOfArguments(engine, _file, _site, callee) {
    const { name, kind, parent, file } = callee;
    const isRebound = file.named(name).some((each) => each !== callee && each.parent === parent);
    if (isRebound || !isPlain(callee) || name === '__new__' || (kind === 'constructor' && parent && !isPlain(parent)))
      return undefined;
    // A subclass, or any other class with such a method, may take other arguments.
    const hasNamesakes = kind === 'method' && engine.declarationsNamed(name, { language: file.language }).length > 1;
    return hasNamesakes ? 'subtype' : 'certain';
  },

  // `def pair(): return a, b` has a fixed count too.
  resultCountOf(_engine, callee) {
    const { type, value } = callee.declaration;
    if (callee.is(Flag.Async | Flag.Generator) || hasDecorator(callee.declaration, /manager$/)) return undefined;
    if (type) return type.kind === 'tuple' ? type.items.length : undefined;
    const returned = value?.kind === 'either' ? value.items : [value];
    const counts = new Set(
      returned.map((each) => (each?.kind === 'tuple' && isFixed(each.items) ? each.items.length : undefined)),
    );
    return counts.size === 1 && callee.kind === 'function' ? [...counts][0] : undefined;
  },

  faultsOfConstruction: (engine, site, call, type) =>
    site.name === type.name
      ? [...faultsOfRecord(engine, site, call, type), ...abstractMethodsOf(engine, site, type)]
      : [],
} satisfies Partial<Rules>;

const isFixed = (items: readonly Expr[]) => items.every((item) => item.kind !== 'operator' && item.kind !== 'unknown');

const libraryBasesOf = ({ hierarchy }: Engine, type: CodeSymbol): string[] =>
  hierarchy
    .supertypesOf(type)
    .filter((base) => workspaceTypesIn([base]).length === 0)
    .map((base) => typeNameOf(base) ?? '');

/** A dataclass, a named tuple and a Pydantic model take their fields as arguments. */
function faultsOfRecord(engine: Engine, { at }: Site, { args }: CallExpr, type: CodeSymbol): Fault[] {
  const types = selfAndSupertypes(engine, type).reverse();
  const [base, ...otherBases] = libraryBasesOf(engine, type).filter((name) => !EMPTY_BASES.has(name));
  const isModel = base === 'BaseModel';
  const holders = base ? types : types.filter(({ declaration }) => hasDecorator(declaration, 'dataclass'));
  if (otherBases.length > 0 || (base && !isModel && base !== 'NamedTuple') || holders.length === 0) return [];
  const members = types.flatMap(({ file, index }) => file.childrenOf(index));
  const mayRewriteArguments = (member: CodeSymbol) =>
    ['__new__', 'model_config', 'Config'].includes(member.name) ||
    hasDecorator(member.declaration, /^(?:model|root)_validator$/);
  if (!types.every(isPlain) || members.some(mayRewriteArguments)) return [];
  const annotated = holders
    .flatMap(({ file, index }) => file.childrenOf(index))
    .filter((each) => each.kind === 'field' && !each.is(Flag.Implicit) && each.declaration.typeText !== '')
    .filter(
      ({ name, declaration }) =>
        !/\b(?:ClassVar|KW_ONLY)\b/.test(declaration.typeText) && !(isModel && name.startsWith('_')),
    );
  const fields = distinctBy(annotated, (field) => field.name);
  const keywords = args.flatMap((arg) => (arg.kind === 'keyword' ? arg.name : []));
  const positional = args.length - keywords.length;
  // Older Pydantic gives an optional field a default, and an annotation may hold one.
  const hasDefault = ({ name, declaration: { value, typeText, decorators } }: CodeSymbol) =>
    value !== undefined ||
    decorators.length > 0 ||
    (isModel && /\b(?:Optional|None|Any)\b/.test(typeText)) ||
    members.some((other) => other.name === name && !other.is(Flag.Implicit) && other.declaration.value);
  const lacking = fields.slice(positional).filter((field) => !hasDefault(field) && !keywords.includes(field.name));
  const surplus = keywords.find((name) => !annotated.some((field) => field.name === name));
  if (isModel || (surplus === undefined && positional <= fields.length)) return lackOfFields(at, type, lacking);
  const reason = surplus ? `${type.name} has no field ${surplus}` : `${type.name} has only ${fields.length} fields`;
  return [{ kind: 'arguments', at, name: type.name, symbol: type, reason }];
}

/** A class under `ABC` cannot be constructed while it has an abstract method. */
function abstractMethodsOf(engine: Engine, { at }: Site, type: CodeSymbol): Fault[] {
  const bases = libraryBasesOf(engine, type);
  const types = selfAndSupertypes(engine, type);
  const isChecked = bases.includes('ABC') || types.some(({ declaration }) => declaration.signature.includes('ABCMeta'));
  if (!isChecked || !bases.every((name) => EMPTY_BASES.has(name)) || !types.every(isPlain)) return [];
  const members = types.flatMap(({ file, index }) => file.childrenOf(index)).filter((each) => !each.is(Flag.Implicit));
  return members
    .filter(({ declaration }) => hasDecorator(declaration, 'abstractmethod'))
    .filter((member) => members.find(({ name }) => name === member.name) === member)
    .map((member) => ({ ...unimplemented(at, type.name, member), home: type.file.path }));
}
