// The names of a component, and the spellings that markup has for a name.
import { capitalised } from '../../../spelling.js';

/** `egg-timer` is `eggTimer`. */
export const camelCaseOf = (name: string): string =>
  name.replace(/(?<=[^-])-([\p{L}\p{N}])/gu, (_, first: string) => first.toUpperCase());

export const pascalCaseOf = (name: string): string => camelCaseOf(capitalised(name));

export const kebabCaseOf = (name: string): string => name.replace(/(?<=.)\p{Lu}/gu, '-$&').toLowerCase();

/** `Chart` for `Chart.vue` and `Chart.client.vue`, and `[...slug]` for `[...slug].astro`. */
export const componentNameOf = (fileName: string): string => fileName.replace(/(?<=.)(?:\.\w+)+$/, '');
