// Which list a statement of a URL configuration adds to.
import { isFunctionKind, type Site } from '../../../facts/model.js';
import type { CodeFile, CodeSymbol } from '../../../resolve/index.js';

export const MODULE_LIST = 'urlpatterns';
const ADDING_METHODS = ['append', 'extend', 'insert'];

/** One assignment of a variable, a function that gives a list, or a module's own list. */
export type UrlList = CodeSymbol | CodeFile;

const assignmentsOf = (file: CodeFile, name: string) =>
  file.named(name).filter(({ kind, parent }) => kind === 'variable' && !parent);

/** The assignment of a module's variable that is in force at an offset. */
export const assignmentAt = (file: CodeFile, name: string, at: number): CodeSymbol | undefined =>
  assignmentsOf(file, name).findLast(({ declaration }) => declaration.end <= at);

/** What `urlpatterns` may be in the end: its last assignment that is under no condition, and those that follow. */
export function finalAssignmentsOf(file: CodeFile): CodeSymbol[] {
  const all = assignmentsOf(file, MODULE_LIST);
  const last = all.findLastIndex(({ declaration }) => file.facts.positionAt(declaration.start).column === 1);
  return all.slice(Math.max(last, 0));
}

/**
 * Each site that stands in a function, in an assignment, or in a statement such as `urlpatterns += [...]`, with that list.
 * Facts do not say where a statement ends, so that is told from the indentation.
 */
export function sitesInLists(file: CodeFile): { site: Site; list: UrlList }[] {
  const sites = file.facts.sitesIn();
  const assignments = file.symbols.filter(({ kind }) => kind === 'variable');
  let adding: { list: UrlList | undefined; column: number } | undefined;
  return sites.flatMap((site, position) => {
    const { at, kind, expr } = site;
    const owner = file.ownerAt(at);
    const around =
      owner && isFunctionKind(owner.kind)
        ? owner
        : assignments.find(({ declaration: { start, end } }) => start <= at && at < end);
    if (around) return [{ site, list: around }];
    if (adding && file.facts.positionAt(at).column <= adding.column) adding = undefined;
    const isAdding = expr.kind === 'call' && expr.callee.kind === 'member' && ADDING_METHODS.includes(site.name);
    const target = isAdding ? sites[position - 1] : kind === 'write' ? site : undefined;
    if (!target) return adding?.list ? [{ site, list: adding.list }] : [];
    const list = assignmentAt(file, target.name, at) ?? (target.name === MODULE_LIST ? file : undefined);
    adding = { list, column: file.facts.positionAt(target.at).column };
    return [];
  });
}
