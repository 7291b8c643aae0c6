// Module names as users write them, with `::`, `.`, `/` or `#` between their parts.
const SEPARATOR = /^(?:::|[./#])/;

/** Whether a name is a module's own, or that of something in it. */
export const isInside = (name: string, module: string): boolean =>
  name.startsWith(module) && (name.length === module.length || SEPARATOR.test(name.slice(module.length)));

/** The names in `a::b`, `a.b` or `a#b`. */
export const segmentsOf = (path: string): string[] => path.split(/::|[.#]/).filter(Boolean);

export const depthOf = (module: string): number => module.split(/::|[./]/).length;

/** For comparing a package's name with a module's, which spell the same words differently. */
export const folded = (name: string): string => name.toLowerCase().replaceAll('-', '_');
