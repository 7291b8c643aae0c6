// What a newcomer asks first: which projects there are, what they are built on, where they start and how they are tested.
import { append, groupBy } from '../../base/collections.js';
import { memoised } from '../../base/memo.js';
import { byPath, fileNameOf, folderOf, isInside, relativeTo } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import { FileFacts } from '../../facts/file-facts.js';
import { FileFlag } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import { routesOf } from '../../frameworks/frameworks.js';
import { importedFrameworks } from '../../frameworks/in-use.js';
import type { RouteSymbol } from '../../frameworks/route-symbol.js';
import { isInTest } from '../../frameworks/scan.js';
import type { Resolver } from '../../resolve/index.js';
import type { Language } from '../../workspace/language.js';
import type { SourceFile } from '../../workspace/view.js';
import { commandLine } from '../changes/test-commands.js';

/** How many files of a project are opened to find one with a test, and how many projects are looked at. */
const MAX_TEST_FILES = 20;
const MAX_TESTED_PROJECTS = 40;
const START_NAME = /^(?:main|__main__|index|cli|server|app|lib|manage|wsgi|asgi|program|\w*Application)\.\w+$/i;
const SIDE_FOLDER = /(?:^|\/)(?:\.\w+|examples?|samples?|benches|benchmarks?|docs?|scripts|tools|fixtures|vendor)\//;

export interface Project {
  folder: string;
  language: Language;
  files: readonly SourceFile[];
}

/** Each list has its most important items first. */
export interface Overview {
  projects: Project[];
  frameworks: string[];
  entryPoints: string[];
  /** Without those of tests. */
  routes: RouteSymbol[];
  testCommands: string[];
}

/** `files` are those in `area`, all parsed. */
export async function overviewOf(resolver: Resolver, files: readonly SourceFile[], area: string): Promise<Overview> {
  const projects: Project[] = [];
  const routes: RouteSymbol[] = [];
  const imported: string[] = [];
  for (const [language, own] of groupBy(files.toSorted(byPath), (file) => file.language)) {
    const counts = (path: string) => isInside(path, area) && !language.isTestPath(path);
    projects.push(...projectsOf(resolver, language, own));
    imported.push(...importedFrameworks(resolver, language, counts));
    await pause();
    for (const route of routesOf(resolver, [language]))
      if (isInside(route.file.path, area) && !isInTest({ file: route.file, at: route.route.start })) routes.push(route);
    await pause();
  }
  projects.sort((a, b) => b.files.length - a.files.length);
  return {
    projects: projects.filter(
      ({ language, files }) => projects.length === 1 || !files.every(({ path }) => isFixture(language, path)),
    ),
    frameworks: [...new Set([...routes.map(({ route }) => route.framework), ...imported])],
    entryPoints: entryPointsOf(resolver, projects),
    routes,
    testCommands: testCommandsOf(resolver, projects),
  };
}

const isFixture = (language: Language, path: string) =>
  language.isTestPath(path) && /(?:^|\/)(?:fixtures|testdata)\//.test(path);

function projectsOf(resolver: Resolver, language: Language, files: readonly SourceFile[]): Project[] {
  const lookup = resolver.moduleLookupOf(language);
  const projects = new Map<string, SourceFile[]>();
  for (const neighbours of groupBy(files, ({ path }) => folderOf(path)).values()) {
    const folder = lookup.projectOf(neighbours[0]?.path ?? '');
    for (const file of neighbours) append(projects, folder, file);
  }
  return Array.from(projects, ([folder, files]) => ({ folder, language, files }));
}

/** The files that start a program or are a library's face. Those of a usual name and near their project's top come first. */
function entryPointsOf(resolver: Resolver, projects: readonly Project[]): string[] {
  const ranked = projects.flatMap(({ folder, language, files }) => {
    const lookup = resolver.moduleLookupOf(language);
    return files.flatMap(({ path, packed }) => {
      const isUsual = START_NAME.test(fileNameOf(path));
      const isExecutable = () => packed && startsProgram(new FileFacts(packed));
      const depth = relativeTo(folder, path).split('/').length;
      const isNamed = (isUsual && lookup.isEntryPoint(path)) || (depth <= 2 && fileNameOf(path).startsWith('main.'));
      if (language.isTestPath(path) || !(isNamed || isExecutable())) return [];
      return { path, rank: (SIDE_FOLDER.test(path) ? 200 : 0) + (isUsual ? 0 : 100) + depth };
    });
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ path }) => path);
}

/** Every file of a package `main` is flagged, but only one has the function. */
const startsProgram = (facts: FileFacts) =>
  (facts.flags & FileFlag.Executable) !== 0 && (facts.packageName === '' || facts.mayUse('main', Role.Declares));

function testCommandsOf(resolver: Resolver, projects: readonly Project[]): string[] {
  // A language may keep its tests beside the code, under an attribute of this name.
  const markedIn = memoised(
    (language: Language) => new Set(resolver.view.filesUsing('test', Role.Mentions, { language })),
  );
  const commands = projects.slice(0, MAX_TESTED_PROJECTS).flatMap(({ language, files }) => {
    const { testRunner } = language;
    const paths = files.map(({ path }) => path).filter((path) => !isFixture(language, path));
    const candidates = [
      ...paths.filter((path) => language.isTestPath(path)),
      ...paths.filter((path) => markedIn(language).has(path)),
    ];
    const likely = candidates.filter((path) => /test|spec/i.test(fileNameOf(path)));
    for (const path of [...likely, ...candidates].slice(0, MAX_TEST_FILES)) {
      const file = resolver.file(path);
      if (!file?.symbols.some((each) => testRunner.isRunnable(each))) continue;
      const [ofFile] = testRunner.commandsFor(resolver.view, [{ file, tests: [] }]);
      return ofFile ? { folder: ofFile.folder, args: testRunner.argumentsForAll(ofFile, resolver.view) } : [];
    }
    return [];
  });
  return [...new Set(commands.map(commandLine))];
}
