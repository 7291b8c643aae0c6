// Builds dist/: the bundles, the grammars with their licences, the packed standard libraries and the typings.
import { createHash } from 'node:crypto';
import { appendFileSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import glob from 'fast-glob';
import { tsImport } from 'tsx/esm/api';
import ts from 'typescript';

process.chdir(import.meta.dirname);
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const { GRAMMARS, LANGUAGES, extractFacts, grammarPath, packFacts, splitLexer } = await loadSource();

async function loadSource() {
  const modules = ['languages/index', 'syntax/extraction', 'facts/pack', 'syntax/wasm/split-lexer'];
  return Object.assign(
    {},
    ...(await Promise.all(modules.map((name) => tsImport(`./src/${name}.ts`, import.meta.url)))),
  );
}

function patched(wasm, { id, patch }) {
  if (!patch) return wasm;
  const at = wasm.indexOf(patch.from, 'hex');
  if (at < 0 || at !== wasm.lastIndexOf(patch.from, 'hex'))
    throw new Error(`The patch no longer fits the ${id} grammar.`);
  wasm.write(patch.to, at, 'hex');
  return wasm;
}

function copyGrammars() {
  for (const grammar of GRAMMARS) {
    const folder = join('node_modules', grammar.package);
    const wasm = patched(readFileSync(join(folder, grammar.file)), grammar);
    writeFileSync(grammarPath(grammar), gzipSync(grammar.hasHugeLexer ? splitLexer(wasm) : wasm, { level: 9 }));
    const [licence] = glob.sync('LICENSE*', { cwd: folder });
    copyFileSync(join(folder, licence), `dist/grammars/${grammar.id}.LICENSE`);
  }
}

async function packStub(id, folder, dialect) {
  const paths = ['standard', 'libraries'].flatMap((name) => glob.sync(`src/languages/${folder}/${name}.stub`));
  const source = paths.map((path) => readFileSync(path, 'utf8')).join('');
  const facts = await extractFacts(dialect, source);
  const [problem] = facts.problems;
  if (problem)
    throw new Error(`${paths.join(' + ')}:${source.slice(0, problem.start).split('\n').length}: syntax error`);
  writeFileSync(`dist/standard/${id}.facts`, packFacts(facts));
}

async function packStandardLibraries() {
  for (const { id, dialects } of LANGUAGES) {
    await packStub(id, id, dialects[0]);
    for (const dialect of dialects.filter(({ addsStub }) => addsStub))
      await packStub(`${id}.${dialect.id}`, `${id}/${dialect.id}`, dialect);
  }
}

/** The cache key. It changes whenever the same bytes could give other facts, and so retires older caches. */
function extractorVersion() {
  const hash = createHash('sha256');
  for (const path of ['dist/parse.worker.cjs', ...glob.sync('dist/grammars/*.wasm.gz').sort()])
    hash.update(readFileSync(path));
  // The parser's runtime is the one part of the worker that is not bundled.
  return hash.update(manifest.dependencies['web-tree-sitter']).digest('hex').slice(0, 16);
}

/** Parts of the inlined packages that would be loaded at every start and never run. */
function leaveOutUnused() {
  const replacements = [
    [/zod.v4.locales.index\.js$/, "export { default as en } from './en.js';"],
    // The SDK validates JSON Schema only for elicitation, which this server never asks for.
    [/sdk.dist.esm.validation.ajv-provider\.js$/, 'export class AjvJsonSchemaValidator {}'],
  ];
  const setup = ({ onLoad }) => replacements.forEach(([filter, contents]) => onLoad({ filter }, () => ({ contents })));
  return { name: 'leave-out-unused', setup };
}

/**
 * Importing `node:process` reads each of its properties. `title` aborts Node on Windows if the console has none, as
 * when a host hides it.
 */
const useGlobalProcess = {
  name: 'use-global-process',
  setup({ onResolve, onLoad }) {
    const filter = /^(?:node:)?process$/;
    onResolve({ filter }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'global' } : undefined,
    );
    onLoad({ filter, namespace: 'global' }, () => ({ contents: 'export default process;' }));
  },
};

