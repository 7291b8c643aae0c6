// Parses a file once, as the grammar can read it, and puts back into the tree what was kept from the grammar.
import { blank } from '../../../syntax/respelling.js';
import { TokenHashes } from '../../../syntax/token-hashes.js';
import type { Parse, Span, SyntaxTree } from '../../../syntax/tree.js';
import { mask } from './masking.js';
import { LEFT_OUT, respell } from './respellings.js';

export interface SwiftTree extends SyntaxTree {
  /** The code that the grammar was not shown, in source order. */
  leftOut: Span[];
}

/** An added `await` is a change, although the grammar never sees it. */
class HashesWithLeftOut extends TokenHashes {
  constructor(private readonly parsed: TokenHashes) {
    super();
  }

  override hash(bounds: readonly number[]): number {
    return this.parsed.hash(bounds) ^ super.hash(bounds);
  }
}

export function parseSwift(source: string, parse: Parse): SwiftTree {
  const { text, comments, strings } = mask(source);
  const leftOut: Span[] = [];
  const shown = text.replace(LEFT_OUT, (code: string, start: number) => {
    leftOut.push({ start, end: start + code.length });
    return blank(code);
  });
  const tree = parse(respell(shown), 0, source);
  const tokens = new HashesWithLeftOut(tree.tokens);
  for (const { start, end } of leftOut) {
    const code = text.slice(start, end).replace(/[\s,]/g, '');
    if (code) tokens.addToken(code, 0, code.length, start, false);
  }
  return { ...tree, comments, strings, tokens, leftOut };
}
