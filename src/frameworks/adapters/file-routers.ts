import { joinPath } from '../../base/paths.js';
import { DEFAULT_EXPORT } from '../../facts/model.js';
import type { CodeFile } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { exportedSymbols, readFileRoutes, type FileRole, type FileRouterRules } from '../patterns/file-routes.js';
import { coversPath } from '../patterns/middleware.js';
import { ANY, VERBS, byVerb, pathOf } from '../patterns/route-names.js';
import { COMPUTED, textsOf, valueAt } from '../reading/arguments.js';
import type { Scan } from '../scan.js';
import type { Route } from '../wiring.js';

const BY_VERB = byVerb(
  (verb) => verb,
  (verb) => [verb],
);
const DEFAULT = [DEFAULT_EXPORT];

const inSource = (name: string) => [name, `src/${name}`];
const exporting = (stems: readonly string[], names: readonly string[]) =>
  Object.fromEntries(stems.map((stem) => [stem, names]));
const withoutIndex = (parts: readonly string[]) => (parts.at(-1) === 'index' ? parts.slice(0, -1) : parts);
/** A folder such as `(shop)` only groups its routes. */
const withoutGroups = (parts: readonly string[]) => parts.filter((part) => !/^\(.*\)$/.test(part));

const NEXT: FileRouterRules = {
  packages: ['next'],
  config: 'next.config',
  routes: [
    { folders: inSource('app'), read: nextApp, layouts: exporting(['layout', 'template'], DEFAULT) },
    { folders: inSource('pages'), read: nextPages, layouts: exporting(['_app', '_document'], DEFAULT) },
  ],
  middleware: exporting([...inSource('middleware'), ...inSource('proxy')], ['middleware', 'proxy', DEFAULT_EXPORT]),
  applies: fitsMatcher,
  basePath,
};

/** `_parts` is private, `@modal` is a slot of its parent's page, and `(.)photo` shows another route. */
function nextApp(parts: readonly string[]): FileRole | undefined {
  const folders = parts.slice(0, -1);
  if (folders.some((part) => /^_|^\(\.+\)/.test(part))) return undefined;
  const segments = withoutGroups(folders)
    .filter((part) => !part.startsWith('@'))
    .map((part) => part.replace(/^%5F/i, '_'));
  if (parts.at(-1) === 'route') return { segments, exports: BY_VERB };
  const exports = { GET: [DEFAULT_EXPORT, 'generateMetadata'] };
  return parts.at(-1) === 'page' ? { segments, exports, isPage: true } : undefined;
}

function nextPages(parts: readonly string[]): FileRole | undefined {
  const segments = withoutIndex(parts);
  if (parts.length > 1 && parts[0] === 'api') return { segments, exports: { [ANY]: DEFAULT } };
  const exports = { GET: [DEFAULT_EXPORT, 'getServerSideProps', 'getStaticProps'] };
  return /^_(?:app|document|error)$/.test(parts.join('/')) ? undefined : { segments, exports, isPage: true };
}

