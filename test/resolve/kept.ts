// Answers about a whole workspace, from kept results and from nothing, and the edits to put between them.
import { isDeepStrictEqual } from 'node:util';
import { findDeadCode } from '../../src/graph/dead-code/dead-code.js';
import { findDiagnostics } from '../../src/graph/diagnostics/of-workspace.js';
import { KeptResults } from '../../src/resolve/kept/kept-results.js';
import { Resolver } from '../../src/resolve/resolver.js';
import { FileTable } from '../../src/workspace/views/file-table.js';
import { IndexedView } from '../../src/workspace/views/indexed-view.js';
import { fixedView } from '../support/view.js';

const NO_DISK = { namesIn: () => [], hasOtherFile: () => false };

/** Where each site of a file leads. */
export const edgesOf = (resolver, file) =>
  file.facts.sitesIn().map((site) => {
    const { targets, undecided, implied, evidence, hasUnknownReceiver } = resolver.resolve(file, site);
    const ids = [targets, undecided, implied.map(({ symbol }) => symbol)].map((each) => each.map(({ id }) => id));
    return `${site.name}@${site.at} ${ids.join(' | ')} ${evidence} ${hasUnknownReceiver}`;
  });

export async function wholeAnswers(view, results) {
  const dead = [];
  for (const included of [[], ['public', 'tests']]) {
    const { candidates, kept } = await findDeadCode(view, results, { included, namesOutside: async () => [] });
    dead.push(
      candidates.map(({ id, startLine, users }) => `${id}:${startLine} ${users}`),
      kept.map(({ path, rule }) => `${path} ${rule}`).sort(),
    );
  }
  const diagnostics = [];
  await findDiagnostics(view, results, { area: '', withCycles: true, disk: NO_DISK }, diagnostics, {});
  return { dead, diagnostics };
}

export async function freshAnswers(view) {
  const resolver = new Resolver(view);
  const edges = [...view.files.keys()].sort().map((path) => edgesOf(resolver, resolver.file(path)));
  return { edges, ...(await wholeAnswers(view, new KeptResults())) };
}

export class KeptAnswers {
  /** How often a file's edges outlasted an edit. */
  reused = 0;
  results = new KeptResults();
  edges = this.results.table();
  texts = {};
  view;

  /** As in a workspace, what has not changed is the same object in the next view. */
  async moveTo(texts) {
    const { files, manifests, rootName } = await fixedView(texts);
    const older = this.view;
    const same = (file) => (texts[file.path] === this.texts[file.path] ? older.files.get(file.path) : file);
    const layout = {
      manifests: isDeepStrictEqual(manifests, older?.manifests) ? older.manifests : manifests,
      rootName,
    };
    this.view = new IndexedView(FileTable.of(Array.from(files.values(), same)), layout);
    this.texts = texts;
    return this.view;
  }

  async answers() {
    const pass = this.results.passOver(this.view);
    this.reused += this.edges.size;
    const paths = [...this.view.files.keys()].sort();
    const edges = paths.map((path) => pass.known(this.edges, path) ?? pass.keepFor(this.edges, path, edgesOf));
    return { edges, ...(await wholeAnswers(this.view, this.results)) };
  }
}

const pick = (items, number) => items[number % items.length];

const EDITS = [
  function dropLine(lines, first) {
    return lines.toSpliced(first % lines.length, 1);
  },
  function repeatLine(lines, first, second) {
    return lines.toSpliced(second % lines.length, 0, pick(lines, first));
  },
  function moveLine(lines, first, second) {
    return lines.toSpliced(first % lines.length, 1).toSpliced(second % lines.length, 0, pick(lines, first));
  },
  function shiftDown(lines) {
    return ['', ...lines];
  },
  replaceName,
  replaceName,
  replaceName,
];

function replaceName(lines, first, second, words) {
  const text = lines.join('\n');
  const { 0: name = '', index = 0 } = pick([...text.matchAll(/[A-Za-z_]\w*/g)], first) ?? {};
  return [text.slice(0, index) + pick(words, second) + text.slice(index + name.length)];
}

/** The files after one edit: of a file's text, or its removal, or its return as it was in `original`. */
export function edited(files, original, { kind, file, first, second }) {
  const path = pick(Object.keys(original), file);
  const { [path]: text, ...others } = files;
  if (text === undefined || (text !== original[path] && kind % 3 === 0)) return { ...others, [path]: original[path] };
  const change = pick([...EDITS, undefined], kind);
  const words = Object.values(original)
    .join(' ')
    .match(/[A-Za-z_]\w*/g);
  return change ? { ...others, [path]: change(text.split('\n'), first, second, words).join('\n') } : others;
}
