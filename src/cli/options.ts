import { Command, Option } from 'commander';
import { attempt } from '../base/errors.js';
import { LANGUAGE_LABELS, labelFor } from '../languages/index.js';
import { defaultSettings } from '../library/default-settings.js';
import { InvalidArguments } from '../tools/errors.js';
import type { Settings } from '../tools/settings.js';
import { ALL_TOOLSETS, TOOLSETS } from '../tools/toolsets.js';
import { LOG_LEVELS, stderrLog } from './log.js';

const MIN_OUTPUT = 1000;

const OPTIONS = {
  toolsets: ['<a,b|all>', `the tools to offer: ${TOOLSETS.join(', ')}; all leaves out edit`],
  format: ['<json|text>', 'the form of every answer'],
  'max-output': ['<chars>', 'the longest answer (default 24000)'],
  languages: ['<a,b>', 'index only these languages'],
  include: ['<glob>', 'index these files even if they are ignored; repeatable'],
  exclude: ['<glob>', 'leave these files out; repeatable'],
  'max-files': ['<count>', 'index no more files than this'],
  'max-file-size': ['<size>', 'skip larger files, in bytes, KB or MB (default 2MB)'],
  'cache-ttl': ['<seconds>', 'how long an answer is kept while nothing changes (default 300)'],
  'no-watch': ['', 'compare file times before each answer instead of watching'],
  'no-cache': ['', 'neither read nor write the cache on disk'],
  snapshot: ['<id|pinned>', 'read this snapshot instead of the files on disk'],
  'embeddings-url': ['<url>', 'an OpenAI-compatible server to embed lore with, in place of the bundled model'],
  'embeddings-model': ['<name>', "that server's model"],
  'log-level': ['<level>', 'debug, info, warn (default), error or silent'],
} as const;

type OptionName = keyof typeof OPTIONS;

const twinOf = (name: string) => `LOREGREP_${name.toUpperCase().replaceAll('-', '_')}`;

/** Every variable that LoreGrep reads; `doctor` warns of others that look like one. */
export const VARIABLES = [...Object.keys(OPTIONS), 'root', 'cache-dir', 'data-dir', 'embeddings-key'].map(twinOf);

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

/** Adds the options that every command takes. */
export function withCommonOptions(command: Command): Command {
  for (const [name, [value, help]] of Object.entries(OPTIONS)) {
    const option = new Option(`--${name} ${value}`.trim(), `${help} [${twinOf(name)}]`);
    command.addOption(value ? option.argParser(collect) : option);
  }
  return command;
}

/** The settings from a command's options, or failing those from their environment twins. */
export function settingsFrom(command: Command): Settings {
  const defaults = defaultSettings();
  const given = new GivenOptions(command);
  const toolsets = given
    .list('toolsets')
    ?.flatMap((name) => (name === 'all' ? ALL_TOOLSETS : oneOf('toolsets', TOOLSETS, name)));
  return {
    ...defaults,
    toolsets: toolsets ?? defaults.toolsets,
    format: given.choice('format', ['json', 'text']),
    maxOutput: given.integer('max-output', MIN_OUTPUT) ?? defaults.maxOutput,
    languages: given.list('languages')?.map((name) => labelFor(name) ?? oneOf('languages', LANGUAGE_LABELS, name)),
    include: given.list('include'),
    exclude: given.list('exclude'),
    maxFiles: given.integer('max-files', 1),
    maxFileSize: given.size('max-file-size'),
    cacheTtlSeconds: given.integer('cache-ttl', 0) ?? defaults.cacheTtlSeconds,
    freshness: given.flag('no-watch') ? 'sweep' : 'events',
    cacheDir: given.flag('no-cache') ? undefined : defaults.cacheDir,
    snapshot: given.list('snapshot')?.at(-1),
    embeddings: endpointFrom(given),
    log: stderrLog(given.choice('log-level', LOG_LEVELS) ?? 'warn'),
  };
}

