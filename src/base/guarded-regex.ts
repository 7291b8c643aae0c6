import { Script, createContext, type Context } from 'node:vm';
import { Refusal } from './refusal.js';

const REGEX_TIME_MS = 2000;

/** Ignores case unless the pattern has a capital letter of its own, or starts with `(?i)`. */
export function compileRegex(pattern: string, flags = ''): RegExp {
  const source = pattern.replace(/^\(\?i\)/, '');
  const exactCase = source === pattern && /\p{Lu}/u.test(source.replace(/\\./g, ''));
  try {
    return new RegExp(source, flags + (exactCase ? '' : 'i') + (/\\[pP]\{/.test(source) ? 'u' : ''));
  } catch (error) {
    const cause = error instanceof Error ? error.message.split(': ').at(-1) : '';
    throw new Refusal(`The pattern is not a valid regular expression (${cause}). Escape special characters with \\.`);
  }
}

let sandbox: { context: Context; script: Script } | undefined;

/** Gives a function that runs pieces of matching and stops them once together they have taken too long. */
export function regexTimeLimit(): (work: () => void) => void {
  let left = REGEX_TIME_MS;
  return (work) => {
    const { context, script } = (sandbox ??= { context: createContext(), script: new Script('work()') });
    const started = performance.now();
    context.work = work;
    try {
      script.runInContext(context, { timeout: Math.max(1, Math.ceil(left)) });
    } catch (error) {
      const timedOut =
        typeof error === 'object' && error && 'code' in error && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      // A regex that is too large fails only when it is first run.
      if (error instanceof SyntaxError) throw new Refusal('The pattern is too complex. Simplify it.');
      if (!timedOut) throw error;
      throw new Refusal(
        `The pattern took too long (over ${REGEX_TIME_MS / 1000} s). Avoid nested repetition such as (a+)+.`,
      );
    } finally {
      context.work = undefined;
      left -= performance.now() - started;
    }
  };
}
