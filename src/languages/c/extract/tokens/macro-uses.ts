// No preprocessor runs, so macros are told from the code around them, and kept from the parser where it would fail on
// them. The walk knows only brackets and the starts of statements.
import { walkNamespace } from './class-macros.js';
import { walkDeclaration, walkParameters, walkRest } from './declaration-macros.js';
import type { Draft } from './draft.js';
import { walkEnumerators, walkExpressions } from './expression-macros.js';
import { Walk, type Region } from './regions.js';
import type { TokenList } from './token-list.js';
import { looksLikeMacro } from './words.js';
import { unwrapDeclaration } from './wrapped-declarations.js';

export function hideMacroUses(list: TokenList, draft: Draft): void {
  const walk = new Walk(list, draft);
  walk.add({ from: 0, to: list.tokens.length }, 'declarations');
  for (let region; (region = walk.regions.pop());) {
    if (region.holds === 'expressions') walkExpressions(walk, region);
    else if (region.holds === 'parameters') walkParameters(walk, region);
    else if (region.holds === 'enumerators') walkEnumerators(walk, region);
    else for (let at = region.from; at < region.to;) at = Math.max(at + 1, walkStatement(walk, at, region));
  }
}

/** Gives the place at which the next statement, or the one inside this, starts. */
function walkStatement(walk: Walk, at: number, region: Region): number {
  const { list } = walk;
  if (list.kind(at) === 'keyword') return walkKeyword(walk, at, region) ?? walkDeclaration(walk, at, region);
  if (list.isName(at)) return walkName(walk, at, region) ?? walkDeclaration(walk, at, region);
  const text = list.text(at);
  // A file may hold only the items of a list, for another to include.
  const isItem = list.kind(at) !== 'punctuation' || (text === '{' && list.text(list.after(at)) === ',');
  if (isItem && region.holds === 'declarations')
    return walk.hide(
      at,
      list.find({ from: at, to: region.to }, (each) => each === ';'),
    );
  if (text === '{') return list.opens(at, '{') ? walk.enter(at, 'statements') : at + 1;
  if (text === ';' || text === '}') return at + 1;
  const mayDeclare = text === '::' || (text === '~' && region.holds === 'declarations');
  return mayDeclare ? walkDeclaration(walk, at, region) : walkRest(walk, at, region);
}

function walkKeyword(walk: Walk, at: number, region: Region): number | undefined {
  const { list } = walk;
  switch (list.text(at)) {
    case 'if':
    case 'while':
    case 'for':
    case 'switch':
    case 'catch': {
      const opener = list.text(at + 1) === 'constexpr' ? at + 2 : at + 1;
      return list.opens(opener, '(') ? walkCondition(walk, opener) : opener;
    }
    case 'else':
    case 'do':
    case 'try':
      return at + 1;
    case 'case':
    case 'default':
      return list.find({ from: at, to: region.to }, (text) => text === ':' || text === ';') + 1;
    case 'public':
    case 'protected':
    case 'private':
      // `public slots:`
      return (list.isName(at + 1) && list.text(at + 2) === ':' ? walk.hide(at + 1, at + 2) : at + 1) + 1;
    case 'template':
      return walkTemplate(walk, at, region);
    case 'namespace':
      return walkNamespace(walk, at, region);
    case 'inline':
      return list.text(at + 1) === 'namespace' ? at + 1 : undefined;
    case 'extern':
      if (list.text(at + 1) === 'template') return walkTemplate(walk, walk.hide(at, at + 1), region);
      if (list.kind(at + 1) !== 'string') return undefined;
      return list.opens(at + 2, '{') ? walk.enter(at + 2, 'declarations') : at + 2;
    case 'requires':
      return walkConstraint(list, at + 1);
    default:
      return undefined;
  }
}

/** It may start with a declaration: `for (Reader reader(file); ...)`. */
function walkCondition(walk: Walk, opener: number): number {
  const { list } = walk;
  const inside = list.inside(opener);
  const declares = list.isWord(inside.from) && list.some(inside, (text) => text === ';');
  const from = declares
    ? walkDeclaration(walk, inside.from, { ...inside, holds: 'statements', className: '' })
    : inside.from;
  walk.add({ from, to: inside.to }, 'expressions');
  return list.after(opener);
}

function walkTemplate(walk: Walk, keyword: number, { to }: Region): number {
  const { list } = walk;
  // `template class Box<int>;` only asks for code to be made.
  if (list.text(keyword + 1) !== '<')
    return walk.hide(
      keyword,
      list.find({ from: keyword, to }, (text) => text === ';'),
    );
  const end = list.afterTemplateArguments(keyword + 1);
  for (const item of list.items({ from: keyword + 2, to: end - 1 })) {
    // `ENABLE_IF(size > 1)`
    const isMacro = list.isName(item.from) && list.opens(item.from + 1, '(');
    if (isMacro) walk.hide(item.from - Number(list.text(item.from - 1) === ','), item.to);
    else walk.add(item, 'parameters');
  }
  return end;
}

/** The place after `A<T> && (B<T>)`. */
function walkConstraint(list: TokenList, from: number): number {
  for (let at = from; ; at++) {
    if (list.opens(at, '(')) at = list.after(at);
    else while (list.isName(at) && list.text((at = list.afterTemplateArguments(at + 1))) === '::') at++;
    if (list.text(at) !== '&&' && list.text(at) !== '||') return at;
  }
}

/** Labels, and macros that stand for a statement or for the head of a loop. */
function walkName(walk: Walk, at: number, region: Region): number | undefined {
  const { list } = walk;
  const name = list.text(at);
  const isCall = list.opens(at + 1, '(');
  const end = isCall ? list.after(at + 1) : at + 1;
  const next = list.text(end);
  if (region.holds === 'declarations') {
    // Qt's `signals:`
    if (next === ':' && !isCall && list.isCpp && (name === 'signals' || looksLikeMacro(name)))
      return walk.hide(at, end + 1);
    const unwrapped = isCall ? unwrapDeclaration(walk, at) : undefined;
    if (unwrapped !== undefined) return unwrapped;
    const isOneOfRow = isCall && name !== region.className && list.startsLine(end) && list.text(end) === name;
    return isOneOfRow ? walk.hide(at, end) : undefined;
  }
  if (next === ':') return isCall ? walk.hide(at, end + 1) : end + 1;
  if (/^(?:emit|Q_EMIT)$/.test(name) && list.isWord(at + 1)) return walk.hide(at, at + 1);
  if (end >= region.to || next === 'else' || (next === 'while' && list.text(at - 1) === 'do'))
    return walk.hide(at, end, ';');
  if (next === '{' && (isCall || looksLikeMacro(name))) return walk.hide(at, end);
  const standsAlone = list.startsLine(end) && (isCall || looksLikeMacro(name));
  const precedesStatement = list.isWord(end) || (standsAlone && /^(?:\+\+|--)$/.test(next));
  // `LIST_OF(order) all;` declares something, and `EACH(order, all) save(order);` does not.
  const declares = list.isName(end) && /^[;=,[]$/.test(list.text(end + 1)) && !list.startsLine(end);
  return precedesStatement && (standsAlone || (isCall && !declares)) ? walk.hide(at, end) : undefined;
}
