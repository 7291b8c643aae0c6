// Finds what no live code leads to. Each file's suspects and links are kept across edits, and only joined here.
import { cached } from '../../base/cache.js';
import { groupBy } from '../../base/collections.js';
import { memoised } from '../../base/memo.js';
import { byPath } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import type { KeptResults, Pass } from '../../resolve/index.js';
import type { LongWork, SourceFile, View } from '../../workspace/view.js';
import { wiredEdges } from '../uses/framework-edges.js';
import { addUses, linksOf, usesUnder, type FileLinks } from './file-links.js';
import type { Includable } from './keep-rules.js';
import { Mentions } from './mentions.js';
import { LinkSet, NodeNumbers, type Links } from './node-numbers.js';
import { Reachability, suspectsInDoubt, type DeadCode } from './reachability.js';
import { judge, type Judgement } from './suspects.js';
import { WantedNames } from './wanted-names.js';

export interface DeadCodeOptions {
  included: readonly Includable[];
  /** Those of some names that stand in the checkout's files outside the root. */
  namesOutside: (names: readonly string[]) => Promise<readonly string[]>;
}

const tablesOf = cached((kept: KeptResults) => ({
  nodes: new NodeNumbers(),
  /** By any search so far. */
  wanted: new WantedNames(),
  /** By what is included. */
  judgements: memoised(() => kept.table<Judgement>()),
  links: kept.table<FileLinks>(),
  /** By language. */
  wiring: kept.table<Links>(),
}));

type Tables = ReturnType<typeof tablesOf>;

/** Each file is judged, linked and searched for mentions. */
const STEPS_PER_FILE = 3;

export async function findDeadCode(
  view: View,
  kept: KeptResults,
  { included, namesOutside }: DeadCodeOptions,
  work: LongWork = {},
): Promise<DeadCode> {
  const [pass, tables] = [kept.passOver(view), tablesOf(kept)];
  const files = [...view.files.values()].sort(byPath);
  let steps = 0;
  async function eachFile<T>(visit: (file: SourceFile) => T): Promise<T[]> {
    const results: T[] = [];
    for (const file of files) {
      results.push(visit(file));
      work.progress = { files_done: Math.floor(steps++ / STEPS_PER_FILE), files_total: files.length };
      await pause(work.signal);
    }
    return results;
  }

  const table = tables.judgements([...new Set(included)].sort().join());
  const judgements = await eachFile(
    ({ path }) =>
      pass.known(table, path) ??
      pass.keepFor(table, path, (resolver, file) => judge(resolver, file, included, tables.nodes)),
  );
  const suspects = suspectsInDoubt(judgements);
  const names = new WantedNames();
  for (const wanted of [names, tables.wanted]) {
    for (const { name, folder } of suspects.values()) wanted.add(name, folder);
    for (const { implicitNames } of judgements) for (const name of implicitNames) wanted.add(name);
  }
  const wired = wiringIn(pass, tables, files);
  const links = await eachFile((file) => linksIn(pass, tables, file));
  const uses = [...wired, ...links.flatMap((each) => usesUnder(names, each))];
  const reachability = new Reachability(
    suspects,
    judgements,
    uses,
    links.map(({ others }) => others),
    tables.nodes,
  );

  const unreached = reachability.unreached();
  const unreachedByPath = groupBy(unreached, ({ path }) => path);
  const unreachedNames = [...new Set(unreached.map(({ name }) => name))];
  const mentions = new Mentions(unreachedNames);
  if (unreachedNames.length === 0) return reachability.finish(mentions);
  await eachFile((file) => {
    const own = unreachedByPath.get(file.path)?.map(({ name }) => name);
    mentions.addFile(view, file);
    if (own) mentions.addIfUnexplained(view, file, own);
  });
  for (const file of view.texts?.values() ?? []) {
    mentions.addTextFile(file);
    await pause(work.signal);
  }
  mentions.addWords((await namesOutside(unreachedNames)).join(' '));
  return reachability.finish(mentions);
}

function linksIn(pass: Pass, { links, wanted, nodes }: Tables, source: SourceFile): FileLinks {
  const known = pass.known(links, source.path);
  if (!known || wanted.mayHaveNew(source, known.names))
    return pass.keepFor(links, source.path, (resolver, file) => linksOf(resolver, file, known, wanted, nodes));
  known.names = wanted.size;
  return known;
}

function wiringIn(pass: Pass, { wiring, nodes }: Tables, files: readonly SourceFile[]): Links[] {
  return Array.from(
    new Set(files.map(({ language }) => language)),
    (language) =>
      pass.known(wiring, language.id) ??
      pass.keep(wiring, language.id, (resolver) => {
        const uses = new LinkSet();
        addUses(uses, wiredEdges(resolver, language), nodes);
        return uses.pack();
      }),
  );
}
