// The class or namespace that a declaration belongs to, wherever it is written.
import { cached } from '../../base/cache.js';
import { flatMap } from '../../base/collections.js';
import { Role } from '../../facts/names.js';
import { attachedIn, membersIn, namespaceOf, type CodeSymbol, type Engine } from '../../resolve/rules.js';
import { isClass } from './symbols.js';
import { specialisationWrittenAs } from './templates.js';

/** A namespace goes by its name with dots. Undefined stands for the class of `Order::total`, if that is not found. */
export type Container = CodeSymbol | string | undefined;

const ownersOf = cached((engine: Engine) => engine.memo.table<CodeSymbol, Container>(undefined));

export function containerOf(engine: Engine, symbol: CodeSymbol): Container {
  const { file, parent, declaration, kind } = symbol;
  const { owner } = declaration;
  if (owner?.kind !== 'named') {
    // A friend belongs to the namespace around its class.
    const isFriend = kind === 'function' && parent !== undefined && isClass(parent);
    return !parent || parent.kind === 'namespace' || isFriend ? namespaceOf(parent) : parent;
  }
  return ownersOf(engine)(symbol, () => {
    const found = engine.types.lookUp(file, { ...owner, args: [], scope: declaration.parent });
    if (found.kind === 'module') return found.at.kind === 'namespace' ? found.at.name : undefined;
    const [type] = membersIn(found).map((member) => member.symbol);
    if (type && isClass(type)) return specialisationWrittenAs(engine, symbol, owner.args, type) ?? type;
    const aliased = engine.types.instantiate(found);
    return aliased.kind === 'instance' ? aliased.symbol : undefined;
  });
}

const extendersOf = cached((engine: Engine) => engine.memo.table<string, ReadonlySet<string>>(new Set()));

/** What is defined outside a class as its member. Only the files that have both names are opened. */
export function definedOutside(engine: Engine, type: CodeSymbol, name: string): CodeSymbol[] {
  const filter = { language: type.file.language };
  const pathsWith = (word: string, role: typeof Role.Declares | typeof Role.Extends) =>
    extendersOf(engine)(`${role} ${word}`, () => new Set(engine.view.filesUsing(word, role, filter)));
  const [fewer = new Set<string>(), more = fewer] = [
    pathsWith(type.name, Role.Extends),
    pathsWith(name, Role.Declares),
  ].sort((a, b) => a.size - b.size);
  return flatMap([...fewer], (path) => {
    const file = more.has(path) ? engine.file(path) : undefined;
    return file ? attachedIn(file, type.name, name) : [];
  }).filter((member) => member.kind !== 'test' && isSameClass(containerOf(engine, member), type));
}

/** A class may be defined once in each branch of an `#if`. */
const isSameClass = (a: Container, b: CodeSymbol): boolean =>
  a === b ||
  (typeof a === 'object' &&
    a.file === b.file &&
    a.name === b.name &&
    a.parent === b.parent &&
    !a.declaration.context &&
    !b.declaration.context);
