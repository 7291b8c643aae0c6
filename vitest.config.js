import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// A test mostly waits for its server, so there is one more worker than there are cores.
const workers = Math.min(availableParallelism() + 1, 8);

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    minWorkers: workers,
    maxWorkers: workers,
    // A worker loads the source and the grammars once for all its files.
    isolate: false,
    // A test's scan is over before V8 has optimised a grammar.
    poolOptions: { forks: { execArgv: ['--liftoff-only'] } },
    // Real servers and workers take seconds to start on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
