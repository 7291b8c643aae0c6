// Refuses a rename after which a name would mean something else, or two things.
import { folderOf } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { pause } from '../../base/slices.js';
import { Flag, type Expr } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import { NAME_USAGES, membersIn, type CodeFile, type CodeSymbol, type Resolver } from '../../resolve/index.js';
import { isMember, inherits } from '../nodes.js';
import { nodeAround } from '../owners.js';
import { occurrencesOf, type Place } from '../uses/occurrences.js';
import { meaningOf } from './family.js';
import type { RenamePlan } from './plan.js';

const clash = (newName: string, other: string) =>
  new Refusal(`"${newName}" clashes with ${other}. Choose another name.`);

/** What can be told from the code as it is: the name is taken where the symbol is declared or imported. */
export function requireNameFree(resolver: Resolver, { family, newName, edits, target }: RenamePlan): void {
  for (const symbol of family) {
    const taken = isMember(symbol)
      ? memberNamed(resolver, symbol, newName)
      : inScope(resolver, symbol.file, symbol.declaration.parent, newName);
    if (taken) throw clash(newName, taken);
  }
  if (isMember(target)) return;
  const { language, rules, path } = target.file;
  const sharing = rules.importsNameFolders
    ? resolver.filesUsing(newName, Role.Imports, { language, folder: folderOf(path) })
    : [];
  for (const file of sharing) if (file.importsAs(newName).length > 0) throw clash(newName, `an import in ${file.path}`);
  for (const file of new Set(edits.flatMap((edit) => resolver.file(edit.path) ?? []))) {
    for (const { scope, localAt } of file.importsAs(target.name)) {
      const isEdited = edits.some((edit) => edit.path === file.path && edit.at === localAt);
      const taken = isEdited && inScope(resolver, file, scope, newName);
      if (taken) throw clash(newName, taken);
    }
  }
}

function inScope(resolver: Resolver, file: CodeFile, scope: number, name: string): string | undefined {
  if (file.importsAs(name).some((entry) => entry.scope === scope)) return `an import in ${file.path}`;
  const expr: Expr = { kind: 'name', name, scope };
  const visible = NAME_USAGES.flatMap((usage) => membersIn(resolver.lookUp(file, expr, usage))).map(
    ({ symbol }) => symbol,
  );
  const beside = file.named(name).filter(({ declaration }) => declaration.parent === scope);
  return [...beside, ...visible].find((symbol) => !symbol.file.isStandard)?.id;
}

/** A member of the same type, or of one above or below it. */
function memberNamed(resolver: Resolver, member: CodeSymbol, name: string): string | undefined {
  const { file, parent } = member;
  const beside = file
    .named(name)
    .find((other) => other.parent === parent && !other.declaration.owner && parent !== undefined);
  const owner = resolver.ownerOf(member);
  if (beside || !owner || owner.kind === 'object') return beside?.id;
  return resolver.declarationsNamed(name, { language: file.language }).find((other) => {
    const otherOwner = other.is(Flag.Local) ? undefined : resolver.ownerOf(other);
    return (
      otherOwner &&
      (otherOwner === owner || inherits(resolver, owner, otherOwner) || inherits(resolver, otherOwner, owner))
    );
  })?.id;
}

/** What the edited code must show, in plain data, since it is put to another view. */
export interface Expectation {
  newName: string;
  /** By new path: the number of syntax problems before, and the offsets of the new name, with whether each must mean the symbol. */
  files: Map<string, { problems: number; names: Map<number, boolean> }>;
}

export function expectationOf(resolver: Resolver, { newName, edits, moves }: RenamePlan): Expectation {
  const files: Expectation['files'] = new Map();
  let [previous, shift] = ['', 0];
  for (const { path, at, length, text, nameOffset } of edits) {
    if (path !== previous) [previous, shift] = [path, 0];
    const newPath = moves.get(path) ?? path;
    const file = resolver.file(path);
    const entry = files.get(newPath) ?? {
      problems: file?.facts.problems.length ?? 0,
      names: new Map<number, boolean>(),
    };
    // What only a compiler's index knew is not known in the edited code.
    const isProved = file?.facts
      .sitesIn(at, at + 1)
      .some((site) => resolver.resolve(file, site).evidence === 'compiler_proved');
    entry.names.set(
      at + shift + (nameOffset ?? Math.max(0, text.indexOf(newName))),
      nameOffset !== undefined && !isProved,
    );
    files.set(newPath, entry);
    shift += text.length - length;
  }
  return { newName, files };
}

/** Reads the edited code: it must parse, each edited name must mean the symbol, and no other name may have come to. */
export async function requireSameMeanings(resolver: Resolver, { newName, files }: Expectation): Promise<void> {
  for (const [path, { problems }] of files) {
    if ((resolver.file(path)?.facts.problems.length ?? 0) > problems)
      throw new Refusal(`With the name "${newName}", ${path} would no longer parse. Choose another name.`);
  }
  const { occurrences } = await occurrencesOf(resolver, [newName], { source: 'all', isWanted: () => false });
  const isEdited = ({ path, at }: Place) => files.get(path)?.names.has(at) === true;
  const family = new Set(
    occurrences.filter(isEdited).flatMap(({ declarations }) => declarations.map(({ primary }) => primary)),
  );
  for (const occurrence of occurrences) {
    await pause();
    const { symbols, shorthand } = meaningOf(resolver, occurrence);
    const { path, line, at, file } = occurrence;
    const named = [...symbols, ...(shorthand?.values ?? [])];
    const meansIt = named.some((symbol) => family.has(symbol));
    const isHidden = file && named.some((symbol) => family.has(symbol) && isHiddenFrom(symbol, file));
    if (files.get(path)?.names.get(at) && (!meansIt || isHidden))
      throw new Refusal(
        `At ${path}:${line}, "${newName}" would mean ${isHidden ? 'nothing: it is not visible there' : (named[0]?.id ?? 'something else')}. Choose another name.`,
      );
    if (!isEdited(occurrence) && meansIt) throw clash(newName, `what ${path}:${line} means by that name`);
    const isLocalBeside =
      !isEdited(occurrence) && !occurrence.kind && named.length === 0 && occurrence.sites.length === 0;
    if (isLocalBeside && [...family].some((symbol) => isInSameFunction(symbol, occurrence)))
      throw clash(newName, `a variable at ${path}:${line}`);
  }
}

function isHiddenFrom(symbol: CodeSymbol, { path }: CodeFile): boolean {
  const folder = symbol.file.rules.confiningFolderOf(symbol);
  return folder !== undefined && folder !== folderOf(path);
}

const isInSameFunction = (symbol: CodeSymbol, { path, at }: Place) =>
  symbol.is(Flag.Local) && path === symbol.file.path && symbol.file.ownerAt(at) === nodeAround(symbol);
