// Gradle's scripts are code, so only what they spell out is read. Version catalogs are data.
import { entriesAt, stringAt, stringsIn, valueAt } from '../../base/config-values.js';
import { joinPath } from '../../base/paths.js';
import { captures } from '../../base/text.js';
import { readToml } from '../toml.js';
import type { Coordinates } from './maven.js';

export const BUILD_SCRIPTS = ['build.gradle', 'build.gradle.kts'];
export const SETTINGS_SCRIPTS = ['settings.gradle', 'settings.gradle.kts'];
export const VERSION_CATALOG = 'libs.versions.toml';
export const PROPERTIES_FILE = 'gradle.properties';

const withoutComments = (script: string): string =>
  script.replace(/("[^"\n]*"|'[^'\n]*')|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, '$1');

/** The folders of a build's projects, from that of its settings, by their paths without the first colon: `libs:core`. */
export function projectsIn(settings: string): Map<string, string> {
  const script = withoutComments(settings);
  const included = captures(script, /^[ \t]*include\b\s*(\([^)]*|(?:.*,\s*\n)*.*)/gm).flatMap((include) =>
    captures(include, /["']:?([^"']+)["']/g),
  );
  const moved = script.matchAll(/project\(\s*["']:?([^"']+)["']\s*\)\.projectDir\s*=[^"'\n]*["']([^"']+)["']/g);
  return new Map([
    ...included.map((path): [string, string] => [path, path.replaceAll(':', '/')]),
    ...Array.from(moved, ([, path = '', folder = '']): [string, string] => [
      path,
      joinPath(folder.replace(/^\$\{?\w+\}?\//, '')),
    ]),
  ]);
}

/** Equal for a project's path and for its accessor: `:libs:tide-core` and `projects.libs.tideCore`. */
export const accessorOf = (path: string): string => path.replace(/[-_]/g, '').replaceAll(':', '.').toLowerCase();

/** The paths or accessors of the projects that a build script depends on. */
export function projectsUsedBy(build: string): string[] {
  const script = withoutComments(build);
  return [
    ...captures(script, /\w[ \t(]+project\s*\(\s*(?:path\s*[:=]\s*)?["']:?([^"']+)["']/g),
    ...captures(script, /\bprojects\.([\w.]+)/g),
  ];
}

/** The libraries that a build script names, directly or through the catalog. `context` is text that may set its variables. */
export function librariesUsedBy(build: string, catalog: string | undefined, context: string): Coordinates[] {
  const script = withoutComments(build).replace(/^[ \t]*(?:classpath|mavenBom|.*[pP]latform\().*/gm, '');
  const valueOf = (name: string) =>
    new RegExp(`\\b${name}["']?\\]?\\s*[=,]\\s*["']?(\\d[\\w.+-]*)`).exec(`${script}\n${context}`)?.[1];
  const written = [
    ...script.matchAll(/\w[ \t(]+["']([\w.-]+):([\w.-]+)(?::([^"':@]+))?[^"']*["']/g),
    ...script.matchAll(
      /group\s*[:=]\s*["']([\w.-]+)["']\s*,\s*name\s*[:=]\s*["']([\w.-]+)["'](?:\s*,\s*version\s*[:=]\s*["']([^"']+))?/g,
    ),
  ].map(([, group = '', artifact = '', version]) => {
    const variable = /^\$\{?(?:\w+\.)*(\w+)\}?$/.exec(version ?? '')?.[1];
    return { group, artifact, version: fixed(variable ? valueOf(variable) : version) };
  });
  return [...written, ...fromCatalog(readToml(catalog ?? ''), captures(script, /\blibs\.([\w.]+)/g))];
}

const fixed = (version: string | undefined) => (version && /^\w[\w.-]*$/.test(version) ? version : undefined);

function fromCatalog(catalog: unknown, accessors: readonly string[]): Coordinates[] {
  const dotted = (alias: string) => alias.replace(/[-_]/g, '.');
  const bundled = entriesAt(catalog, 'bundles')
    .filter(([alias]) => accessors.includes(`bundles.${dotted(alias)}`))
    .flatMap(([, aliases]) => stringsIn(aliases).map(dotted));
  const used = new Set([...accessors, ...bundled]);
  return entriesAt(catalog, 'libraries')
    .filter(([alias]) => used.has(dotted(alias)))
    .map(([, entry]) => {
      const module =
        stringAt(entry) ?? stringAt(entry, 'module') ?? `${stringAt(entry, 'group')}:${stringAt(entry, 'name')}`;
      const [group = '', artifact = '', version] = module.split(':');
      const reference = stringAt(entry, 'version', 'ref');
      const versions = reference === undefined ? valueAt(entry, 'version') : valueAt(catalog, 'versions', reference);
      return { group, artifact, version: fixed(version ?? stringsIn(versions).find(fixed)) };
    });
}
