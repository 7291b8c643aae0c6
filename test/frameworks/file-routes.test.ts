import { expect, it } from 'vitest';
import { routesIn } from './check.js';

it('Next.js: reads both routers of the packages that depend on it, with layouts and middleware', async () => {
  expect(
    await routesIn(`
      //- web/package.json
      { "dependencies": { "next": "15" } }
      //- web/src/app/layout.tsx
      export default function Shell() {}
      //- web/src/app/(shop)/items/[id]/page.tsx
      export default function Item() {}
      //- web/src/app/(shop)/items/[id]/parts.tsx
      export default function Parts() {}
      //- web/src/app/@modal/(.)items/[id]/page.tsx
      export default function Preview() {}
      //- web/src/app/_drafts/page.tsx
      export default function Draft() {}
      //- web/src/app/api/[...rest]/route.ts
      import { guarded, load } from '../../../lib';
      export { remove as DELETE } from '../../../lib';
      export const GET = guarded(async () => load());
      function save() {}
      export { save as PUT };
      function POST() {}
      //- web/src/lib.ts
      export const guarded = (run) => run;
      export function load() {}
      export function remove() {}
      //- web/src/pages/_app.tsx
      export default function App() {}
      //- web/src/pages/blog/index.tsx
      export default function Blog() {}
      export function getServerSideProps() {}
      //- web/src/pages/api/ping.ts
      export default function ping() {}
      //- web/src/pages/api/ping.test.ts
      export default function check() {}
      //- web/src/middleware.ts
      export function middleware() {}
      export const config = { matcher: ['/((?!api|blog).*)', '/api/ping/:rest*'] };
      //- other/package.json
      { "name": "next" }
      //- other/app/route.ts
      export function GET() {}`),
  ).toEqual([
    'ANY /api/ping -> middleware, ping',
    'DELETE /api/[...rest] -> remove',
    'GET /api/[...rest] -> guarded, load',
    'GET /blog -> App, Blog, getServerSideProps',
    'GET /items/[id] -> Item, Shell, middleware',
    'PUT /api/[...rest] -> save',
  ]);
});

it('Next.js: finds an app by its configuration, with its base path and a page that imports nothing', async () => {
  expect(
    await routesIn(`
      //- package.json
      { "dependencies": { "next": "15" } }
      //- apps/docs/next.config.js
      module.exports = { basePath: '/docs' };
      //- apps/docs/pages/index.js
      export default function Home() {}`),
  ).toEqual(['GET /docs -> Home']);
});

it('SvelteKit: reads endpoints, loads and form actions', async () => {
  expect(
    await routesIn(`
      //- package.json
      { "devDependencies": { "@sveltejs/kit": "2" } }
      //- src/hooks.server.ts
      export function handle() {}
      //- src/routes/(app)/cart/+page.server.ts
      export const load = async () => {};
      export const actions = { add: async () => {}, clear() {} };
      //- src/routes/(app)/cart/+page.ts
      export function load() {}
      //- src/routes/api/[id]/+server.ts
      export const PATCH = async () => {};
      export function fallback() {}`),
  ).toEqual([
    'ANY /api/[id] -> fallback, handle',
    'GET /cart -> handle, load',
    'PATCH /api/[id] -> PATCH, handle',
    'POST /cart -> actions.add, actions.clear, handle',
  ]);
});

it('Nuxt, Astro and Remix: read verbs and paths from the names of files', async () => {
  expect(
    await routesIn(`
      //- nuxt/package.json
      { "dependencies": { "nuxt": "4" } }
      //- nuxt/server/api/users/[id].get.ts
      function find() {}
      export default defineEventHandler(() => find());
      //- nuxt/server/routes/feed/index.ts
      export default defineEventHandler(() => {});
      //- nuxt/server/middleware/log.ts
      function log() {}
      export default defineEventHandler(log);
      //- astro/package.json
      { "dependencies": { "astro": "5" } }
      //- astro/src/pages/rss.xml.ts
      export function GET() {}
      //- remix/package.json
      { "dependencies": { "@remix-run/react": "2" } }
      //- remix/app/routes/_shop.items_.$id/route.tsx
      export function loader() {}
      export function action() {}
      //- remix/app/routes/_shop.tsx
      export default function Shell() {}
      //- remix/app/routes/($lang).sitemap[.]xml.ts
      export function loader() {}`),
  ).toEqual([
    'ANY /feed -> log',
    'GET /:lang?/sitemap.xml -> loader',
    'GET /api/users/[id] -> find, log',
    'GET /items/:id -> loader',
    'GET /rss.xml -> GET',
    'POST /items/:id -> action',
  ]);
});

it('leads from a page of SvelteKit, Nuxt or Astro to its component', async () => {
  expect(
    await routesIn(`
      //- kit/package.json
      { "devDependencies": { "@sveltejs/kit": "2" } }
      //- kit/src/routes/+layout.svelte
      <slot />
      //- kit/src/routes/cart/+page.svelte
      <p>Cart</p>
      //- nuxt/package.json
      { "dependencies": { "nuxt": "4" } }
      //- nuxt/app/pages/users/index/active.vue
      <template><p /></template>
      //- astro/package.json
      { "dependencies": { "astro": "5" } }
      //- astro/src/pages/blog/[...slug].astro
      <p>Post</p>`),
  ).toEqual(['GET /blog/[...slug] -> [...slug]', 'GET /cart -> +layout, +page', 'GET /users/active -> active']);
});