/** `export const config = { matcher }`, in which `/((?!api|static).*)` is every path that starts with neither. */
function fitsMatcher(scan: Scan, file: CodeFile, route: Route): boolean {
  const { tracer } = scan;
  const path = pathOf(route);
  const patterns = exportedSymbols(scan, file, 'config')
    .flatMap((config) => tracer.ofSymbol(config))
    .flatMap((origin) => (origin.kind === 'symbol' && valueAt(origin.symbol, 'matcher')) || [])
    .flatMap((matcher) => tracer.items(matcher))
    .flatMap((item) =>
      textsOf(tracer, tracer.symbols(item).flatMap((each) => valueAt(each, 'source') ?? [])[0] ?? item),
    );
  const fits = (pattern: string) => {
    const excluded = /^\/\(\(\?!([^)]*)/.exec(pattern)?.[1]?.split('|');
    if (excluded) return !excluded.some((start) => start !== '' && path.startsWith(`/${start}`));
    return pattern.includes(COMPUTED) || coversPath(pattern.replace(/\/?\(\.\*\)$/, '/*'), path);
  };
  return patterns.length === 0 || patterns.some(fits);
}

/** A base path that is written out in `next.config.js`. One from the environment is usually empty. */
function basePath({ resolver, tracer }: Scan, home: string): string {
  const [text = ''] = ['js', 'mjs', 'ts']
    .flatMap((extension) => resolver.file(joinPath(home, `next.config.${extension}`))?.named('basePath') ?? [])
    .flatMap(({ file, kind, declaration: { value } }) =>
      kind === 'field' && value ? textsOf(tracer, { file, expr: value }) : [],
    );
  return text.includes(COMPUTED) ? '' : text;
}

const SVELTE_KIT: FileRouterRules = {
  packages: ['@sveltejs/kit'],
  config: 'svelte.config',
  routes: [
    {
      folders: ['src/routes'],
      read: svelteKit,
      layouts: exporting(['+layout', '+layout.server'], ['load', DEFAULT_EXPORT]),
    },
  ],
  middleware: { 'src/hooks.server': ['handle'] },
};

function svelteKit(parts: readonly string[]): FileRole | undefined {
  const [segments, name] = [withoutGroups(parts.slice(0, -1)), parts.at(-1)];
  if (name === '+server') return { segments, exports: { ...BY_VERB, [ANY]: ['fallback'] } };
  if (name !== '+page' && name !== '+page.server') return undefined;
  return { segments, exports: { GET: ['load', DEFAULT_EXPORT], POST: ['actions'] }, always: 'GET', isPage: true };
}

const NUXT: FileRouterRules = {
  packages: ['nuxt', 'nitropack', 'nitro'],
  config: 'nuxt.config',
  routes: [
    { folders: inSource('server/api'), read: (parts) => nitro(['api', ...parts]) },
    { folders: inSource('server/routes'), read: nitro },
    { folders: [...inSource('pages'), 'app/pages'], read: nuxtPage },
  ],
  middleware: exporting(inSource('server/middleware'), DEFAULT),
};

/** A folder `index` holds the children of `index.vue`. */
function nuxtPage(parts: readonly string[]): FileRole {
  return { segments: withoutGroups(parts).filter((part) => part !== 'index'), exports: { GET: DEFAULT } };
}

/** `users/[id].get.ts` serves one verb. */
function nitro(parts: readonly string[]): FileRole {
  const last = parts.at(-1) ?? '';
  const verb = VERBS.find((each) => last.endsWith(`.${each.toLowerCase()}`));
  const name = verb ? last.slice(0, -verb.length - 1) : last;
  return { segments: withoutIndex([...withoutGroups(parts.slice(0, -1)), name]), exports: { [verb ?? ANY]: DEFAULT } };
}

const ASTRO: FileRouterRules = {
  packages: ['astro'],
  config: 'astro.config',
  routes: [
    {
      folders: ['src/pages'],
      read: (parts) =>
        parts.some((part) => part.startsWith('_'))
          ? undefined
          : { segments: withoutIndex(parts), exports: { ...BY_VERB, GET: ['GET', DEFAULT_EXPORT], [ANY]: ['ALL'] } },
    },
  ],
  middleware: { 'src/middleware': ['onRequest'] },
};

const REMIX: FileRouterRules = {
  packages: ['@remix-run/react', '@react-router/fs-routes'],
  routes: [{ folders: ['app/routes'], read: flatRoute }],
};

/** `_shop.items_.$id.tsx`, or a folder of that name with a `route.tsx`, is `/items/:id`. A dot in brackets is plain text. */
function flatRoute([name = '', ...inner]: readonly string[]): FileRole | undefined {
  const parts = name.split(/\.(?![^[]*\])/);
  const isLayout = parts.at(-1)?.startsWith('_') && parts.at(-1) !== '_index';
  if (isLayout || (inner.length > 0 && inner.join() !== 'route')) return undefined;
  const segments = parts
    .filter((part) => !part.startsWith('_'))
    .map((part) =>
      part === '$'
        ? '*'
        : part
            .replace(/_$/, '')
            .replace(/^\((.*)\)$/, '$1?')
            .replace(/^\$/, ':')
            .replace(/[[\]]/g, ''),
    );
  return { segments, exports: { GET: ['loader', DEFAULT_EXPORT], POST: ['action'] } };
}

export const FILE_ROUTERS: readonly Adapter[] = Object.entries({
  'Next.js': NEXT,
  SvelteKit: SVELTE_KIT,
  Nuxt: NUXT,
  Astro: ASTRO,
  Remix: REMIX,
}).map(([name, rules]) => ({
  name,
  language: 'typescript',
  read: (scan) => readFileRoutes(scan, rules),
}));
