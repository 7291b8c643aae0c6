// Measures check_changes on the history of any clone: npm run bench:replay -- [--commits N] FOLDER[@COMMIT]...
// Each chosen commit is made again in a scratch clone, whole and then with one of its files left as it was.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { printTable, scratch, serve } from './harness.js';

const SHOWN = 5;
const CODE = /\.(?:[jt]sx?|mjs|py|go|rs|java|cs)$/;
/** Files that nobody needs to be reminded of. */
const CLERICAL = /(?:^|\/)(?:(?:changelog|changes|release-notes)[^/]*|go\.sum)$|[.-]lock(?:\.\w+)?$|\.snap$/i;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '40' } },
});

/** At most `count` of the items, at even distances. */
const evenly = (items, count) =>
  items.length <= count
    ? items
    : Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)]);

const wordsOf = (text) => new Set(text.match(/[A-Za-z_][\w-]{3,}/g));

/** The paths of some `[path, score]` votes, by their sums. */
function byVotes(votes) {
  const sums = new Map();
  for (const [path, score] of votes) sums.set(path, (sums.get(path) ?? 0) + score);
  return [...sums.keys()].sort((a, b) => sums.get(b) - sums.get(a) || a.localeCompare(b));
}

class Clone {
  root = join(scratch(), 'clone');
  wordsByBlob = new Map();

  constructor(source) {
    execFileSync('git', ['clone', '--quiet', '--shared', '--no-checkout', '--no-tags', resolve(source), this.root]);
  }

  git(...args) {
    const all = ['-C', this.root, '-c', 'core.quotePath=false', '--literal-pathspecs', ...args];
    return execFileSync('git', all, { encoding: 'utf8', maxBuffer: 2 ** 30, stdio: 'pipe' });
  }

  lines(...args) {
    return this.git(...args).match(/.+/g) ?? [];
  }

  commitsUpTo(head) {
    const log = this.git('log', '--no-merges', '--no-renames', '--name-status', '--format=%x01%H', '-3000', head);
    return log
      .split('\x01')
      .slice(1)
      .map((entry) => {
        const [id, ...rows] = entry.match(/.+/g);
        const edited = rows.filter((row) => row[0] === 'M').map((row) => row.slice(2));
        return { id, paths: rows.map((row) => row.slice(2)), edited: edited.filter((path) => !CLERICAL.test(path)) };
      });
  }

  isOrdinary({ id, paths, edited }) {
    if (edited.length < 2 || paths.length > 10 || !edited.some((path) => CODE.test(path))) return false;
    const counts = this.lines('show', '--numstat', '--format=', id).flatMap((row) => row.split('\t', 2));
    return counts.reduce((sum, count) => sum + Number(count), 0) <= 400;
  }

  /** The first baseline: a word of the changed lines gives each of the n files that have it 1/n². */
  byWords() {
    const files = this.lines('ls-files', '--stage')
      .filter((row) => row.startsWith('100'))
      .map((row) => {
        const [blob, path] = [row.split(' ')[1], row.slice(row.indexOf('\t') + 1)];
        if (!this.wordsByBlob.has(blob)) {
          const bytes = readFileSync(join(this.root, path));
          this.wordsByBlob.set(blob, wordsOf(bytes.length > 1e6 || bytes.includes(0) ? '' : String(bytes)));
        }
        return { path, words: this.wordsByBlob.get(blob) };
      });
    const changed = this.lines('diff', '--unified=0', 'HEAD').filter(
      (line) => /^[+-]/.test(line) && !/^(?:\+{3}|-{3}) /.test(line),
    );
    return byVotes(
      [...wordsOf(changed.join('\n'))].flatMap((word) =>
        files.filter(({ words }) => words.has(word)).map(({ path }, _, all) => [path, all.length ** -2]),
      ),
    );
  }
}

/** The second: each of the n earlier commits to a changed file gives its other files 1/(n + 2). */
const byHistory = (earlier, changed) =>
  byVotes(
    changed
      .filter((path) => !CLERICAL.test(path))
      .flatMap((path) =>
        earlier
          .filter(({ paths }) => paths.length <= 30 && paths.includes(path))
          .flatMap(({ paths }, _, all) => paths.map((other) => [other, 1 / (all.length + 2)])),
      ),
  );

async function replay(source, head = 'HEAD') {
  const clone = new Clone(source);
  const commits = clone.commitsUpTo(head);
  const chosen = evenly(
    commits.slice(0, 600).filter((commit) => clone.isOrdinary(commit)),
    Number(values.commits),
  );
  clone.git('checkout', '--quiet', '--detach', commits[0].id);
  const server = await serve(clone.root);
  const [wholes, gaps] = [[], []];
  for (const { id, paths, edited } of chosen) {
    clone.git('checkout', '--quiet', '--force', '--detach', `${id}^`);
    clone.git('read-tree', '-u', '--reset', id);
    const { broken, files } = await server.call('check_changes');
    wholes.push({ isBroken: broken.length > 0, isLikely: files.some(({ certainty }) => certainty !== 'hint') });
    if (broken.length) console.error(`${id}: ${JSON.stringify(broken[0])}`);
    const ancestors = new Set(clone.lines('rev-list', 'HEAD'));
    for (const missing of evenly(edited, 2)) {
      clone.git('checkout', '--quiet', 'HEAD', '--', missing);
      const changed = paths.filter((path) => path !== missing);
      const tracked = new Set(clone.lines('ls-files'));
      const open = (ranking) =>
        ranking.filter((path) => tracked.has(path) && !changed.includes(path) && !CLERICAL.test(path));
      const finds = (ranking) => open(ranking).slice(0, SHOWN).includes(missing);
      const baselines = [
        clone.byWords(),
        byHistory(
          commits.filter((each) => ancestors.has(each.id)),
          changed,
        ),
      ].map(open);
      const { files } = await server.call('check_changes');
      gaps.push({
        words: finds(baselines[0]),
        history: finds(baselines[1]),
        both: finds(byVotes(baselines.flatMap((ranking) => ranking.map((path, place) => [path, 1 / (place + 3)])))),
        found: finds(files.map(({ file_path }) => file_path)),
        isLikely: files.some(({ file_path, certainty }) => file_path === missing && certainty !== 'hint'),
      });
      clone.git('checkout', '--quiet', id, '--', missing);
    }
  }
  await server.close();
  return { wholes, gaps };
}

function rowOf(name, { wholes, gaps }) {
  const share = (items, key) => (items.filter((item) => item[key]).length / items.length).toFixed(2);
  return {
    Repository: name,
    'Left out': gaps.length,
    Words: share(gaps, 'words'),
    History: share(gaps, 'history'),
    Both: share(gaps, 'both'),
    LoreGrep: share(gaps, 'found'),
    'False alarms': `${wholes.filter(({ isBroken }) => isBroken).length} of ${wholes.length}`,
    'Likely: left out, whole': `${share(gaps, 'isLikely')}, ${share(wholes, 'isLikely')}`,
  };
}

const results = [];
for (const given of positionals) {
  const [, source, head] = /^(.*?)(?:@([^@/\\]+))?$/.exec(given);
  results.push({ name: basename(resolve(source)), ...(await replay(source, head)) });
}
const together = { wholes: results.flatMap(({ wholes }) => wholes), gaps: results.flatMap(({ gaps }) => gaps) };
printTable([...results.map((result) => rowOf(result.name, result)), rowOf('Together', together)]);
