// Runs the adapters when a question first needs them, once for each view.
import { cached } from '../base/cache.js';
import { byPath } from '../base/paths.js';
import { LoggedResults } from '../base/read-log.js';
import { Role } from '../facts/names.js';
import { LANGUAGES } from '../languages/index.js';
import type { CodeFile, CodeSymbol, Resolver } from '../resolve/index.js';
import type { Language } from '../workspace/language.js';
import type { View } from '../workspace/view.js';
import { ADAPTERS, TEST_ADAPTERS } from './adapters/index.js';
import { routeSymbol, type RouteSymbol } from './route-symbol.js';
import { Scan } from './scan.js';
import { Wiring } from './wiring.js';

/** By language, and for tests by path. */
const wiringsOf = cached(({ cache }: View) => new LoggedResults<Language | string, Wiring>(cache.log));

/** A run that meets a pending file throws, and so leaves nothing behind. */
function remembered(
  resolver: Resolver,
  key: Language | string,
  fill: (reader: Resolver, wiring: Wiring) => void,
): Wiring {
  const read = (reader: Resolver) => {
    const wiring = new Wiring();
    fill(reader, wiring);
    return wiring;
  };
  return wiringsOf(resolver.view).get(key, () => resolver.byImportPaths(read));
}

/** What the frameworks of one language wire together. */
export function wiringOf(resolver: Resolver, language: Language): Wiring {
  const { view } = resolver;
  const isUsed = (word: string) => view.filesUsing(word, Role.Mentions, { language }).length > 0;
  return remembered(resolver, language, (reader, wiring) => {
    for (const adapter of ADAPTERS)
      if (adapter.language === language.id && (adapter.words?.some(isUsed) ?? true))
        adapter.read(new Scan(reader, language, adapter.name, wiring));
  });
}

const testAdaptersFor = ({ language }: CodeFile) => TEST_ADAPTERS.filter((adapter) => adapter.language === language.id);

/** What a test runner does for the tests of one file. */
export function testWiringOf(resolver: Resolver, file: CodeFile): Wiring {
  return remembered(resolver, file.path, (reader, wiring) => {
    for (const adapter of testAdaptersFor(file))
      adapter.read(new Scan(reader, file.language, adapter.name, wiring), reader.file(file.path) ?? file);
  });
}

/** The files whose tests may have a symbol as a fixture or hook. */
export function filesServedBy(resolver: Resolver, symbol: CodeSymbol): CodeFile[] {
  const { file } = symbol;
  const others = testAdaptersFor(file).flatMap(
    (adapter) => adapter.served?.(new Scan(resolver, file.language, adapter.name, new Wiring()), symbol) ?? [],
  );
  return [...new Set([file.path, ...others])].flatMap((path) => resolver.file(path) ?? []);
}

/** Every route, by file and position. */
export function routesOf(resolver: Resolver, languages: readonly Language[] = LANGUAGES): RouteSymbol[] {
  return languages
    .flatMap((language) => wiringOf(resolver, language).routes)
    .sort((a, b) => (a.path === b.path ? a.start - b.start : byPath(a, b)))
    .flatMap((route) => routeSymbol(resolver, route) ?? []);
}
