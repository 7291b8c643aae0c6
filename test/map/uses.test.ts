import { expect, it } from 'vitest';
import { usageNote } from '../../src/cli/map/page/usage-note.js';
import { atlasOf } from './support.js';

const times = (count: number, line: (n: number) => string) => Array.from({ length: count }, (_, n) => line(n));

const NAMESAKES = Object.fromEntries(
  times(5, String).map((n) => [`t${n}.py`, `class T${n}:\n    def run(self): pass\n    def stop(self): pass\n`]),
);

it('lists possible callers and other possible uses, however many files declare the name', async () => {
  const { itemsById } = await atlasOf({ ...NAMESAKES, 'go.py': 'def go(job):\n    job.run()\n    return job.stop\n' });
  const uses = (id: string) => itemsById.get(id).incoming.map((link) => [link.from.name, link.relation, link.evidence]);
  expect(uses('t0.py#T0.run')).toEqual([['go', 'calls', 'name_candidate']]);
  expect(uses('t4.py#T4.stop')).toEqual([['go', 'references', 'name_candidate']]);
  expect(itemsById.get('go.py#go').outgoing).toEqual([]);
});

it('counts the possible callers that it does not list', async () => {
  const callers = times(30, (n) => `def go${n}(job): job.run()\n`).join('');
  const run = (await atlasOf({ ...NAMESAKES, 'go.py': callers })).itemsById.get('t0.py#T0.run');
  expect(run.incoming).toHaveLength(25);
  expect(usageNote(run)).toContain('5 more places may use it');
});

it('follows a method that is passed on to its overrides', async () => {
  const { itemsById } = await atlasOf(`
    //- a.ts
    class Base { run() {} }
    class Sub extends Base { run() {} }
    export const pass = (job: Base) => setTimeout(job.run);`);
  expect(itemsById.get('a.ts#Sub.run').incoming).toMatchObject([{ from: { name: 'pass' }, evidence: 'dispatch' }]);
});

it('follows a call of a field to the method that implements it', async () => {
  const { itemsById } = await atlasOf(`
    //- a.ts
    interface Clock { tick: typeof setTimeout }
    const clock: Clock = { tick() {} };
    export const start = (any: Clock) => any.tick();`);
  expect(itemsById.get('a.ts#clock.tick').incoming).toContainEqual(
    expect.objectContaining({ relation: 'calls', evidence: 'dispatch' }),
  );
});

it('lists a call by a computed name at each subclass that it may reach', async () => {
  const { itemsById } = await atlasOf(`
    //- a.py
    class Base:
        def fire(self, event): getattr(self, event)()
    class Middle(Base): pass
    class Last(Middle):
        def opened(self): pass`);
  expect(itemsById.get('a.py#Last.opened').incoming).toMatchObject([{ evidence: 'runtime_unknown' }]);
});

it('says "no use" only where nothing else may use a symbol', async () => {
  const { itemsById } = await atlasOf(`
    //- App.java
    class App { public static void main(String[] args) {} }
    //- jobs.py
    import celery, threading
    @celery.shared_task
    def task(): pass
    class Worker(threading.Thread):
        def run(self): pass
        def __repr__(self): pass
    def configured(): pass
    HOOK = 'jobs.configured'
    def unused(): pass
    //- test_jobs.py
    def test_it(): pass`);
  const note = (id: string) => usageNote(itemsById.get(id));
  expect(note('App.java#App.main')).toContain('entry point');
  expect(note('App.java#App')).toContain('its members');
  expect(note('jobs.py#task')).toContain('decorator');
  expect(note('jobs.py#Worker.run')).toContain('base type');
  expect(note('jobs.py#Worker.__repr__')).toContain('The language');
  expect(note('jobs.py#configured')).toContain('in a string');
  expect(note('test_jobs.py#test_it')).toContain('test runner');
  expect(note('jobs.py#unused')).toBe('No use of it was found.');
});
