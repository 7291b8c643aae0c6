import { Worker, type WorkerOptions } from 'node:worker_threads';
import { builtPath } from '../base/assets.js';

/** Starts a built `<name>.worker.ts`, apart from the process's stdout and from the flags that the host gave Node. */
export const startWorker = (name: string, options: WorkerOptions = {}): Worker =>
  new Worker(builtPath(`${name}.worker.cjs`), { name: `loregrep-${name}`, stdout: true, execArgv: [], ...options });
