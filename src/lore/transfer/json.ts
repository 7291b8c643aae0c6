import { getNodeValue, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { attempt } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { MAX_OBJECT_DEPTH, depthExceeds } from '../model.js';

/** It allows for the arrays and objects that enclose a lore in the file. */
const MAX_DEPTH = MAX_OBJECT_DEPTH + 8;

/** JSON as people save it, with comments and trailing commas. Several values, as in JSON Lines, give a list. */
export function readJson(text: string): unknown {
  const errors: ParseError[] = [];
  // It is read as the inside of a list, whose own commas may be missing. The only exception is a stack overflow.
  const nodes = attempt(() => parseTree(`[${text}\n]`, errors, { allowTrailingComma: true })?.children);
  if (!nodes) throw tooDeep();
  const starts = new Set(nodes.map(({ offset }) => offset));
  const error = errors.find(
    (each) => !(printParseErrorCode(each.error) === 'CommaExpected' && starts.has(each.offset)),
  );
  if (error) throw notJson(text, error);
  if (!nodes.length) throw new Refusal('it is empty');
  const values: unknown[] | undefined = attempt(() => nodes.map(getNodeValue));
  if (!values || depthExceeds(values, MAX_DEPTH)) throw tooDeep();
  return values.length === 1 ? values[0] : values;
}

const tooDeep = () => new Refusal(`it is nested more than ${MAX_DEPTH} deep`);

function notJson(text: string, { error, offset }: ParseError): Refusal {
  const lines = text.slice(0, offset - 1).split('\n');
  const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
  return new Refusal(
    `it is not JSON (${offset > text.length ? 'it ends too early,' : cause.toLowerCase()} at ${place})`,
  );
}
