// Two people edit lore, sync and use git at random. A text may go only if someone has replaced or deleted it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { attempt } from '../../src/base/errors.js';
import { scratchFolder } from '../support/fixture.js';
import { cloneOf, commitAll, repository, user } from './support.js';

/** Set the variable for a longer search. */
const RUNS = Number(process.env.LORE_PROPERTY_RUNS ?? 12);

/** Each text is a word of its own, so it can be found inside a merged one. */
const textsIn = (value) => JSON.stringify(value).match(/text-\d+-/g) ?? [];

class World {
  /** The texts that someone has seen and then replaced or deleted. */
  readonly released = new Set<string>();
  private count = 0;

  newText = () => `text-${this.count++}-`;

  release(lore) {
    for (const text of textsIn(lore)) this.released.add(text);
  }
}

/** Git may refuse, or stop at a conflict. Both are part of the game. */
const tryGit = (person, ...commands: string[]) =>
  commands.forEach((command) => attempt(() => person.git(...command.split(' '))));

const ACTIONS = {
  add: ({ me, world }) => me.add(world.newText()),
  async edit({ me, world, lore }) {
    world.release((await me.get(lore.id)).content);
    await me.edit(lore.id, { content: world.newText() });
  },
  tag: ({ me, lore, choice }) => me.edit(lore.id, { sigils: [`tag${choice}`] }),
  relate: ({ me, lore, lores }) =>
    lore !== lores[0] &&
    me.call('create_relation', { from_lore_id: lore.id, to_lore_id: lores[0].id, type: 'supports' }),
  archive: ({ me, lore }) => me.call('archive_lore', { lore_id: lore.id }),
  restore: ({ me, lore }) => me.call('restore_lore', { lore_id: lore.id }),
  async delete({ me, world, lore }) {
    world.release(await me.get(lore.id));
    await me.remove(lore.id);
  },
  sync: ({ me }) => me.sync(),
  publish: ({ me }) => me.publish(),
  commitTracked: ({ me }) => tryGit(me, 'commit -am Tracked'),
  pull: ({ me, other }) => attempt(() => me.git('pull', '--no-edit', other.root, 'HEAD')),
  async exchange({ me, other }) {
    for (const each of [me, other]) await each.publish();
    attempt(() => me.git('pull', '--no-edit', other.root, 'HEAD'));
  },
  takeTheirs: ({ me, other }) => attempt(() => me.git('pull', '--no-edit', '-X', 'theirs', other.root, 'HEAD')),
  switchBranch: ({ me, choice }) => tryGit(me, `branch b${choice % 2}`, `checkout -f b${choice % 2}`),
  mergeBranch: ({ me, choice }) => tryGit(me, `merge --no-edit b${choice % 2}`),
  revert: ({ me }) => tryGit(me, 'revert --no-edit HEAD'),
  reset: ({ me }) => tryGit(me, 'reset --hard HEAD~1'),
  clean: ({ me }) => tryGit(me, 'reset --hard', 'clean -fd'),
  stash: ({ me, choice }) => tryGit(me, choice % 2 ? 'stash -u' : 'stash pop'),
  removeFolder: ({ me }) => rmSync(join(me.root, '.lore'), { recursive: true, force: true }),
  async sparse({ me }) {
    tryGit(me, 'sparse-checkout set src');
    await me.sync().catch((error) => expect(error.message).toContain('sparse checkout'));
    await me.list();
    tryGit(me, 'sparse-checkout disable');
  },
};
const NEED_A_LORE = ['edit', 'tag', 'relate', 'archive', 'restore', 'delete'];

const step = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS), 'add', 'edit', 'edit', 'edit', 'publish', 'publish', 'exchange'),
  who: fc.nat(1),
  choice: fc.nat(5),
});

it(
  'loses no text to lore edits, syncs and git operations in two clones',
  async () => {
    const steps = fc.array(step, { minLength: 30, maxLength: 30 });
    const property = fc.asyncProperty(steps, fc.boolean(), async (played, isOneMachine) => {
      const world = new World();
      const origin = user(repository({ 'src/a.ts': '' }));
      await origin.add(world.newText());
      await origin.publish();
      const dataDir = scratchFolder();
      const people = [0, 1].map(() => user(cloneOf(origin.root), isOneMachine ? dataDir : scratchFolder()));
      const seen = people.map(() => new Set<string>());
      const lookAndCheck = async (who: number) => {
        const exported = await people[who].export();
        const held = new Set(textsIn(exported));
        expect([...seen[who]].filter((text) => !held.has(text) && !world.released.has(text))).toEqual([]);
        for (const text of held) seen[who].add(text);
        return exported.lores;
      };
      for (const { action, who, choice } of played) {
        const lores = await lookAndCheck(who);
        const lore = lores[choice % lores.length];
        if (lore || !NEED_A_LORE.includes(action))
          await ACTIONS[action]({ me: people[who], other: people[1 - who], world, lores, lore, choice });
        await lookAndCheck(who);
      }
      for (const [who, person] of people.entries()) {
        const before = await person.contents();
        await person.sync();
        commitAll(person.root);
        expect(await person.contents()).toEqual(before);
        expect(await person.sync()).toMatchObject({ files_written: 0, files_removed: 0 });
        await lookAndCheck(who);
      }
      await Promise.all([origin, ...people].map((each) => each.close()));
    });
    await fc.assert(property, { seed: 12, numRuns: RUNS, endOnFailure: true });
  },
  15_000 * RUNS,
);
