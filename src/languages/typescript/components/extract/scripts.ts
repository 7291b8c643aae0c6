// What the top of a component file says about its scripts. The syntax half needs it before any grammar is loaded.

/** The language that the first script names, of those that name one. */
export const scriptLanguageOf = (source: string): string | undefined =>
  /<script\s(?:[^>"']|"[^"]{0,999}"|'[^']{0,999}'){0,999}?(?<![\w-])lang=["']?(\w+)/.exec(source)?.[1];
