// Which list of URL patterns each pattern is in, and where those lists are included.
import { append } from '../../../base/collections.js';
import {
  MAX_ITEMS,
  calledNameOf,
  isFunctionKind,
  withoutCall,
  type CallExpr,
  type Expr,
} from '../../../facts/model.js';
import { Role } from '../../../facts/names.js';
import { CodeFile, CodeSymbol, membersIn } from '../../../resolve/index.js';
import { COMPUTED, argumentOf, argumentsFrom, flagAt, textsAt, type Called } from '../../reading/arguments.js';
import { calleeName } from '../../reading/library.js';
import type { Written } from '../../reading/tracer.js';
import { callsNamedIn, isInTest, type CallSite, type Place, type Scan } from '../../scan.js';
import { MODULE_LIST, assignmentAt, finalAssignmentsOf, sitesInLists, type UrlList } from './list-statements.js';

const BY_LANGUAGE = 'i18n_patterns';
const PATTERN_FUNCTIONS = ['path', 're_path', 'url', BY_LANGUAGE];
const MAX_PREFIXES = 32;
const MAX_DEPTH = 12;

/** A list, or the call that makes a pattern or a router. */
type Source = UrlList | Called;

const isList = (source: Source): source is UrlList => source instanceof CodeSymbol || source instanceof CodeFile;
const keyOf = (source: Source) => (isList(source) ? source : source.call);

const withoutAnchors = (regex: string) => regex.replace(/^\^|(?:\$|\\Z)$/g, '');

export class UrlLists {
  /** The patterns that lead to a view. */
  readonly views: { site: CallSite; view: Written }[] = [];
  /** For each source, the patterns that include it and the lists that it is part of. */
  private readonly parents = new Map<UrlList | CallExpr, (CallSite | UrlList)[]>();
  private readonly known = new Map<UrlList | CallExpr, readonly string[]>();
  /** What a pattern includes is no direct part of the list around that pattern. */
  private readonly included = new Set<Expr>();

  constructor(private readonly scan: Scan) {
    const importers = scan
      .filesUsing('urls')
      .filter(({ facts }) => facts.imports.some(({ module }) => /^django(?:\.conf)?\.urls\b/.test(module)));
    for (const file of new Set([...importers, ...scan.filesUsing(MODULE_LIST)])) this.readFile(file);
  }

  /** The whole paths of a pattern. */
  pathsOf(site: CallSite): string[] {
    const { tracer } = this.scan;
    const own =
      site.name === BY_LANGUAGE
        ? [flagAt(tracer, site, ['prefix_default_language']) === false ? '' : `${COMPUTED}/`]
        : textsAt(tracer, site, [0, 'route']).map((text) => (site.name === 'path' ? text : withoutAnchors(text)));
    return this.prefixesAt(site, site).flatMap((prefix) => own.map((text) => prefix + text));
  }

  /** Those of a pattern or a router. Where a function's list goes is not known unless some list names that function. */
  prefixesAt(called: Called, { file, at }: Place): readonly string[] {
    const prefixes = this.prefixesOf(called);
    const owner = file.ownerAt(at);
    return prefixes.length ? prefixes : [owner && isFunctionKind(owner.kind) ? `/${COMPUTED}/` : '/'];
  }

  private prefixesOf(source: Source): readonly string[] {
    const key = keyOf(source);
    const known = this.known.get(key);
    if (known) return known;
    this.known.set(key, []);
    const found = (this.parents.get(key) ?? []).flatMap((each) =>
      isList(each) ? this.prefixesOf(each) : this.pathsOf(each),
    );
    // `if BASE: urlpatterns = [path(BASE, include(urlpatterns))]` says less than the list as it was before.
    const certain =
      source instanceof CodeSymbol && source.name === MODULE_LIST
        ? found.filter((each) => !each.includes(COMPUTED))
        : [];
    const all = certain.length ? certain : found.length === 0 && source instanceof CodeFile ? ['/'] : found;
    const prefixes = [...new Set(all)].slice(0, MAX_PREFIXES);
    this.known.set(key, prefixes);
    return prefixes;
  }

  private readFile(file: CodeFile): void {
    for (const assignment of finalAssignmentsOf(file)) append(this.parents, assignment, file);
    const named = callsNamedIn(file, ...PATTERN_FUNCTIONS);
    const patterns = named.filter((site) => this.isPattern(site)).sort((a, b) => a.at - b.at);
    if (patterns.length === 0 && !file.facts.mayUse(MODULE_LIST, Role.Mentions)) return;
    const columnOf = ({ at }: Place) => file.facts.positionAt(at).column;
    let overflowing: CallSite | undefined;
    for (const site of patterns) {
      if (overflowing && columnOf(site) <= columnOf(overflowing)) overflowing = undefined;
      if (overflowing && !this.included.has(site.call)) this.include({ file, expr: site.call }, overflowing);
      if (this.readPattern(site) >= MAX_ITEMS) overflowing = site;
    }
    const parts = sitesInLists(file);
    const calls = new Set<Expr>(patterns.map(({ call }) => call));
    const withPatterns = new Set(parts.flatMap(({ site, list }) => (calls.has(site.expr) ? list : [])));
    for (const { site, list } of parts) {
      const isUrlList =
        list instanceof CodeFile ||
        list.kind === 'variable' ||
        withPatterns.has(list) ||
        /urls|patterns/.test(list.name);
      const isValue = site.kind === 'reference' || site.kind === 'call';
      if (!isUrlList || !isValue || this.included.has(site.expr)) continue;
      const written = { file, expr: site.expr };
      const sources =
        site.kind === 'call' && !calls.has(site.expr)
          ? this.functionsCalled(written)
          : this.sourcesOf(written, site.at);
      this.addParent(sources, list, { file, at: site.at });
    }
  }