/** Only the parse worker extracts. Every other bundle would just have more to compile. */
const leaveOutExtractors = {
  name: 'leave-out-extractors',
  setup: ({ onLoad }) =>
    onLoad({ filter: /languages(?:[\\/]\w+){1,2}.extract.index\.ts$/ }, () => ({ contents: 'export let extract;' })),
};

const forNode = (define = {}, ...plugins) => ({
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  // What the handshake needs is a development dependency, and so inlined: as hundreds of files it would take twice as long.
  external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
  define,
  plugins: [leaveOutUnused(), useGlobalProcess, ...plugins],
  metafile: true,
  logLevel: 'warning',
});

const bundleLibrary = (options) =>
  build({
    ...options,
    entryPoints: ['src/index.ts'],
    splitting: true,
    format: 'esm',
    // The inlined CommonJS packages call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });

/** The executable and each worker are one CommonJS script, which starts far sooner than a graph of ES modules. */
function bundleScripts(entries, options) {
  return build({
    ...options,
    entryPoints: entries.map((path) => ({ in: path, out: basename(path, '.ts') })),
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    supported: { 'dynamic-import': false },
    define: { ...options.define, 'import.meta.url': '__filename' },
  });
}

async function bundle() {
  // The workers come first, since the rest holds the parse worker's hash.
  const workers = await bundleScripts(glob.sync('src/**/*.worker.ts'), forNode());
  const options = forNode(
    {
      BUILT_VERSION: JSON.stringify(manifest.version),
      BUILT_EXTRACTOR_VERSION: JSON.stringify(extractorVersion()),
    },
    leaveOutExtractors,
  );
  // Without white space and comments, the executable is read and compiled sooner. Names stay, for stack traces.
  const compact = { ...options, minifyWhitespace: true, minifySyntax: true, lineLimit: 200 };
  const results = await Promise.all([bundleLibrary(options), bundleScripts(['src/cli/main.ts'], compact)]);
  const inputs = Object.assign({}, ...[workers, ...results].map(({ metafile }) => metafile.inputs));
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesFor({ inputs }));
}

/** The script and the style that `loregrep map` puts inside its page. The script carries its own notices. */
async function bundleMapPage() {
  const { metafile } = await build({
    entryPoints: ['src/cli/map/page/main.ts', 'src/cli/map/page/style.css'],
    outdir: 'dist/map',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    metafile: true,
    logLevel: 'warning',
  });
  // A browser turns CRLF into LF before it checks the script's hash.
  appendFileSync('dist/map/main.js', `/*\n${noticesFor(metafile).replaceAll('\r', '')}*/\n`);
}

/** The licences of the packages whose code is inside the bundles. */
function noticesFor({ inputs }) {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = glob.sync('{licen[sc]e,notice}*', { cwd: folder, caseSensitiveMatch: false, absolute: true });
    return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(file, 'utf8').trim())].join('\n\n');
  });
  return `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

/** Declares a module and those that its declarations import, so that only the public types ship. */
function writeTypings(module, written = new Set()) {
  if (written.has(module)) return;
  written.add(module);
  const fileName = `src/${module}.ts`;
  const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync(fileName, 'utf8'), { fileName });
  if (diagnostics.length)
    throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(diagnostics[0].messageText, ' ')}`);
  mkdirSync(join('dist/types', dirname(module)), { recursive: true });
  writeFileSync(`dist/types/${module}.d.ts`, outputText);
  for (const [, imported] of outputText.matchAll(/from '(\..*)\.js'/g))
    writeTypings(join(dirname(module), imported), written);
}

rmSync('dist', { recursive: true, force: true });
for (const folder of ['grammars', 'standard']) mkdirSync(join('dist', folder), { recursive: true });
copyGrammars();
await Promise.all([packStandardLibraries(), bundle(), bundleMapPage()]);
writeTypings('index');
