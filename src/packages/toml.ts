import { TomlError, parse } from 'smol-toml';
import { attempt } from '../base/errors.js';

/** Undefined unless all of it is TOML. */
export const readToml = (text: string): unknown => attempt(() => parse(text));

export function tomlProblem(text: string): string | undefined {
  try {
    parse(text);
    return undefined;
  } catch (error) {
    return `invalid TOML${error instanceof TomlError ? ` at line ${error.line}` : ''}`;
  }
}
