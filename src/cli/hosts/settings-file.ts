// Reads a host's settings, which are JSON with comments or TOML.
import { readFileSync, statSync } from 'node:fs';
import { isTable } from '../../base/config-values.js';
import { decodeExactly } from '../../base/decode.js';
import { attempt } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { jsonProblem, readJson } from '../../packages/json.js';
import { readToml, tomlProblem } from '../../packages/toml.js';
import { isToml } from './entry.js';

/** Claude Code's file grows with the user's history, to tens of megabytes. */
const MAX_BYTES = 256 << 20;

/** Undefined if there is no such file. A refusal's message is the cause, as a clause. */
export function readText(file: string): { bytes: Buffer; text: string; mode: number } | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Refusal('it is not a file');
  if (stats.size > MAX_BYTES) throw new Refusal(`it is over ${MAX_BYTES >> 20} MB`);
  const bytes = readFileSync(file);
  const text = decodeExactly(bytes);
  if (text.includes('\0')) throw new Refusal('it is not text, or is UTF-16 with no byte-order mark; save it as UTF-8');
  return { bytes, text, mode: stats.mode };
}

export function parseSettings(file: string, text: string): Record<string, unknown> {
  // A large file has no comments, and the built-in parser is ten times as fast.
  const parsed: unknown = isToml(file) ? readToml(text) : attempt(() => JSON.parse(text));
  const problem = !parsed && (isToml(file) ? tomlProblem(text) : jsonProblem(text));
  if (problem) throw new Refusal(`it is ${problem}`);
  const settings = parsed ?? readJson(text) ?? {};
  if (!isTable(settings)) throw new Refusal('it is not a JSON object');
  return settings;
}
