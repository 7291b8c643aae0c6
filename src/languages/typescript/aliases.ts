// The import aliases that bundlers and frameworks give. Their configuration is code, so only what it spells out is read.
import { memoised } from '../../base/memo.js';
import { joinPath } from '../../base/paths.js';
import { calledNameOf, type Declaration, type Expr } from '../../facts/model.js';
import type { Packages } from '../../packages/node/manifests.js';
import type { Project } from '../../workspace/view.js';

const TOOLS = ['svelte', 'nuxt', 'vite', 'vitest', 'astro', 'webpack', 'rspack', 'rsbuild', 'vue', 'craco', 'babel'];
const EXTENSIONS = ['ts', 'js', 'mts', 'mjs', 'cjs'];

/** An import's start, and the folder or file that it stands for, from the package's folder. */
type Alias = readonly [name: string, target: string];

/** The strings that a configuration gives to one key. */
type Setting = (key: string) => string[];

/** The aliases that a dependency brings. A framework writes them into a `tsconfig.json` only once it has run. */
const FRAMEWORKS: Record<string, (setting: Setting) => Alias[]> = {
  '@sveltejs/kit': (setting) => [['$lib', setting('lib')[0] ?? 'src/lib']],
  nuxt: (setting) => [
    ...['~', '@'].flatMap((name) => [...setting('srcDir'), 'app', ''].map((folder): Alias => [name, folder])),
    ['~~', ''],
    ['@@', ''],
    ['#shared', 'shared'],
    ['#server', 'server'],
  ],
  '@docusaurus/core': () => [['@site', '']],
};

/** `@/a` and `~/a` can name no package, and this is what they usually mean. */
const USUAL: readonly Alias[] = ['@/', '~/'].flatMap((name) => ['src', ''].map((folder): Alias => [name, folder]));

export class Aliases {
  private readonly ofPackage = memoised((folder) => this.read(folder));

  constructor(
    private readonly project: Project,
    private readonly packages: Packages,
  ) {}

  /** The paths that a specifier may stand for in a folder, the likeliest first. */
  targetsOf(specifier: string, folder: string): string[] {
    const home = this.packages.around(folder)[0]?.folder ?? '';
    return this.ofPackage(home)
      .filter(([name]) => specifier === name || specifier.startsWith(name.endsWith('/') ? name : `${name}/`))
      .map(([name, target]) => joinPath(home, `./${target}`, `./${specifier.slice(name.length)}`));
  }

  private read(home: string): Alias[] {
    const configs = TOOLS.flatMap((tool) => EXTENSIONS.map((end) => joinPath(home, `${tool}.config.${end}`)))
      .filter((path) => this.project.has(path))
      .map((path) => this.project.factsOf(path)?.declarations ?? []);
    const setting: Setting = (key) =>
      configs.flat().flatMap(({ name, value }) => (name === key && pathIn(value)) || []);
    const brought = Object.entries(FRAMEWORKS).flatMap(([name, aliasesOf]) =>
      this.packages.dependsOn(name, home) ? aliasesOf(setting) : [],
    );
    return [...configs.flatMap(writtenAliases), ...brought, ...USUAL];
  }
}

/** `alias: { '@ui': './src/ui' }`, or `alias: [{ find: '@ui', replacement: './src/ui' }]`. */
function writtenAliases(declarations: readonly Declaration[]): Alias[] {
  const entriesOf = (object: Expr | undefined) =>
    declarations.filter(({ parent }) => object?.kind === 'declaration' && parent === object.index);
  const written = declarations
    .filter(({ name }) => name === 'alias')
    .flatMap(({ value }) => {
      if (value?.kind !== 'list') return entriesOf(value).map((entry) => [entry.name, pathIn(entry.value)]);
      return value.items.map((item) =>
        ['find', 'replacement'].map((key) => pathIn(entriesOf(item).find(({ name }) => name === key)?.value)),
      );
    });
  // SvelteKit writes a prefix as `$ui/*`, and webpack an exact name as `ui$`.
  return written.flatMap(([name, target]): Alias[] =>
    name && target !== undefined ? [[name.replace(/(?<=.)[*$]$/, ''), target.replace(/\*$/, '')]] : [],
  );
}

/** The `src/ui` of `'src/ui'`, `resolve(__dirname, 'src', 'ui')` and `fileURLToPath(new URL('src/ui', import.meta.url))`. */
function pathIn(expr: Expr | undefined): string | undefined {
  if (expr?.kind === 'literal') return expr.type === 'string' ? expr.text : undefined;
  if (expr?.kind === 'member') return expr.name === 'pathname' ? pathIn(expr.object) : undefined;
  if (expr?.kind !== 'call' && expr?.kind !== 'new') return undefined;
  const parts = expr.args.flatMap((argument) => pathIn(argument) ?? []);
  return parts.length > 0 && calledNameOf(expr) !== 'RegExp' ? parts.join('/') : undefined;
}
