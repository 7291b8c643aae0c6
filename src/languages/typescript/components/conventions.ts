// How the markup of Vue, Svelte and Astro spells names.
import type { Conventions } from '../../conventions.js';
import { uncapitalised } from '../../spelling.js';
import { conventions } from '../conventions.js';
import { camelCaseOf, kebabCaseOf } from './extract/names.js';

/** A template or script in a language that is not read, such as Pug. */
const UNREAD_BLOCK = /<(template|script)\s[^<>]{0,200}\blang=["']?(?!html|[jt]s|typescript)\w[^]*?(?:<\/\1>|$)/g;

export const astroConventions: Conventions = {
  ...conventions,
  // `{size}` is `size={size}`.
  expandShorthand: (lead) => (lead.startsWith('{') ? ['', '={', ''] : undefined),
};

export const svelteConventions: Conventions = {
  ...conventions,
  directives: UNREAD_BLOCK,
  // `bind:size` is `bind:size={size}`.
  expandShorthand: (lead) => (lead === ':' ? [lead, '={', '}'] : astroConventions.expandShorthand?.(lead)),
};

export const vueConventions: Conventions = {
  ...conventions,
  directives: UNREAD_BLOCK,
  // `:size` is `:size="size"`.
  expandShorthand: (lead) => (lead ? [lead, '="', '"'] : undefined),
  // `<egg-timer :cooking-time>` is `<EggTimer :cookingTime>`.
  respell(source, at, name, newName) {
    const written = [kebabCaseOf(name), uncapitalised(name)].find((each) => source.startsWith(each, at));
    if (!written) return undefined;
    const text = kebabCaseOf(newName);
    return { length: written.length, text: camelCaseOf(text).slice(1) === newName.slice(1) ? text : newName };
  },
};
