// The texts that an expression may give, put together as code puts URLs together.
import { calledNameOf } from '../../facts/model.js';
import { COMPUTED } from '../reading/arguments.js';
import { namedRouteText } from './named-routes.js';
import { afterUnknownBase, isRootedPath } from './urls.js';
import { isCall, within, type Bound, type BoundCall, type Values } from './values.js';

const MAX_TEXTS = 8;
const MAX_TEXT_LENGTH = 500;

/** They give back their receiver's text, but for its type or a slash. */
const CONVERTING =
  /^(?:to_?(?:string|owned|uri|uristring)|string|as_str|into|parse|unwrap|expect|clone|build|replace(?:all)?|[lr]?strip|trim\w*|href|pathname)$/i;
/** They give back their first argument's. */
const WRAPPING =
  /^(?:str|string|from|uri|url|parse|create|from(?:path|uristring|_static)|encodeuri|trim(?:suffix|right))$/i;
const FORMATTING = /^(?:format|formatted|sprintf|buildandexpand)$/i;
const JOINING = /^(?:urljoin|join|joinpath|joinurl)$/i;
/** Django's and Flask's ways to get a URL from a route's name, and Starlette's. */
const REVERSING = /^(?:reverse(?:_lazy)?|url_for|url_path_for)$/;
const ROUTE_HELPER = /_(?:path|url)$/;
const PERCENT_SLOT = /%[sdv]/g;
const SLOT = /%[sdv]|\{(?!\?)[^{}]*\}/g;

export function textsOf(values: Values, bound: Bound): string[] {
  const find = () => values.sources(bound).flatMap((source) => textsOfSource(values, source));
  return [...new Set(values.limited(find, [COMPUTED]))].slice(0, MAX_TEXTS);
}

function textsOfSource(values: Values, source: Bound): string[] {
  const { expr } = source;
  if (isCall(source)) return textsOfCall(values, source);
  if (expr.kind === 'literal') return expr.type === 'null' ? [] : [expr.type === 'string' ? expr.text : COMPUTED];
  if (expr.kind === 'member' && CONVERTING.test(expr.name)) return textsOf(values, within(source, expr.object));
  if (expr.kind !== 'arithmetic') return [COMPUTED];
  const parts = expr.items.map((item) => textsOf(values, within(source, item)));
  const [[first = ''] = []] = parts;
  const [, second] = expr.items;
  // Python's `'/orders/%s' % id`.
  if (!second || parts.length > 2 || !first.match(PERCENT_SLOT)) return joined(parts, '');
  const given = (second.kind === 'tuple' ? second.items : [second]).map((item) => within(source, item));
  return [filled(values, first, given)];
}

function joined(parts: readonly (readonly string[])[], separator: string): string[] {
  const [first = [COMPUTED], ...others] = parts.map((part) => (part.length ? part : [COMPUTED]));
  const join = (starts: readonly string[], ends: readonly string[]) =>
    starts
      .flatMap((start) => ends.map((end) => (start + separator + end).slice(0, MAX_TEXT_LENGTH)))
      .slice(0, MAX_TEXTS);
  return [...others.reduce(join, first)];
}

function filled(values: Values, template: string, given: readonly Bound[]): string {
  let next = 0;
  return template.replace(SLOT, (slot) => {
    const key = slot.slice(1, -1);
    const named = given.find(({ expr }) => expr.kind === 'keyword' && expr.name === key);
    const argument = slot.startsWith('%') || key === '' ? given[next++] : (named ?? given[Number(key)]);
    return (argument && textsOf(values, argument)[0]) ?? COMPUTED;
  });
}

function textsOfCall(values: Values, call: BoundCall): string[] {
  const { callee } = call.expr;
  const name =
    callee.kind === 'type' && callee.type.kind === 'named' ? (callee.type.path.at(-1) ?? '') : calledNameOf(callee);
  const args = values.argumentsOf(call);
  const [first, second] = args;
  const texts = (bound: Bound | undefined) => (bound ? textsOf(values, bound) : [COMPUTED]);
  const results = values.results(call).flatMap(texts);
  if (results.some(isKnown)) return results;
  if (REVERSING.test(name) && first) return texts(first).map((text) => (isKnown(text) ? namedRouteText(text) : text));
  if (call.file.language.id === 'ruby' && ROUTE_HELPER.test(name)) return [namedRouteText(name)];
  const receiver = callee.kind === 'member' ? within(call, callee.object) : undefined;
  const own = CONVERTING.test(name) || FORMATTING.test(name) ? texts(receiver).filter(isKnown) : [];
  if (FORMATTING.test(name))
    return (own.length ? own : texts(first)).map((text) => filled(values, text, args.slice(own.length ? 0 : 1)));
  if (own.length) return own;
  if (JOINING.test(name)) {
    const listed = receiver?.expr.kind === 'list' ? receiver.expr.items.map((item) => within(call, item)) : args;
    return joined(listed.map(texts), '/');
  }
  // `new URL(path, base)` and `new Uri(base, path)`.
  if (WRAPPING.test(name)) return name === 'Uri' && texts(second).some(isKnown) ? texts(second) : texts(first);
  // Any other helper that is given a path, such as `withQuery('/orders', filter)`, may put a base before it.
  const paths = args.flatMap(texts).filter(isRootedPath);
  return paths.length ? paths.map(afterUnknownBase) : [COMPUTED];
}

export const isKnown = (text: string): boolean => text.replaceAll(COMPUTED, '') !== '';
