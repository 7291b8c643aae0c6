import { parse, type ParseError } from 'jsonc-parser';

/** As much of a manifest as can be read, comments and trailing commas included. */
export function readJson(text: string | undefined): unknown {
  return text === undefined ? undefined : parse(text, [], { allowTrailingComma: true });
}

export function jsonProblem(text: string): string | undefined {
  const errors: ParseError[] = [];
  parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  return errors[0] && `invalid JSON at line ${text.slice(0, errors[0].offset).split('\n').length}`;
}
