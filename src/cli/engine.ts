import { setFlagsFromString } from 'node:v8';

const INLINE_LITTLE = [
  '--max-inlined-bytecode-size-small=40',
  '--max-inlined-bytecode-size-cumulative=0',
  '--no-turbo-inline-array-builtins',
  '--no-turbo-loop-peeling',
  '--wasm-tiering-budget=300000',
];

/** To twice what is alive. By default it is four times, which a pass over a large workspace fills with garbage. */
const GROW_HEAP_SLOWLY = '--heap-growing-percent=100';

/** By Node's major version, since V8 renames its flags. From 24 on, a quick middle tier does the same job. */
const FLAGS: Record<string, readonly string[] | undefined> = {
  20: [...INLINE_LITTLE, '--interrupt-budget=400000'],
  22: [...INLINE_LITTLE, '--invocation-count-for-turbofan=15000'],
};

/**
 * Has V8 optimise later and inline less: by default, compiling the extractors takes 40% of a short scan. Call it before
 * any thread starts. Only the executable does, because the library's process is not ours.
 */
export function tuneEngine(): void {
  for (const flag of [GROW_HEAP_SLOWLY, ...(FLAGS[parseInt(process.versions.node)] ?? [])]) setFlagsFromString(flag);
}
