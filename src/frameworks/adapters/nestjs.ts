import { append } from '../../base/collections.js';
import type { CodeSymbol } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { hasAny, mappingsFor, readControllers } from '../patterns/controllers.js';
import { ANY, byVerb, capitalised, joinPath } from '../patterns/route-names.js';
import { entryOf } from '../patterns/router-graph.js';
import { COMPUTED, argumentOf, textsAt, textsOf, valueAt } from '../reading/arguments.js';
import { annotationsOf } from '../reading/library.js';
import type { Written } from '../reading/tracer.js';
import { placeOf, type Scan } from '../scan.js';

const PACKAGES = ['@nestjs/'];
const VERBS = { ...byVerb(capitalised, (verb) => verb), All: ANY, Sse: 'GET' };
const PATH = [0, 'path'];

export const nestjs: Adapter = {
  name: 'NestJS',
  language: 'typescript',
  words: ['nestjs'],
  read(scan) {
    const symbols = scan.filesUsing('nestjs').flatMap((file) => file.symbols);
    readRoutes(scan, symbols);
    readModules(scan, symbols);
    readInjections(scan, symbols, readProviders(scan, symbols));
  },
};

function readRoutes(scan: Scan, symbols: readonly CodeSymbol[]): void {
  const globals = new Set(scan.callsNamed('setGlobalPrefix').flatMap((site) => textsAt(scan.tracer, site, [0])));
  // With several applications, which controller belongs to which is not known.
  const start = globals.size === 1 ? [...globals] : [];
  readControllers(scan, symbols, {
    packages: PACKAGES,
    isController: (_, annotations) => hasAny(annotations, 'Controller'),
    prefix: 'Controller',
    path: PATH,
    mappingsOf: ({ annotations }) =>
      annotations.flatMap((each) => {
        const verb = entryOf(VERBS, each.name);
        return verb ? mappingsFor(scan, each, verb, PATH) : [];
      }),
    pathsOf: (prefix = '', { path = '' }) => [joinPath([...start, prefix, path])],
  });
}

function readModules(scan: Scan, symbols: readonly CodeSymbol[]): void {
  const { resolver, tracer } = scan;
  for (const module of symbols.filter(({ kind }) => kind === 'class')) {
    const annotation = annotationsOf(resolver, module.file, module.declaration, PACKAGES).find(
      ({ name }) => name === 'Module',
    );
    const lists = annotation
      ? ['providers', 'controllers'].flatMap((key) => argumentOf(tracer, annotation, [key]) ?? [])
      : [];
    for (const item of lists.flatMap((list) => tracer.items(list)).flatMap((each) => tracer.symbols(each)))
      for (const provided of item.kind === 'object' ? providedBy(scan, item) : [item])
        scan.link(module, 'registers', provided, placeOf(module));
  }
}

/** What a custom provider, `{ provide, useClass }`, hands out. */
function providedBy({ tracer }: Scan, provider: CodeSymbol): CodeSymbol[] {
  const written = ['useClass', 'useExisting', 'useFactory'].flatMap((key) => valueAt(provider, key) ?? []);
  return written.flatMap((each) => tracer.symbols(each));
}

/** A token is a class, a string, or the very call that made a symbol. */
function tokensOf({ tracer }: Scan, written: Written): (object | string)[] {
  const texts = textsOf(tracer, written).filter((text) => text !== COMPUTED);
  const others = tracer
    .follow(written)
    .flatMap<object>((origin) =>
      origin.kind === 'symbol' ? [origin.symbol] : origin.kind === 'call' ? [origin.call] : [],
    );
  return [...texts, ...others];
}

function readProviders(scan: Scan, symbols: readonly CodeSymbol[]): Map<object | string, CodeSymbol[]> {
  const providers = new Map<object | string, CodeSymbol[]>();
  for (const provider of symbols.filter(({ kind }) => kind === 'object')) {
    const token = valueAt(provider, 'provide');
    if (!token) continue;
    for (const provided of providedBy(scan, provider)) {
      for (const key of tokensOf(scan, token)) append(providers, key, provided);
      for (const service of scan.tracer.symbols(token)) scan.link(service, 'registers', provided, placeOf(provider));
    }
  }
  return providers;
}

function readInjections(
  scan: Scan,
  symbols: readonly CodeSymbol[],
  providers: Map<object | string, CodeSymbol[]>,
): void {
  for (const member of symbols) {
    const { file, declaration, kind, parent } = member;
    if (parent?.kind !== 'class' || (kind !== 'constructor' && kind !== 'field')) continue;
    const tokens = [declaration, ...declaration.parameters]
      .flatMap((each) => annotationsOf(scan.resolver, file, each, PACKAGES))
      .flatMap((each) => (each.name === 'Inject' && argumentOf(scan.tracer, each, [0])) || []);
    for (const key of tokens.flatMap((token) => tokensOf(scan, token)))
      for (const provided of providers.get(key) ?? []) scan.link(parent, 'registers', provided, placeOf(member));
  }
}
