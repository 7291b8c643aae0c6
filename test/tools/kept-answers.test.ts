import { expect, it, onTestFinished, vi } from 'vitest';
import { openLibrary } from '../support/library.js';

it.each([
  ['find_callers', { function_name: 'render_total' }],
  ['get_dependencies', { file_path: 'render_total.py' }],
])('%s searches on when it is asked again, after it had no time for the text files', async (tool, args) => {
  const { call } = await openLibrary({
    'render_total.py': 'def render_total(): pass\n',
    'jobs.yml': 'run: render_total.py\nhook: render_total\n',
  });
  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 11_000));
  onTestFinished(() => clock.mockRestore());
  expect((await call(tool, args)).warnings).toEqual(['There was no time to search 1 text file. Ask again.']);
  clock.mockRestore();
  const complete = await call(tool, args);
  expect(complete.warnings).toBeUndefined();
  expect(complete.mentions_total).toBeGreaterThan(0);
});
