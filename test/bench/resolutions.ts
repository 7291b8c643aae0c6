// Writes what every site, import and type of the accuracy corpora resolves to, one file for each corpus.
// A refactoring must leave the folder as it was: `npm run resolutions -- FOLDER [CORPUS...]`, then `diff -r`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import glob from 'fast-glob';
import { isFunctionKind, isTypeKind } from '../../src/facts/model.js';
import { LANGUAGES, sourceKindOf } from '../../src/languages/index.js';
import { resolverFor } from '../../src/resolve/resolver.js';
import { typeNameOf } from '../../src/resolve/values.js';
import { contentHash } from '../../src/workspace/content-hash.js';
import { fixedView } from '../support/view.js';
import { corpusFolder } from './corpora.js';

const [folder, ...chosen] = process.argv.slice(2);
const judged = glob
  .sync('*.json.gz', { cwd: join(import.meta.dirname, 'truth') })
  .map((name) => name.replace('.json.gz', ''));
const ids = (symbols) => symbols.map(({ id }) => id).join(' ');

function viewOf(root) {
  const isRead = (path) => sourceKindOf(path) || LANGUAGES.some((each) => each.isManifest(path.split('/').at(-1)));
  const paths = glob.sync('**', { cwd: root, followSymbolicLinks: false }).filter(isRead).sort();
  return fixedView(Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), 'utf8')])));
}

function* linesOf(resolver, file) {
  const place = (at) => `${file.path}:${Object.values(file.facts.positionAt(at)).join(':')}`;
  yield `facts ${file.path} ${contentHash(file.facts.packed)}`;
  for (const entry of file.facts.imports)
    yield `import ${place(entry.at)} ${JSON.stringify(resolver.importTarget(file, entry))}`;
  for (const site of file.facts.sitesIn()) {
    const { targets, undecided, hasUnknownReceiver, evidence, receiver, dispatches } = resolver.resolve(file, site);
    const marks = [
      evidence,
      hasUnknownReceiver && 'open',
      dispatches && 'dispatches',
      receiver && typeNameOf(receiver),
    ];
    yield `${site.kind} ${place(site.at)} ${site.name} [${ids(targets)}] [${ids(undecided)}] ${marks.filter(Boolean)}`;
  }
  for (const symbol of file.listed) {
    if (isTypeKind(symbol.kind)) yield `subtypes ${symbol.id} [${ids(resolver.subtypesOf(symbol))}]`;
    if (isFunctionKind(symbol.kind)) yield `bases ${symbol.id} [${ids(resolver.overriddenBy(symbol))}]`;
  }
}

mkdirSync(folder, { recursive: true });
for (const name of chosen.length ? chosen : judged) {
  const view = await viewOf(corpusFolder(name));
  const lines = [...view.files.keys()].flatMap((path) => {
    const resolver = resolverFor(view);
    return [...linesOf(resolver, resolver.file(path))];
  });
  writeFileSync(join(folder, `${name}.txt`), `${lines.join('\n')}\n`);
  console.log(`${name}: ${lines.length} lines`);
}