function endpointFrom(given: GivenOptions): Settings['embeddings'] {
  const [url, model] = [given.text('embeddings-url'), given.text('embeddings-model')];
  if (!url && !model) return undefined;
  if (!url || !model) throw new InvalidArguments('--embeddings-url and --embeddings-model must be given together.');
  if (!/^https?:\/\/[^/@]+(\/|$)/i.test(url) || !URL.canParse(url))
    throw new InvalidArguments(
      '--embeddings-url takes an address such as http://localhost:11434/v1. Put a key in LOREGREP_EMBEDDINGS_KEY.',
    );
  return { url, model, key: process.env[twinOf('embeddings-key')] };
}

/** The options as they were typed, for a command line that repeats them. */
export function typedOptions(command: Command): string[] {
  const given = new GivenOptions(command);
  return Object.entries(OPTIONS).flatMap(([name, [value]]) =>
    value ? given.typed(name).flatMap((each) => [`--${name}`, each]) : given.isTyped(name) ? [`--${name}`] : [],
  );
}

function parsed(args: readonly string[]) {
  const command = withCommonOptions(new Command())
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  return { command, ...attempt(() => command.parseOptions([...args])) };
}

/** Takes a server's arguments apart. Options that this version does not know come last. */
export function readServerArguments(args: readonly string[]): { roots: string[]; options: string[] } {
  const { command, operands = [], unknown = [] } = parsed(args[0] === 'serve' ? args.slice(1) : args);
  return { roots: operands, options: [...typedOptions(command), ...unknown] };
}

/** The toolsets of a server that is started with these options. */
export const toolsetsIn = (options: readonly string[]): Settings['toolsets'] =>
  settingsFrom(parsed(options).command).toolsets;

class GivenOptions {
  constructor(private readonly command: Command) {}

  isTyped(name: string): boolean {
    return this.command.getOptionValueSource(new Option(`--${name}`).attributeName()) === 'cli';
  }

  typed(name: string): string[] {
    return this.command.getOptionValue(new Option(`--${name}`).attributeName()) ?? [];
  }

  /** Splits at commas, except those of a glob's `{a,b}`. */
  list(name: OptionName): string[] | undefined {
    const items = this.values(name).flatMap((value) => value.split(/,(?![^{]*\})/));
    const kept = items.map((item) => item.trim()).filter(Boolean);
    return kept.length ? kept : undefined;
  }

  text(name: OptionName): string | undefined {
    return this.values(name).at(-1);
  }

  choice<const T extends string>(name: OptionName, choices: readonly T[]): T | undefined {
    const value = this.values(name).at(-1);
    return value === undefined ? undefined : oneOf(name, choices, value);
  }

  integer(name: OptionName, least: number): number | undefined {
    const value = this.values(name).at(-1);
    if (value === undefined) return undefined;
    return /^\d+$/.test(value) && Number(value) >= least
      ? Number(value)
      : refuse(name, `a whole number from ${least}`, value);
  }

  size(name: OptionName): number | undefined {
    const value = this.values(name).at(-1);
    if (value === undefined) return undefined;
    const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?(?:([kmg])i?)?b?$/.exec(value.toLowerCase()) ?? [];
    const bytes = Math.floor(Number(amount) * 1024 ** ['', 'k', 'm', 'g'].indexOf(unit));
    return bytes >= 1 ? bytes : refuse(name, 'a size such as 500000, 500KB or 4MB', value);
  }

  flag(name: OptionName): boolean {
    return this.isTyped(name) || !/^(|0|false|no|off)$/i.test(process.env[twinOf(name)] ?? '');
  }

  private values(name: OptionName): string[] {
    const twin = process.env[twinOf(name)]?.trim();
    return this.isTyped(name) ? this.typed(name) : twin ? [twin] : [];
  }
}

function oneOf<T extends string>(name: OptionName, choices: readonly T[], value: string): T {
  return (
    choices.find((choice) => choice === value.toLowerCase()) ?? refuse(name, `one of ${choices.join(', ')}`, value)
  );
}

function refuse(name: OptionName, wanted: string, value: string): never {
  throw new InvalidArguments(`--${name} (or ${twinOf(name)}) takes ${wanted}, not "${value}".`);
}
