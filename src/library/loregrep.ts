import { messageOf } from '../base/errors.js';
import { Refusal } from '../base/refusal.js';
import { LANGUAGES, LANGUAGE_LABELS, labelFor } from '../languages/index.js';
import { UnknownCommand } from '../tools/errors.js';
import { inputSchemaOf } from '../tools/input-schema.js';
import { runTool } from '../tools/runner.js';
import type { Settings } from '../tools/settings.js';
import { toolNamed, toolsIn } from '../tools/table.js';
import { ALL_TOOLSETS, TOOLSETS, type Toolset } from '../tools/toolsets.js';
import { NO_TIMEOUT_MS, defaultSettings } from './default-settings.js';
import { chooseRoots } from './roots.js';
import { scanWorkspace } from './scan.js';
import { Session } from './session.js';
import { LoreGrepError, type ScanResult, type ToolResult, type ToolSchema } from './types.js';

/** What a builder has been told. */
export interface LoreGrepOptions {
  /** Every language when left out. */
  languages?: readonly string[];
  maxFiles?: number;
  cacheTtlSeconds?: number;
  toolsets?: readonly Toolset[];
  watch?: boolean;
}

/** An index of one repository, and the tools that answer from it. */
export class LoreGrep {
  private readonly settings: Settings;
  private session: Session | undefined;
  private roots: readonly string[] = [];

  constructor({ watch, ...options }: LoreGrepOptions = {}) {
    this.settings = {
      ...defaultSettings(),
      timeoutMs: NO_TIMEOUT_MS,
      toolsets: ['core'],
      ...options,
      format: 'json',
      freshness: watch ? 'events' : 'manual',
    };
  }

  static builder(): LoreGrepBuilder {
    return new LoreGrepBuilder();
  }

  /** The tools of these toolsets; by default those of `core`. */
  static getToolDefinitions(...toolsets: (Toolset | 'all')[]): ToolSchema[] {
    return toolsIn(toolsets.length ? checkToolsets(toolsets) : ['core']).map((tool) => ({
      name: tool.name,
      description: tool.description,
      input_schema: inputSchemaOf(tool),
    }));
  }

  getToolDefinitions(): ToolSchema[] {
    return LoreGrep.getToolDefinitions(...this.settings.toolsets);
  }

  /** Indexes a folder, in place of any earlier one. Scanning the same folder again reads only what changed. */
  async scan(path: string): Promise<ScanResult> {
    try {
      if (!path) throw new Refusal('scan needs the path of a folder.');
      this.roots = chooseRoots([path]);
    } catch (error) {
      throw new LoreGrepError('IoError', messageOf(error), { cause: error });
    }
    try {
      this.session ??= new Session(this.settings, () => this.roots);
      return await scanWorkspace(await this.session.rechooseRoots());
    } catch (error) {
      throw new LoreGrepError('AnalysisError', messageOf(error), { cause: error });
    }
  }

  /** `params` is an object, or the JSON text of one. A tool's refusal is a result with `success: false`. */
  async executeTool(name: string, params: unknown = {}): Promise<ToolResult> {
    if (!this.session) throw new LoreGrepError('NotScanned', 'Repository not scanned. Call scan(path) first.');
    const args = asJson(params);
    try {
      const text = await runTool(toolNamed(name, this.settings.toolsets), args, this.session);
      return { success: true, data: JSON.parse(text), error: null };
    } catch (error) {
      if (error instanceof Refusal && !(error instanceof UnknownCommand))
        return { success: false, data: {}, error: error.message };
      throw new LoreGrepError('ToolError', messageOf(error), { cause: error });
    }
  }

  /** Stops the workers and the watcher. A later `scan` starts afresh. */
  async close(): Promise<void> {
    const { session } = this;
    this.session = undefined;
    await session?.close();
  }
}

export class LoreGrepBuilder {
  private readonly options: LoreGrepOptions = {};

  withRustAnalyzer(): this {
    return this.withLanguage('rust');
  }

  withPythonAnalyzer(): this {
    return this.withLanguage('python');
  }

  /** JavaScript too. */
  withTypeScriptAnalyzer(): this {
    return this.withLanguage('typescript');
  }

  withGoAnalyzer(): this {
    return this.withLanguage('go');
  }

  withJavaAnalyzer(): this {
    return this.withLanguage('java');
  }

  withCSharpAnalyzer(): this {
    return this.withLanguage('csharp');
  }

  /** By any usual spelling, such as `kotlin` or `c++`. Without a name, every language. */
  withLanguages(...names: string[]): this {
    return this.withLabels(names.length ? names.map(checkLanguage) : LANGUAGE_LABELS);
  }

  maxFiles(limit: number): this {
    if (!Number.isInteger(limit) || limit < 1)
      throw new RangeError(`maxFiles takes a whole number from 1, not ${limit}.`);
    return this.set({ maxFiles: limit });
  }

  /** How long an answer is kept while nothing changes. An edit always ends it. */
  cacheTtl(seconds: number): this {
    if (!(seconds >= 0)) throw new RangeError(`cacheTtl takes a number of seconds from 0, not ${seconds}.`);
    return this.set({ cacheTtlSeconds: seconds });
  }

  toolsets(...toolsets: (Toolset | 'all')[]): this {
    return toolsets.length ? this.set({ toolsets: checkToolsets(toolsets) }) : this;
  }

  /** Follows edits, so that there is no need to scan again. */
  watch(enabled = true): this {
    return this.set({ watch: enabled });
  }

  build(): LoreGrep {
    return new LoreGrep(this.options);
  }

  private withLanguage(id: string): this {
    const dialects = LANGUAGES.filter((language) => language.id === id).flatMap((language) => language.dialects);
    return this.withLabels(dialects.map(({ label }) => label));
  }

  private withLabels(labels: readonly string[]): this {
    return this.set({ languages: [...(this.options.languages ?? []), ...labels] });
  }

  private set(options: LoreGrepOptions): this {
    Object.assign(this.options, options);
    return this;
  }
}

function checkLanguage(name: string): string {
  const label = labelFor(name);
  if (!label) throw new RangeError(`Unknown language "${name}". Use any of: ${LANGUAGE_LABELS.join(', ')}.`);
  return label;
}

function checkToolsets(names: readonly (Toolset | 'all')[]): Toolset[] {
  return names.flat().flatMap((name) => {
    if (name === 'all') return ALL_TOOLSETS;
    if (TOOLSETS.includes(name)) return name;
    throw new RangeError(`Unknown toolset "${name}". Use all, or any of: ${TOOLSETS.join(', ')}.`);
  });
}

function asJson(params: unknown): unknown {
  try {
    return JSON.parse(typeof params === 'string' ? params : JSON.stringify(params));
  } catch (error) {
    throw new LoreGrepError('JsonError', `The parameters are not JSON: ${messageOf(error)}`, { cause: error });
  }
}
