import { append } from '../../base/collections.js';
import type { CallExpr } from '../../facts/model.js';
import type { CodeFile, CodeSymbol } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { addRoute, endpointsOf, handlersIn } from '../patterns/handlers.js';
import { verbsOf } from '../patterns/route-names.js';
import { entryOf } from '../patterns/router-graph.js';
import { argumentOf, textsAt, type Called } from '../reading/arguments.js';
import { annotationsOf, calleeName } from '../reading/library.js';
import type { Written } from '../reading/tracer.js';
import { callsAmong, type CallSite, type Scan } from '../scan.js';

const PATTERN_FUNCTIONS = ['path', 're_path', 'url'];
const FIXED_VERBS = { require_GET: ['GET'], require_POST: ['POST'], require_safe: ['GET', 'HEAD'] };
const VERB_LISTS = ['require_http_methods', 'api_view'];
const MAX_PREFIXES = 32;

/** A module of patterns, or one pattern of a list. */
type Included = CodeFile | CallExpr;

export const django: Adapter = {
  name: 'Django',
  language: 'python',
  words: ['urlpatterns'],
  read(scan) {
    const patterns = scan
      .filesUsing('urlpatterns', 're_path')
      .flatMap((file) =>
        callsAmong(
          file,
          PATTERN_FUNCTIONS.flatMap((name) => file.facts.sitesNamed(name)),
        ),
      )
      .filter((site) => isDjango(scan, site));
    const includers = new Map<Included, CallSite[]>();
    const views = patterns.flatMap((site) => {
      const view = argumentOf(scan.tracer, site, [1, 'view']);
      const include =
        view && scan.tracer.follow(view).find((origin) => origin.kind === 'call' && isInclude(scan, origin));
      if (include?.kind !== 'call') return view ? [{ site, view }] : [];
      for (const included of includedBy(scan, include)) append(includers, included, site);
      return [];
    });
    const known = new Map<CallSite, string[]>();
    const pathsOf = (site: CallSite): string[] => {
      if (known.has(site)) return known.get(site) ?? [];
      known.set(site, []);
      const prefixes = (includers.get(site.call) ?? includers.get(site.file))?.flatMap(pathsOf) ?? ['/'];
      const own = textsAt(scan.tracer, site, [0, 'route']).map((text) =>
        site.name === 'path' ? text : text.replace(/^\^|\$$/g, ''),
      );
      const paths = prefixes.slice(0, MAX_PREFIXES).flatMap((prefix) => own.map((text) => prefix + text));
      known.set(site, paths);
      return paths;
    };
    for (const { site, view } of views) readView(scan, site, view, pathsOf(site));
  },
};

const isDjango = ({ resolver }: Scan, called: Called) =>
  /^django\.(conf\.)?urls\./.test(calleeName(resolver, called) ?? '');

const isInclude = (scan: Scan, called: Called) =>
  isDjango(scan, called) && calleeName(scan.resolver, called)?.endsWith('.include');

function includedBy({ tracer, resolver }: Scan, include: Called): Included[] {
  const argument = argumentOf(tracer, include, [0, 'arg']);
  const items = argument ? tracer.items(argument) : [];
  return items.flatMap((item, position) =>
    tracer.follow(item).flatMap((origin): Included[] => {
      if (origin.kind === 'call') return [origin.call];
      if (origin.kind === 'module') return [origin.file];
      // A string after the first item is the application's namespace.
      if (origin.kind !== 'written' || origin.expr.kind !== 'literal' || position > 0) return [];
      const at = resolver.moduleLookupOf(origin.file.language).locate(origin.expr.text, origin.file.path);
      const file = at?.kind === 'file' && resolver.file(at.path);
      return file ? [file] : [];
    }),
  );
}

function readView(scan: Scan, site: CallSite, view: Written, paths: readonly string[]): void {
  const handlers = handlersIn(scan, view);
  const verbs = handlers.flatMap(({ symbol }) => allowedVerbs(scan, symbol));
  for (const endpoint of endpointsOf(scan, handlers, verbs))
    for (const path of paths) addRoute(scan, path, endpoint, site);
}

const allowedVerbs = ({ resolver, tracer }: Scan, { file, declaration }: CodeSymbol) =>
  annotationsOf(resolver, file, declaration, ['django.', 'rest_framework.']).flatMap((each) =>
    VERB_LISTS.includes(each.name)
      ? verbsOf(tracer, argumentOf(tracer, each, [0]))
      : (entryOf(FIXED_VERBS, each.name) ?? []),
  );
