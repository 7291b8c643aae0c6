import { groupBy } from '../base/collections.js';
import type { Library, Module } from '../packages/installed/model.js';
import { depthOf, folded, isInside } from '../packages/installed/module-names.js';
import type { InTime, LongWork } from '../workspace/view.js';
import type { Catalog, Found, Installed } from './catalog.js';
import { splitVersion, unknownModule } from './lookup.js';
import type { Listing } from './model.js';

export interface IndexedModule extends Listing {
  /** Undefined for the workspace. */
  library?: Library | undefined;
}

export interface Indexed {
  modules: IndexedModule[];
  /** What was not searched, and why. */
  skipped: { name: string; reason: string }[];
}

interface Chosen {
  installed: Installed;
  modules: Module[];
}

/** The declarations of the libraries, or of those modules that `within` names. They are read on first use, as far as time allows. */
export async function indexLibraries(
  catalog: Catalog,
  found: Found,
  within: string | undefined,
  { isOwnModule, inTime }: { isOwnModule: boolean; inTime: InTime },
): Promise<Indexed> {
  const chosen = await choose(found.installed, within);
  if (within && chosen.length === 0 && !isOwnModule) throw await unknownModule(found, within);
  if (chosen.some(({ installed, modules }) => modules.some(({ name }) => !installed.listings.has(name))))
    await inTime((work) => readAll(chosen, work).then(() => catalog.reader.release()));
  const missing = within ? [] : found.missing.map(({ name, remedy }) => ({ name, reason: `Not installed. ${remedy}` }));
  const broken = found.installed.flatMap(({ library, failure }) =>
    failure ? { name: library.name, reason: `Could not be read: ${failure}` } : [],
  );
  const uncovered = found.uncovered.map((name) => ({ name, reason: 'The libraries of this language are not read.' }));
  return {
    modules: chosen.flatMap((each) => modulesOf(each, within)),
    skipped: [...chosen.flatMap(skippedOf), ...(within ? [] : uncovered), ...broken, ...missing],
  };
}

async function choose(libraries: readonly Installed[], within: string | undefined): Promise<Chosen[]> {
  const { name: wanted, version } = splitVersion(within ?? '');
  const chosen = libraries.map(async (installed) => {
    const { library } = installed;
    if (within ? version && version !== library.version : library.role === 'indirect')
      return { installed, modules: [] };
    const all = await installed.modules();
    if (!within) return { installed, modules: all.filter(({ onRequest }) => !onRequest) };
    if (isWhole(library, wanted)) return { installed, modules: all };
    const inside = all.filter((module) => isInside(module.name, wanted) || module.alias === wanted);
    const modules = inside.length
      ? inside
      : [library.unlisted?.(wanted) ?? all.filter(({ name }) => wanted.startsWith(`${name}::`))];
    return { installed, modules: modules.flat() };
  });
  return (await Promise.all(chosen)).filter(({ modules }) => modules.length > 0);
}

const isWhole = (library: Library, wanted: string) => folded(library.name) === folded(wanted);

/** Dependencies and standard libraries side by side, so that neither waits for the other; top-level modules first. */
async function readAll(chosen: readonly Chosen[], work: LongWork): Promise<void> {
  const progress = { files_done: 0, files_total: chosen.flatMap(({ modules }) => modules).length };
  work.progress = progress;
  const read = async (libraries: readonly Chosen[]) => {
    for (const { installed, modules } of libraries) {
      for (const module of modules.toSorted((a, b) => depthOf(a.name) - depthOf(b.name))) {
        work.signal?.throwIfAborted();
        await installed.read(module);
        progress.files_done++;
      }
    }
  };
  await Promise.all([...groupBy(chosen, ({ installed }) => installed.library.role).values()].map(read));
}

function modulesOf({ installed: { library, listings }, modules }: Chosen, within: string | undefined): IndexedModule[] {
  const wanted = splitVersion(within ?? '').name;
  return modules.flatMap(({ name, alias }) => {
    const read = listings.get(name);
    if (!read || read instanceof Error) return [];
    const takesAll = !within || isWhole(library, wanted) || alias === wanted;
    return read
      .filter(({ module }) => takesAll || isInside(module, wanted))
      .map((listing) => ({ ...listing, library }));
  });
}

function skippedOf({ installed: { library, listings }, modules }: Chosen): Indexed['skipped'] {
  const outcomes = modules.map(({ name }) => listings.get(name));
  const waiting = outcomes.filter((outcome) => !outcome).length;
  const failure = outcomes.find((outcome) => outcome instanceof Error);
  if (waiting > 0)
    return [
      {
        name: library.name,
        reason: `Still being read (${waiting} of ${modules.length} modules left). Ask again soon.`,
      },
    ];
  return failure ? [{ name: library.name, reason: `Could not be read in full: ${failure.message}` }] : [];
}
