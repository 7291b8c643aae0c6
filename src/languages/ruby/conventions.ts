// What Ruby calls, keeps and names by convention.
import type { Conventions } from '../conventions.js';
import { Mark } from './extract/marks.js';

const RESERVED_WORDS =
  `BEGIN END alias and begin break case class def defined? do else elsif end ensure false for if in module
  next nil not or redo rescue retry return self super then true undef unless until when while yield initialize`.split(
    /\s+/,
  );

/** What the interpreter and the core classes call, and the operators. */
const CALLED_BY_NAME =
  /^(?:\W+|initialize_(?:copy|dup|clone)|(?:respond_to|const|method)_missing\??|inherited|included|extended|prepended|(?:append|prepend)_features|extend_object|(?:singleton_)?method_(?:added|removed|undefined)|const_added|to_(?:s|str|a|ary|h|hash|i|int|f|sym|proc|io|path|json|yaml)|inspect|pretty_print|hash|eql\?|coerce|each|call|succ|deconstruct(?:_keys)?|marshal_(?:dump|load)|_dump|_load|(?:encode|init)_with|(?:detailed_)?message|exception)$/;

export const conventions: Conventions = {
  reservedWords: RESERVED_WORDS,
  identifier: /^[\p{ID_Start}_]\p{ID_Continue}*[?!]?$/u,
  hooks: CALLED_BY_NAME,
  calledByName: CALLED_BY_NAME,
  overridesUnmarked: ({ kind }) => kind === 'method',
  inertDecorators: Object.values(Mark),
  // Any symbol may be sent, and a string may hold code: for `class_eval`, for a template or for the browser.
  looseWordsAreUses: true,
  // `"#{kind}_fields"` and `kind + '_fields'`
  computedEnds: /(?:#\{[^{}\n]{1,200}\}|\+ ["'])(_\w{2,60}|[A-Z]\w{2,60})[?!=]?["']/g,
  computesNames: true,
  readsByCalling: true,
  // `Order#@total` and `@total`
  plainName: (written) => written.replace(/(?<=^|[#.])@@?(\w+)$/, '$1(field)'),
  // `total:` alone is short for `total: total`.
  expandShorthand: () => ['', ': ', '', ':'],
};
