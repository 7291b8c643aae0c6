import { anyOf, type Convention } from './convention.js';

const VERBS = 'GET POST PUT PATCH DELETE HEAD OPTIONS';

const exported = (path: RegExp, names: string): Convention => ({ path, name: anyOf(names), is: 'export' });

export const TYPESCRIPT: readonly Convention[] = [
  // Next.js, Nuxt, Remix, React Router, Expo Router, Astro, Gatsby, SolidStart and Qwik.
  exported(
    /(?:^|\/)app\/(?:.*\/)?(?:page|_?layout|template|loading|(?:global-)?(?:error|not-found)|forbidden|unauthorized|default|route|sitemap|robots|manifest|(?:apple-)?icon\d*|(?:opengraph|twitter)-image\d*|\+[\w-]+)\.\w+$/,
    `default generate[A-Z]\\w+ ${VERBS}`,
  ),
  exported(
    /(?:^|\/)(?:pages|routes)\/|(?:^|\/)app\/(?:root|entry\.\w+)\.\w+$/,
    `default get(?:Static(?:Props|Paths)|ServerSideProps|ServerData) reportWebVitals Head ALL ${VERBS}
    (?:client)?(?:[lL]oader|[aA]ction) meta links headers shouldRevalidate ErrorBoundary HydrateFallback Layout handleError
    on(?:Request|Get|Post|Put|Patch|Delete)`,
  ),
  { words: ['expo'], ...exported(/(?:^|\/)app\/|(?:^|\/)App\.\w+$/, 'default ErrorBoundary') },
  exported(
    /(?:^|\/)(?:middleware|proxy|instrumentation(?:-client)?|mdx-components)\.\w+$/,
    'default middleware proxy register onRequest(?:Error)? onRouterTransitionStart useMDXComponents',
  ),
  {
    words: ['defineEventHandler', 'defineNuxtConfig', 'defineNuxtPlugin', 'nuxt', 'nuxtjs'],
    ...exported(/(?:^|\/)(?:server|plugins|middleware|modules)\//, 'default'),
  },
  { path: /(?:^|\/)gatsby-(?:node|browser|ssr)\.\w+$/, is: 'export' },
  // Markdown may name a layout, and the components of Nuxt Content.
  exported(/(?:^|\/)(?:(?:layouts|components\/(?:content|global))\/.*|app|error)\.(?:vue|astro)$/, 'default'),
  // SvelteKit.
  exported(/(?:^|\/)\+(?:page|layout|server|error)\b[^/]*$/, `default load entries fallback ${VERBS}`),
  exported(/(?:^|\/)src\/(?:hooks(?:\.\w+)?\.\w+|params\/.*)$/, 'handle\\w* init reroute match'),
  // Tools: configuration, Storybook, React Email, migrations and seeds, and the set-up of test runners.
  { path: /\.(?:config|conf|stories|story)\.\w+$|(?:^|\/)\.(?:storybook|vitepress|eleventy|pnpmfile)\b/, is: 'export' },
  { path: /(?:^|\/)(?:gulpfile|Gruntfile|plopfile|knexfile)\.[^/]+$/, is: 'export' },
  { words: ['email'], ...exported(/(?:^|\/)emails\//, 'default') },
  exported(/(?:^|\/)(?:migrations?|seed(?:s|ers)?)\//, 'default up down seed'),
  exported(/global[-_.]?(?:setup|teardown)\.\w+$/i, 'default setup teardown'),
  { is: 'type', base: anyOf('MigrationInterface Migration BaseSchema Seeder BaseSeeder EntitySubscriberInterface') },
  { words: ['oclif'], ...exported(/(?:^|\/)(?:commands|hooks)\//, 'default') },
  { words: ['autoload'], ...exported(/(?:^|\/)plugins\//, 'default') },
  // Serverless functions, and extensions of VS Code.
  {
    name: anyOf('handler lambdaHandler onRequest(?:Get|Post|Put|Patch|Delete)?'),
    is: 'export',
    path: /lambda|functions?\/|handlers?\./,
  },
  exported(/^api\//, `default ${VERBS}`),
  { words: ['vscode'], name: anyOf('activate deactivate'), is: 'export' },
  // The hooks of Angular and NestJS need no `implements`.
  {
    is: 'member',
    name: anyOf('ng(?:OnInit|OnChanges|OnDestroy|Do(?:Check|Bootstrap)|After(?:View|Content)(?:Init|Checked))'),
  },
  {
    words: ['angular', 'nestjs'],
    is: 'member',
    name: anyOf(`onModule(?:Init|Destroy) onApplication(?:Bootstrap|Shutdown) beforeApplicationShutdown configure
      can(?:Activate(?:Child)?|Deactivate|Match|Load) intercept transform resolve catch use validate
      handle(?:Connection|Disconnect) afterInit create\\w+Options writeValue registerOn(?:Change|Touched) setDisabledState`),
  },
];
