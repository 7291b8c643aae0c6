// Renaming a field renames the accessors that a generator writes for it.
import { accessorsOf, type CodeSymbol, type Resolver } from '../../resolve/index.js';
import { isCertain, searchUses } from '../uses/search.js';
import type { Edit } from './plan.js';

export async function accessorChanges(
  resolver: Resolver,
  field: CodeSymbol,
  newName: string,
): Promise<{ edits: Edit[]; doubts: string[] }> {
  const accessors = accessorsOf(field);
  if (accessors.length === 0) return { edits: [], doubts: [] };
  const renamed = new Map(
    accessors.map((each) => [each.name, field.file.rules.accessorNameAfterRename?.(each, newName)]),
  );
  const uses = (await searchUses(resolver, field)).filter(
    ({ evidence, resolution }) => isCertain(evidence) && resolution.indirect.includes(field),
  );
  const edits = uses.flatMap(({ file, site: { at, name } }) => {
    const text = renamed.get(name);
    const place = { path: file.path, at, ...file.facts.positionAt(at) };
    return text === undefined ? [] : { ...place, length: name.length, text, nameOffset: undefined };
  });
  const untold = new Set(uses.map(({ site }) => site.name).filter((name) => renamed.get(name) === undefined));
  const tied = accessors.flatMap((accessor) =>
    [...resolver.overriddenBy(accessor), ...resolver.implementationsOf(accessor)].map(
      ({ id }) => `The generated ${accessor.name} changes its name too, and then no longer matches ${id}.`,
    ),
  );
  return {
    edits,
    doubts: [...Array.from(untold, (name) => `The generated ${name} may change its name too.`), ...tied],
  };
}
