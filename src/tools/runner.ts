import { printable } from '../base/printable.js';
import { Refusal } from '../base/refusal.js';
import { shorten } from '../base/text.js';
import { resolverFor } from '../resolve/index.js';
import { GitFailure } from '../workspace/git.js';
import { filesOutsideWith } from '../workspace/outside/outside-search.js';
import type { AskOptions, InTime, Progress, View, ViewSource } from '../workspace/view.js';
import { DEFAULT_TIMEOUT_MS } from '../workspace/views/driver.js';
import { keepAnswer, keptAnswer } from './answer-cache.js';
import { chooseCheckout } from './checkouts.js';
import { runLongWork } from './long-work.js';
import type { Services } from './services.js';
import type { Format, Settings } from './settings.js';
import { lines, plural } from './text.js';
import type { Code, Tool, ToolContext } from './tool.js';
import { snapshotNamed } from './versions.js';

/** Stands in for `incomplete` while an answer is measured, since that is known only afterwards. */
const LONGEST_PROGRESS: Progress = { files_done: 9_999_999, files_total: 9_999_999 };
const MAX_WARNINGS = 5;
const MAX_WARNING_CHARS = 500;

/** What any answer may have beside its tool's own fields. */
interface Remarks {
  checkout?: string | undefined;
  warnings?: readonly string[] | undefined;
  files_outside_root?: number | undefined;
}

/** Runs a tool and gives the text to send. Rejects with a `Refusal` for what the caller can put right. */
export async function runTool(
  tool: Tool,
  givenArgs: unknown,
  served: Services,
  options: AskOptions = {},
): Promise<string> {
  const { args, services, checkout } = await chooseCheckout(served, givenArgs);
  const { maxOutput, cacheTtlSeconds } = services.settings;
  const key =
    tool.cacheable && cacheTtlSeconds > 0
      ? `${tool.name} ${JSON.stringify([args, checkout, services.rootProblems()])}`
      : undefined;
  const call = new ToolCall(tool, services, options, key, { checkout });
  for (const problem of services.rootProblems()) call.warn(problem);
  try {
    const text = call.render(await tool.run(args, call), call.incomplete);
    if (text.length > maxOutput)
      throw new Refusal(
        `The answer needs ${text.length} characters and --max-output is ${maxOutput}. Ask for less, or raise it.`,
      );
    if (key && call.view && call.mayBeKept) keepAnswer(call.view, key, text, cacheTtlSeconds);
    return text;
  } catch (error) {
    if (error instanceof AlreadyAnswered) return error.text;
    if (error instanceof Refusal)
      error.message = shorten(
        lines(error.message, incompleteText(call.incomplete), remarksText(call.remarks)),
        maxOutput,
      );
    throw error;
  }
}

/** Ends a call early. The cache is looked at inside the tool's own question, so that a miss takes no second view. */
class AlreadyAnswered {
  constructor(readonly text: string) {}
}

class ToolCall implements ToolContext {
  readonly signal: AbortSignal;
  readonly onProgress: AskOptions['onProgress'];
  readonly deadline: number;
  incomplete: Progress | undefined;
  /** The view that the last question was answered on. */
  view: View | undefined;
  private readonly warnings = new Set<string>();
  /** The names that `files_outside_root` is about, so that a question that is run again does not search again. */
  private countedNames: string | undefined;

  constructor(
    private readonly tool: Tool,
    readonly services: Services,
    { signal = new AbortController().signal, onProgress }: AskOptions,
    private readonly cacheKey: string | undefined,
    readonly remarks: Remarks,
  ) {
    this.signal = signal;
    this.onProgress = onProgress;
    this.deadline = performance.now() + (services.settings.timeoutMs ?? DEFAULT_TIMEOUT_MS);
  }

  /**
   * Whether the same call on the same view would get the same answer. What a warning says was left out may be covered next
   * time, and the files outside the root are no part of the view.
   */
  get mayBeKept(): boolean {
    return !this.incomplete && this.warnings.size === 0 && this.countedNames === undefined;
  }

  get isIncomplete(): boolean {
    return this.incomplete !== undefined;
  }

  async ask<T>(question: (code: Code) => T | Promise<T>, version?: string | ViewSource): Promise<T> {
    const workspace = await this.services.workspace();
    const source = typeof version === 'object' ? version : await snapshotNamed(this.services, version);
    this.signal.throwIfAborted();
    // A refusal travels as a value, so that "not found" can say when the scan was not finished.
    const attempt = async (view: View) => {
      this.view = view;
      const kept = this.cacheKey && keptAnswer(view, this.cacheKey);
      if (kept) return new AlreadyAnswered(kept);
      try {
        return { answer: await question({ view, workspace, resolver: resolverFor(view) }) };
      } catch (error) {
        if (error instanceof Refusal) return error;
        throw error;
      }
    };
    const { value, incomplete } = await source.ask(attempt, this);
    this.incomplete = incomplete ?? this.incomplete;
    if (value instanceof Refusal || value instanceof AlreadyAnswered) throw value;
    return value.answer;
  }

  readonly inTime: InTime = async (start) => {
    const { value, incomplete } = await runLongWork(await this.services.workspace(), this.tool.name, start, this);
    this.incomplete ??= incomplete;
    return value;
  };

  warn(message: string): void {
    const all = [...this.warnings.add(printable(shorten(message, MAX_WARNING_CHARS)))];
    const more = all.length - MAX_WARNINGS;
    this.remarks.warnings = more > 0 ? [...all.slice(0, MAX_WARNINGS), `And ${plural(more, 'more warning')}.`] : all;
  }

  async countFilesOutside({ view, workspace }: Code, names: readonly string[]): Promise<number | undefined> {
    if (!view.surroundings) return 0;
    if (this.countedNames === names.join('\n')) return this.remarks.files_outside_root;
    this.countedNames = names.join('\n');
    try {
      this.remarks.files_outside_root = (await filesOutsideWith(workspace.roots, names)).length;
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
      this.warn(`The checkout's files outside the root were not searched for uses: ${error.message}.`);
    }
    return this.remarks.files_outside_root;
  }

  fits(answer: object, chars = Infinity): boolean {
    return this.render(answer, LONGEST_PROGRESS).length <= Math.min(chars, this.services.settings.maxOutput);
  }

  render(answer: object, incomplete: Progress | undefined): string {
    return formatOf(this.tool, this.services.settings) === 'json'
      ? JSON.stringify({ status: 'success', incomplete, ...this.remarks, ...answer })
      : lines(incompleteText(incomplete), remarksText(this.remarks), this.tool.text(answer));
  }
}

function formatOf({ toolset }: Tool, { format }: Pick<Settings, 'format'>): Format {
  return format ?? (toolset === 'core' || toolset === 'lore' || toolset === 'lore-admin' ? 'json' : 'text');
}

const remarksText = ({ checkout, warnings = [], files_outside_root: outside }: Remarks): string =>
  lines(
    checkout && `Checkout: ${checkout}`,
    warnings,
    outside && `The name is also in ${plural(outside, 'file')} of this checkout outside the root.`,
  );

const incompleteText = (progress: Progress | undefined): string =>
  progress ? `Incomplete: ${progress.files_done} of ${progress.files_total} files are done. Ask again soon.` : '';
