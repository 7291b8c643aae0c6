// Attributes, inline assembly and the like may stand in more places than the grammars know, so none is parsed.
import type { Draft } from './draft.js';
import type { Token } from './lexer.js';
import type { TokenList } from './token-list.js';
import { ASSEMBLY, ATTRIBUTES, NOISE } from './words.js';

/** The tokens that are left. */
export function withoutAttributes(list: TokenList, draft: Draft): Token[] {
  const kept: Token[] = [];
  for (let at = 0, token; (token = list.tokens[at]);) {
    const isAssembly = ASSEMBLY.has(token.text);
    const end = isAssembly ? endOfAssembly(list, at) : endOfAttribute(list, at);
    if (end === at) {
      kept.push(token);
      at++;
      continue;
    }
    const tokens = list.tokens.slice(at, end);
    if (isAssembly) draft.hide(tokens);
    else
      for (const each of tokens) {
        draft.fill(each);
        each.leads = NOISE.has(token.text) ? 'specifier' : 'attribute';
      }
    at = end;
  }
  return kept;
}

function endOfAttribute(list: TokenList, at: number): number {
  const text = list.text(at);
  if (text === '[') return list.opens(at + 1, '[') && list.after(at + 1) === list.after(at) - 1 ? list.after(at) : at;
  if (!list.isName(at)) return at;
  if (NOISE.has(text)) return at + 1;
  return ATTRIBUTES.has(text) && list.opens(at + 1, '(') ? list.after(at + 1) : at;
}

function endOfAssembly(list: TokenList, at: number): number {
  let opener = at + 1;
  while (/^(?:_*volatile_*|goto|inline)$/.test(list.text(opener))) opener++;
  return list.opens(opener, '(') || list.opens(opener, '{') ? list.after(opener) : at;
}
