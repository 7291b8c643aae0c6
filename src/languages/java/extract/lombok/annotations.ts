// Reads the Lombok annotations of a declaration.
import { EVERY_NAME, Flag } from '../../../../facts/model.js';
import type { SyntaxNode } from '../../../../syntax/tree.js';
import type { JavaBuilder } from '../builder.js';
import { isAnnotation } from '../nodes.js';
import { segmentsOf } from '../types.js';

/** An annotation's arguments as written, without quotes. One without a name is `value`. */
export type Settings = ReadonlyMap<string, string>;

/** By name, such as `Getter` or `Builder.Default`. */
export type Annotations = ReadonlyMap<string, Settings>;

const ACCESS_FLAGS = new Map([
  ['PUBLIC', Flag.Public],
  ['PROTECTED', Flag.Protected],
  ['PRIVATE', Flag.Private],
  ['PACKAGE', 0],
  ['MODULE', 0],
]);

export function lombokAnnotationsOf(builder: JavaBuilder, node: SyntaxNode): Annotations {
  const annotations = new Map<string, Settings>();
  for (const annotation of node.find('modifiers')?.children.filter(isAnnotation) ?? []) {
    const segments = segmentsOf(builder, annotation.child('name') ?? annotation);
    if (!isLomboks(builder, segments[0] ?? '')) continue;
    const settings = (annotation.child('arguments')?.namedChildren ?? []).map((argument): [string, string] => {
      const key = argument.child('key');
      return [key ? builder.text(key) : 'value', builder.text(argument.child('value') ?? argument).replaceAll('"', '')];
    });
    annotations.set(segments.filter((segment) => /^\p{Lu}/u.test(segment)).join('.'), new Map(settings));
  }
  return annotations;
}

/** Whether a name, or the first of a path, comes from Lombok. Spring has a `Value` too. */
function isLomboks({ imports }: JavaBuilder, name: string): boolean {
  const named = imports.find(({ local }) => local === name);
  const sources = named ? [named] : imports.filter((entry) => entry.name === EVERY_NAME);
  return name === 'lombok' || sources.some(({ module }) => /^lombok\b/.test(module));
}

/** The flags for an `AccessLevel`. Undefined for `NONE`, which says that nothing is written. */
export const accessFlagsOf = (level = 'PUBLIC'): number | undefined => ACCESS_FLAGS.get(level.replace(/.*\./, ''));
