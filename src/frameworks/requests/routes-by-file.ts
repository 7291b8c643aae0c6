import { cached } from '../../base/cache.js';
import { groupBy } from '../../base/collections.js';
import { memoised } from '../../base/memo.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import type { Language } from '../../workspace/language.js';
import { wiringOf } from '../frameworks.js';
import type { Route } from '../wiring.js';

const routesByFileOf = cached((resolver: Resolver) =>
  memoised((language: Language) => groupBy(wiringOf(resolver, language).routes, ({ path }) => path)),
);

export const routesIn = (resolver: Resolver, { language, path }: CodeFile): readonly Route[] =>
  routesByFileOf(resolver)(language).get(path) ?? [];
