import type { Expr } from '../../facts/model.js';
import { COMPUTED, textsOf } from '../reading/arguments.js';
import type { Tracer, Written } from '../reading/tracer.js';

/** The verb of a route that takes every method. */
export const ANY = 'ANY';
export const VERBS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS', 'TRACE'] as const;

/** A table from each verb's name in some spelling to something made from the verb. */
export const byVerb = <T>(spell: (verb: string) => string, make: (verb: string) => T): Record<string, T> =>
  Object.fromEntries(VERBS.map((verb) => [spell(verb), make(verb)]));

export const lower = (verb: string): string => verb.toLowerCase();
export const capitalised = (verb: string): string => verb.charAt(0) + lower(verb.slice(1));

/** With `keepsSlash`, a last part that ends in a slash leaves one at the end, as it does in some frameworks. */
export function joinRoute(parts: readonly string[], keepsSlash = false): string {
  const path = parts.flatMap((part) => part.split('/').filter(Boolean)).join('/');
  const endsInSlash = keepsSlash && path !== '' && parts.findLast(Boolean)?.endsWith('/');
  return `/${path}${endsInSlash ? '/' : ''}`;
}

/** The verb of a route's name. */
export const verbOf = ({ name }: { name: string }): string => name.slice(0, name.indexOf(' '));

/** The path of a route's name. */
export const pathOf = ({ name }: { name: string }): string => name.slice(name.indexOf(' ') + 1);

/** The verbs in a string, a list, or a library's constants such as `RequestMethod.GET` and `http.MethodGet`. */
export function verbsOf(tracer: Tracer, written: Written | undefined): string[] {
  return (written ? tracer.items(written) : []).flatMap((item) =>
    textsOf(tracer, item).map((text) =>
      text === COMPUTED ? constantVerb(item.expr) : text.toUpperCase().replace(/^ALL$/, ANY),
    ),
  );
}

export function constantVerb(expr: Expr): string {
  const name = 'name' in expr ? expr.name.toUpperCase() : '';
  return VERBS.find((verb) => name.endsWith(verb)) ?? ANY;
}
