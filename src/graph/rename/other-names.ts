// The uses that name a symbol in another spelling, and what a rename does to each.
import { conventionsOf } from '../../languages/conventions.js';
import { accessorsOf, type CodeSymbol, type Resolver } from '../../resolve/index.js';
import { foreignNamesOf } from '../uses/candidates.js';
import { placeAt } from '../uses/occurrences.js';
import { isCertain, searchUses } from '../uses/search.js';
import type { Edit } from './plan.js';

/** Renaming a field renames the accessors that a generator writes for it. */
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
    return text === undefined ? [] : { ...placeAt(file, at), length: name.length, text, nameOffset: undefined };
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

/** `[Audited]` names an `AuditedAttribute`. */
export async function shortNameEdits(resolver: Resolver, target: CodeSymbol, newName: string): Promise<Edit[]> {
  const implicitNames = target.file.rules.implicitNamesOf(target);
  const short =
    implicitNames === 'any'
      ? undefined
      : implicitNames.find((name) => name !== target.name && target.name.startsWith(name));
  if (!short) return [];
  const suffix = target.name.slice(short.length);
  const text = newName.endsWith(suffix) && newName !== suffix ? newName.slice(0, -suffix.length) : newName;
  const uses = (await searchUses(resolver, target)).filter(
    ({ site, evidence }) => site.name === short && isCertain(evidence),
  );
  return uses.map(({ file, site: { at } }) => ({
    ...placeAt(file, at),
    length: short.length,
    text,
    nameOffset: undefined,
  }));
}

/** `<egg-timer>` names an `EggTimer`. Where one spelling is both a key and a variable, it is left. */
export async function respelledEdits(resolver: Resolver, target: CodeSymbol, newName: string): Promise<Edit[]> {
  const { name, file: home } = target;
  if (![home.language, ...home.language.dialects].some(({ conventions }) => conventions?.respell)) return [];
  return (await searchUses(resolver, target)).flatMap(({ file, site: { at, name: used }, evidence }) => {
    const { respell } = conventionsOf(file);
    const source = respell && used === name && isCertain(evidence) ? resolver.view.sourceOf(file.path) : undefined;
    const isAlone = source && !source.startsWith(name, at) && file.facts.sitesIn(at, at + 1).length === 1;
    const edit = isAlone ? respell?.(source, at, name, newName) : undefined;
    return edit ? { ...placeAt(file, at), ...edit, nameOffset: undefined } : [];
  });
}

/** Another dialect's `order.total` follows from the names of both `getTotal` and `setTotal`, so it is not edited. */
export async function foreignNameDoubts(resolver: Resolver, family: ReadonlySet<CodeSymbol>): Promise<string[]> {
  const doubts: string[] = [];
  for (const symbol of family) {
    const names = foreignNamesOf(resolver, symbol).flatMap(([name, { size }]) => (size > 0 ? name : []));
    const uses = names.length > 0 ? await searchUses(resolver, symbol) : [];
    for (const { file, site } of uses.filter(({ site }) => site.kind !== 'call' && names.includes(site.name)))
      doubts.push(`At ${file.path}:${file.facts.lineAt(site.at)}, "${site.name}" may stand for ${symbol.id}.`);
  }
  return doubts;
}
