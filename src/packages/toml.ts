import { TomlError, parse } from 'smol-toml';

/** Undefined unless all of it is TOML. */
export function readToml(text: string): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

export function tomlProblem(text: string): string | undefined {
  try {
    parse(text);
    return undefined;
  } catch (error) {
    return `invalid TOML${error instanceof TomlError ? ` at line ${error.line}` : ''}`;
  }
}
