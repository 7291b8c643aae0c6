// What does not compile in TypeScript, and what throws in JavaScript.
import { EVERY_NAME, FileFlag, Flag, ImportFlag, MODULE_VALUE, type Parameter, type Site } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  isOptional,
  isWhollyRead,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type MemberUse,
  type Rules,
} from '../../resolve/rules.js';
import {
  hasModifier,
  strayOverride,
  selfAndSupertypes,
  unimplementedIn,
} from '../../resolve/strategies/implementers.js';
import { hasRestParameter, requiredArgumentCountOf } from '../../resolve/strategies/members.js';
import { absenceAtRunTime, subtypeMayHave } from '../../resolve/strategies/run-time-members.js';
import { faultsOfLiteral, isOpenType, isPlainlyDerived } from './literal-faults.js';
import { isDeclarationFile } from './syntax.js';

/** What a program may use without an import, and often has a helper or a polyfill of its own for. */
const GLOBALS = new Set(
  `AbortController Blob Buffer Comment Event EventSource File FormData Headers Image Location Node Notification Option Request
  Response Text URL URLSearchParams WebSocket alert atob btoa confirm crypto fetch open performance prompt queueMicrotask
  structuredClone`.split(/\s+/),
);

/** What a class has, and whatever can be called. */
const OF_FUNCTIONS = ['name', 'length', 'prototype', 'call', 'apply', 'bind'];

const isJavaScript = ({ facts }: CodeFile) => (facts.flags & FileFlag.Unchecked) !== 0;

/** Whether a module may offer names that no statement in it, or in a module that it passes on, writes. */
function isOpenModule(engine: Engine, file: CodeFile, seen = new Set<CodeFile>()): boolean {
  if (seen.has(file)) return false;
  seen.add(file);
  const { facts } = file;
  const isCommonJs =
    ['exports', 'module'].some((name) => facts.sitesNamed(name).length > 0) ||
    facts.exports.some(({ name }) => name === MODULE_VALUE);
  if (!isWhollyRead(file) || !(facts.flags & FileFlag.Module) || isCommonJs || isDeclarationFile(file.path))
    return true;
  // The types of `a.js` are in the `a.d.ts` beside it.
  if (isJavaScript(file) && engine.file(file.path.replace(/\.([cm]?)jsx?$|$/, '.d.$1ts'))) return true;
  return facts.imports.some((entry) => {
    if (entry.name !== EVERY_NAME || !(entry.flags & ImportFlag.Reexport)) return false;
    const source = engine.file(engine.imports.targetOf(file, entry).path ?? '');
    return !source || isOpenModule(engine, source, seen);
  });
}

function absenceInScript(engine: Engine, use: MemberUse) {
  const { type, site } = use;
  // Reading what is not there gives `undefined`.
  if (site.kind !== 'call' || type.kind !== 'class') return undefined;
  const makesMembers = ({ file, declaration }: CodeSymbol) =>
    declaration.decorators.length > 0 ||
    ['assign', 'defineProperty', 'defineProperties', 'Proxy', 'prototype'].some((name) =>
      file.facts.mayUse(name, Role.Mentions),
    );
  if (selfAndSupertypes(engine, type).some(makesMembers)) return undefined;
  // `if (store.save) store.save()`
  if (use.file.facts.sitesNamed(site.name).some(({ kind }) => kind === 'reference')) return undefined;
  return absenceAtRunTime(engine, use);
}

/** The one argument of `<Menu open />` starts where the name ends. */
function isTag(file: CodeFile, { expr, at, name }: Site): boolean {
  const [props] = expr.kind === 'call' ? expr.args : [];
  return props?.kind === 'declaration' && file.symbolAt(props.index)?.declaration.start === at + name.length;
}

function isRequired(member: CodeSymbol): boolean {
  if (member.parent?.kind === 'class') return hasModifier(member, 'abstract');
  return !member.is(Flag.Implicit) && !isOptional(member) && /^[\w$]+$/.test(member.name);
}

/** `save(path: string)` cannot stand in for `save()`. */
export const needsMoreArguments = (own: CodeSymbol, base: CodeSymbol): boolean =>
  !isJavaScript(own.file) &&
  !hasRestParameter(base) &&
  requiredArgumentCountOf(own) > base.declaration.parameters.length;

export const faultRules = {
  absenceOfName: (_engine, _file, { name }) => (GLOBALS.has(name) ? undefined : 'library'),

  absenceOfMember(engine, use) {
    const { file, type, site } = use;
    if (isJavaScript(file) || isJavaScript(type.file)) return absenceInScript(engine, use);
    if (isOpenType(engine, type, site.name) || OF_FUNCTIONS.includes(site.name)) return undefined;
    // A literal's type is what its place makes of it, and a test of a value's type may not have been followed.
    const isDeclared = type.kind === 'object' ? type.parent?.kind === 'type' : type.kind !== 'function';
    if (!isDeclared || subtypeMayHave(engine, type, site.name)) return 'subtype';
    const isOnClass = type.kind === 'class' || type.kind === 'enum';
    return isOnClass ||
      engine
        .declarationsNamed(site.name, { language: file.language })
        .every(({ parent }) => parent?.kind !== 'interface' && parent?.parent?.kind !== 'type')
      ? 'certain'
      : 'subtype';
  },

  // `import('./a')` is read as the module, though it is a promise of that.
  absenceOfExport: (engine, module, name) =>
    isOpenModule(engine, module) || ['then', 'catch', 'finally'].includes(name) ? undefined : 'certain',

  checkOfArguments(_engine, file, site, { file: home, declaration, parent }) {
    // A function that is a value has the parameters of the type that it is given.
    if (isJavaScript(file) || isJavaScript(home) || isTag(file, site) || declaration.context) return undefined;
    // A `void` parameter may be left out, and a type parameter may be `void`.
    const mayBeVoid = ({ typeText }: Parameter) =>
      /\bvoid\b/.test(typeText.replace(/=>.*/, '')) ||
      parent?.declaration.generics.some(({ name }) => name === typeText);
    const last = declaration.parameters.at(-1);
    const lacksOnlyLast = 'args' in site.expr && site.expr.args.length === declaration.parameters.length - 1;
    return last && lacksOnlyLast && mayBeVoid(last) ? undefined : 'certain';
  },

  faultsOfDeclaration(engine, symbol) {
    if (isJavaScript(symbol.file)) return [];
    if (symbol.kind === 'object') return faultsOfLiteral(engine, symbol);
    const satisfies = (own: CodeSymbol, base: CodeSymbol) =>
      own.kind !== 'method' ||
      base.kind !== 'method' ||
      base.file.named(base.name).length > 1 ||
      !needsMoreArguments(own, base);
    if (symbol.is(Flag.Override)) return strayOverride(engine, symbol, () => true);
    if (symbol.kind !== 'class' || symbol.declaration.supers.length === 0 || hasModifier(symbol, 'declare')) return [];
    const isChecked = engine.hierarchy.partsOf(symbol).length === 1 && !isDeclarationFile(symbol.file.path);
    return isChecked && isPlainlyDerived(engine, symbol)
      ? unimplementedIn(engine, symbol, { isRequired, satisfies })
      : [];
  },
} satisfies Partial<Rules>;
