import { closeNames } from '../base/close-names.js';
import { Refusal } from '../base/refusal.js';
import type { Library, Missing, Module } from '../packages/installed/model.js';
import { folded, isInside, segmentsOf } from '../packages/installed/module-names.js';
import type { AskOptions } from '../workspace/view.js';
import type { Found, Installed } from './catalog.js';
import type { Description } from './model.js';

const MAX_SUGGESTIONS = 8;

export interface Described extends Description {
  library?: Library | undefined;
}

interface Match {
  installed: Installed;
  module: Module;
  /** The spelling that matched. The rest of the name lies inside the module. */
  as: string;
}

/** Takes the version off `name@1.2.3`. */
export function splitVersion(module: string): { name: string; version: string | undefined } {
  const [, name = module, version] = /^(.+)@(v?\d[^/@]*)$/.exec(module) ?? [];
  return { name, version };
}

/** What each library that has this module says about it. Several may share a namespace. */
export async function describeModule(
  found: Found,
  asked: string,
  name: string | undefined,
  options: AskOptions,
): Promise<Described[]> {
  const { name: wanted, version } = splitVersion(asked);
  const installed = found.installed.filter(({ library }) => !version || library.version === version);
  const likely = installed.filter(({ library }) => isInside(folded(wanted), folded(library.name)));
  let matches = await matchesIn(likely, wanted);
  if (!matches.some((match) => match.as === wanted)) matches = await matchesIn(installed, wanted);
  const lacking = found.missing.find((missing) => holds(missing, wanted));
  if (matches.length === 0) throw await unknownModule(found, asked, lacking);
  const described: Described[] = [];
  for (const { installed, module, as } of firstVersions(matches)) {
    const path = [...segmentsOf(wanted.slice(as.length)), ...segmentsOf(name ?? '')];
    const description = await installed.describe(module, path, options);
    described.push({
      ...description,
      library: installed.library,
      gaps: [...description.gaps, ...otherVersions(matches, installed)],
    });
  }
  if (!name && described.every(({ offered }) => offered)) throw await unknownModule(found, asked, lacking, described);
  return withName(described, name);
}

/** Those that have the name, or else a refusal with the nearest names. */
export function withName(described: readonly Described[], name: string | undefined): Described[] {
  const having = described.filter(({ offered }) => !offered);
  if (having.length > 0) return having;
  const offered = described.flatMap((each) => each.offered ?? []);
  const close = closeNames(segmentsOf(name ?? '').at(-1) ?? '', offered);
  const where = described.map(({ module, library }) => (library ? `${module} ${library.version}` : module));
  const next = close.length ? `Did you mean: ${close.join(', ')}?` : 'Leave out name to list what it has.';
  throw new Refusal(`${[...new Set(where)].join(', ')} has no public "${name}". ${next}`);
}

const holds = (missing: Missing, module: string): boolean =>
  missing.holds?.(module) ?? isInside(folded(module), folded(missing.name));

/** The modules whose names are the longest start of the wanted one. */
async function matchesIn(libraries: readonly Installed[], wanted: string): Promise<Match[]> {
  const matches: Match[] = [];
  for (const installed of libraries) {
    const listed = await installed.modules();
    const unlisted = listed.some(({ name }) => name === wanted) ? undefined : installed.library.unlisted?.(wanted);
    for (const module of unlisted ? [unlisted] : listed) {
      const as = [module.name, module.alias].find(
        (each) => each && isInside(wanted, each) && wanted[each.length] !== '/',
      );
      if (as) matches.push({ installed, module, as });
    }
  }
  const rank = ({ as, module }: Match) => 2 * as.length + Number(as === module.name);
  const best = Math.max(...matches.map(rank));
  return matches.filter((match) => rank(match) === best);
}

const isSameLibrary = (a: Installed, b: Installed) => a.language === b.language && a.library.name === b.library.name;

const firstVersions = (matches: readonly Match[]): Match[] =>
  matches.filter((match) => matches.find(({ installed }) => isSameLibrary(installed, match.installed)) === match);

function otherVersions(matches: readonly Match[], shown: Installed): string[] {
  return matches
    .filter(({ installed }) => installed !== shown && isSameLibrary(installed, shown))
    .map(({ installed, module }) => `Also installed: ask for ${module.name}@${installed.library.version}.`);
}

export async function unknownModule(
  { installed, missing, uncovered }: Found,
  asked: string,
  lacking = missing.find((each) => holds(each, asked)),
  parents: readonly Described[] = [],
): Promise<Refusal> {
  if (lacking) return new Refusal(`${lacking.name} is not installed. ${lacking.remedy}`);
  const { name, version } = splitVersion(asked);
  const modules = await Promise.all(installed.map((each) => each.modules()));
  const names = installed.flatMap(({ library }, i) =>
    (modules[i] ?? []).map((module) => (version && module.name === name ? `${name}@${library.version}` : module.name)),
  );
  const query = folded(name);
  const containing = names.filter((each) => folded(each).includes(query)).sort((a, b) => a.length - b.length);
  const ofPackage = installed.flatMap(({ library }, i) => (folded(library.name) === query ? (modules[i] ?? []) : []));
  const separator = name.includes('::') ? '::' : '.';
  const inner = parents.flatMap(({ module, offered = [] }) =>
    closeNames(segmentsOf(name).at(-1) ?? '', offered).map((each) => `${module}${separator}${each}`),
  );
  const around = names.filter((each) => isInside(name, each));
  const close = new Set([
    ...containing,
    ...ofPackage.map((each) => each.name),
    ...inner,
    ...closeNames(name, names),
    ...around,
  ]);
  const next = close.size
    ? `Did you mean: ${[...close].slice(0, MAX_SUGGESTIONS).join(', ')}?`
    : 'Name it as you would import it. Only installed dependencies and standard libraries are known.';
  const absent = missing.slice(0, 3).map((each) => ` ${each.name} is not installed. ${each.remedy}`);
  const broken = installed.flatMap(({ library, failure }) =>
    failure ? ` ${library.name} could not be read: ${failure}.` : [],
  );
  const unread = uncovered.length ? ` The libraries of ${uncovered.join(', ')} are not read.` : '';
  return new Refusal(`Unknown module "${asked}". ${next}${unread}${close.size ? '' : [...broken, ...absent].join('')}`);
}
