// Changes one value in a host's settings, and proves by parsing the result that nothing else has changed.
import { isDeepStrictEqual } from 'node:util';
import { isTable } from '../../base/config-values.js';
import { attempt } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { isToml } from '../hosts/entry.js';
import { parseSettings } from '../hosts/settings-file.js';
import { removeFromJson, setInJson, type JsonPath } from './json-edits.js';
import { removeFromToml, setInToml } from './toml-edits.js';

/** The text with the value set, or removed if it is undefined. */
export function withSetting(file: string, text: string, path: JsonPath, value: unknown): string {
  const before = parseSettings(file, text);
  const wanted = withValue(before, path, value);
  if (meanTheSame(before, wanted)) return text;
  const edited = edit(file, text, path, value);
  if (!attempt(() => meanTheSame(parseSettings(file, edited), wanted)))
    throw new Refusal(`${path.join('.')} is written twice or inline there, so it cannot be edited safely`);
  return edited;
}

function edit(file: string, text: string, path: JsonPath, value: unknown): string {
  if (!isToml(file)) return value === undefined ? removeFromJson(text, path) : setInJson(text, path, value);
  return value === undefined ? removeFromToml(text, path.map(String)) : setInToml(text, path.map(String), value);
}

function withValue(container: unknown, [key, ...rest]: JsonPath, value: unknown, name = ''): unknown {
  if (key === undefined) return value;
  if (typeof key === 'string') {
    const table = container === undefined ? {} : container;
    if (!isTable(table)) throw new Refusal(`its "${name}" is not an object`);
    return { ...table, [key]: withValue(table[key], rest, value, key) };
  }
  const list = container === undefined ? [] : container;
  if (!Array.isArray(list)) throw new Refusal(`its "${name}" is not a list`);
  return list.toSpliced(key, 1, withValue(list[key], rest, value, name));
}

const meanTheSame = (a: unknown, b: unknown) =>
  isDeepStrictEqual(a, b) || isDeepStrictEqual(withoutEmpty(a), withoutEmpty(b));

/** An empty container means the same as none. */
function withoutEmpty(value: unknown): unknown {
  if (value instanceof Date || (!Array.isArray(value) && !isTable(value))) return value;
  const kept = Object.entries(value)
    .map(([key, inner]) => [key, withoutEmpty(inner)] as const)
    .filter(([, inner]) => inner !== undefined);
  if (kept.length === 0) return undefined;
  return Array.isArray(value) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
}
