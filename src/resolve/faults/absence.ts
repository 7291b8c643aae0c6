// Finds the names that lead nowhere, and says how sure that is.
import {
  EVERY_NAME,
  FileFlag,
  ImportFlag,
  WHOLE_MODULE,
  withoutCall,
  type Expr,
  type Import,
  type MemberExpr,
  type NameExpr,
  type Site,
} from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { Engine } from '../engine.js';
import { NAME_USAGES, type NameUsage } from '../names/lookup.js';
import { withoutNarrowing } from '../references.js';
import { alternativesOf, withoutClass, type ModuleValue, type Value } from '../values.js';
import { doubtOf, type Sureness, type Fault } from './model.js';

interface Lack {
  absence: Sureness;
  /** What lacks the name, for a sentence. */
  holder: string;
  home?: string | undefined;
}

/** The fault of a site that resolves to nothing, if that is a fault. Those of imported names are their imports'. */
export function absenceAt(engine: Engine, file: CodeFile, site: Site): Fault | undefined {
  const { at, name } = site;
  const expr = writtenName(site);
  if (expr?.name !== name) return undefined;
  if (expr.kind === 'member') {
    const lack = lackOfMember(engine, file, site, expr);
    return lack && faultOf(at, name, lack);
  }
  if (file.importsAs(name).length > 0) return undefined;
  const { rules } = file;
  const isFound = (usage: NameUsage) =>
    rules.lookUpName(engine, file, expr.scope, { name, usage }) ??
    engine.standard.lookUp(file.language, { name, usage });
  const absence = NAME_USAGES.some(isFound) ? undefined : rules.absenceOfName(engine, file, site);
  return absence && { kind: 'absent', at, name, reason: `${name} is not defined`, doubt: doubtOf(absence) };
}

export function absenceOfImport(engine: Engine, file: CodeFile, entry: Import): Fault | undefined {
  const { name, module, flags } = entry;
  if (flags & ImportFlag.Conditional) return undefined;
  const source = engine.imports.sourceOf(file, entry);
  const at = entry.nameAt || entry.at;
  const isNamed = name !== WHOLE_MODULE && name !== EVERY_NAME;
  const isOurs = source.kind === 'module' ? source.at.kind !== 'external' : source.kind === 'declared';
  if (!isOurs) return { kind: 'absent', at, name, entry, reason: `"${module}" does not exist`, doubt: 'library' };
  if (!isNamed) return undefined;
  const lack =
    source.kind === 'module'
      ? lackOfExport(engine, file, source, name, entry)
      : isOffered(engine, file, source, name)
        ? undefined
        : { absence: 'library' as const, holder: module };
  return lack && { ...faultOf(at, name, lack), entry };
}

const faultOf = (at: number, name: string, { absence, holder, home }: Lack): Fault => ({
  ...{ kind: 'absent', at, name, home },
  reason: `${holder} has no ${name}`,
  doubt: doubtOf(absence),
});

/** A site's name with what it is taken from. A type's path reads like members. */
function writtenName(site: Site): NameExpr | MemberExpr | undefined {
  const written = withoutNarrowing(withoutCall(withoutNarrowing(site.expr)));
  // The key of `Limits{Small: 1}` is a field first of all.
  const expr = written.kind === 'either' && site.kind === 'write' ? written.items[0] : written;
  if (expr?.kind === 'name' || expr?.kind === 'member') return expr;
  if (expr?.kind !== 'type' || expr.type.kind !== 'named') return undefined;
  const [first = '', ...rest] = expr.type.path;
  const start: NameExpr = { kind: 'name', name: first, scope: expr.type.scope };
  return rest.reduce<NameExpr | MemberExpr>((object, name) => ({ kind: 'member', object, name }), start);
}

function lackOfMember(engine: Engine, file: CodeFile, site: Site, { object }: MemberExpr): Lack | undefined {
  const { expressions, members } = engine;
  const from = expressions.lookUp(file, object, 'qualifier');
  if (object.kind === 'super' || isOffered(engine, file, from, site.name)) return undefined;
  const [receiver, ...others] = alternativesOf(expressions.typeOfDeclarations(from));
  if (!receiver || others.length > 0) return undefined;
  if (receiver.kind === 'module') return lackOfExport(engine, file, receiver, site.name);
  const held = withoutClass(receiver);
  const isSelf = held.kind === 'variable' && held.key === held.owner;
  const type = isSelf ? held.owner : held.kind === 'instance' ? held.symbol : undefined;
  if (!type || type.file.isStandard || !isWhollyRead(type.file)) return undefined;
  const own = type.file.rules.absenceOfMember(engine, { file, site, type, receiver });
  const isInherited = members.ofLookedUp(from, { name: site.name, usage: 'callee' }, file) !== undefined;
  const absence = own && (isInherited ? 'inherited' : own === 'certain' && isGuessed(object) ? 'subtype' : own);
  return absence && { absence, holder: type.name || type.parent?.name || 'the object', home: type.file.path };
}

/** A test of a value's type may have more to it than the facts hold. */
const isGuessed = (object: Expr) => object.kind === 'narrowed';

const isOffered = ({ members }: Engine, file: CodeFile, from: Value, name: string): boolean =>
  NAME_USAGES.some((usage) =>
    alternativesOf(members.ofLookedUp(from, { name, usage }, file) ?? { kind: 'nothing' }).some(
      ({ kind }) => kind === 'declared' || kind === 'class' || kind === 'instance',
    ),
  );

function lackOfExport(
  engine: Engine,
  user: CodeFile,
  module: ModuleValue,
  name: string,
  except?: Import,
): Lack | undefined {
  const { at } = module;
  if (at.kind === 'external' || at.kind === 'outside') return undefined;
  const found = NAME_USAGES.flatMap(
    (usage) => engine.modules.findExport(module, { name, usage, except }, user.path) ?? [],
  );
  // What follows a namespace is taken for another namespace if it is no type.
  if (at.kind === 'namespace')
    return found.every(({ kind }) => kind === 'module') ? { absence: 'library', holder: at.name } : undefined;
  if (found.length > 0) return undefined;
  if (at.kind === 'declared') return { absence: 'library', holder: at.symbol.name, home: at.symbol.file.path };
  const paths = at.kind === 'file' ? [at.path] : engine.view.filesIn(at.path);
  const files = paths.flatMap((path) => engine.file(path) ?? []).filter(({ language }) => language === user.language);
  const absences = files.map((file) =>
    isWhollyRead(file) ? file.rules.absenceOfExport(engine, file, name) : undefined,
  );
  if (absences.includes(undefined)) return undefined;
  const isCertain = absences.length > 0 && absences.every((absence) => absence === 'certain');
  return { absence: isCertain ? 'certain' : 'library', holder: at.path || 'the top package', home: at.path };
}

/** What the parser could not read may declare anything. */
export const isWhollyRead = ({ facts }: CodeFile): boolean =>
  !(facts.flags & FileFlag.Unread) && facts.problems.length === 0;