  /** Gives the number of sources that it includes. */
  private readPattern(site: CallSite): number {
    const { tracer } = this.scan;
    if (site.name === BY_LANGUAGE) return argumentsFrom(site).flatMap((each) => this.include(each, site)).length;
    const view = argumentOf(tracer, site, [1, 'view']);
    if (!view) return 0;
    const isIncluded =
      calledNameOf(view.expr) === 'urls' ||
      tracer
        .follow(view)
        .some((origin) =>
          origin.kind === 'call'
            ? this.djangoName(origin) === 'include'
            : origin.kind === 'written' && origin.expr.kind === 'tuple',
        );
    if (!isIncluded) this.views.push({ site, view });
    return isIncluded ? this.include(view, site).length : 0;
  }

  private include(written: Written, pattern: CallSite): Source[] {
    const sources = this.sourcesOf(written, pattern.at, this.included);
    this.addParent(sources, pattern, pattern);
    return sources;
  }

  /** A test's own configuration does not move the application's routes. */
  private addParent(sources: readonly Source[], parent: CallSite | UrlList, place: Place): void {
    for (const source of sources) {
      const { language, path } = source instanceof CodeFile ? source : source.file;
      if (source !== parent && (!isInTest(place) || language.isTestPath(path)))
        append(this.parents, keyOf(source), parent);
    }
  }

  /** With `visited`, it is the argument of a pattern, and all of its parts are noted there. */
  private sourcesOf(written: Written, at: number, visited?: Set<Expr>, depth = 0): Source[] {
    const { file, expr } = written;
    if (depth > MAX_DEPTH) return [];
    visited?.add(expr);
    const of = (parts: readonly (Expr | undefined)[]) =>
      parts.flatMap((part) => (part ? this.sourcesOf({ file, expr: part }, at, visited, depth + 1) : []));
    if ('items' in expr)
      return of(expr.kind === 'tuple' && expr.items[1]?.kind === 'literal' ? [expr.items[0]] : expr.items);
    if ('operand' in expr) return of([expr.operand]);
    if (expr.kind === 'local') return visited ? of([file.facts.local(expr.index).value]) : [];
    if (expr.kind === 'keyword') return expr.name === 'arg' ? of([expr.value]) : [];
    if (expr.kind === 'literal') return this.moduleNamed(expr.text, file);
    if (expr.kind === 'name' || expr.kind === 'member') return this.named(written, at, visited !== undefined);
    if (expr.kind !== 'call') return [];
    if (this.isPattern({ file, call: expr })) return [{ file, call: expr }];
    const functions = this.functionsCalled(written);
    return functions.length ? functions : of(expr.args.slice(0, 1));
  }

  private named({ file, expr }: Written, at: number, mayBeModule: boolean): Source[] {
    const { resolver, tracer } = this.scan;
    const owners = expr.kind === 'member' && expr.name === 'urls' ? tracer.follow({ file, expr: expr.object }) : [];
    const routers = owners.filter((origin) => origin.kind === 'call');
    const found = resolver.lookUp(file, expr, 'value');
    if (found.kind === 'module')
      return (mayBeModule && found.at.kind === 'file' && [resolver.file(found.at.path) ?? []].flat()) || [];
    const lists = membersIn(found).map(({ symbol }) => {
      if (symbol.kind !== 'variable') return symbol;
      if (symbol.file !== file)
        return symbol.name === MODULE_LIST ? symbol.file : (assignmentAt(symbol.file, symbol.name, Infinity) ?? symbol);
      return assignmentAt(file, symbol.name, at) ?? symbol;
    });
    return [...routers, ...lists];
  }

  private functionsCalled({ file, expr }: Written): CodeSymbol[] {
    return this.scan.tracer.functions({ file, expr: withoutCall(expr) });
  }

  private moduleNamed(name: string, from: CodeFile): CodeFile[] {
    const { resolver } = this.scan;
    const at = name ? resolver.moduleLookupOf(from.language).locate(name, from.path) : undefined;
    const file = at?.kind === 'file' && resolver.file(at.path);
    return file ? [file] : [];
  }

  private isPattern(called: Called): boolean {
    return PATTERN_FUNCTIONS.includes(calledNameOf(called.call)) && this.djangoName(called) !== undefined;
  }

  private djangoName(called: Called): string | undefined {
    return /^django\.(?:conf\.)?urls\.(?:\w+\.)?(\w+)$/.exec(calleeName(this.scan.resolver, called) ?? '')?.[1];
  }
}
