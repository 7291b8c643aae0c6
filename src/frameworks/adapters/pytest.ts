import { fileNameOf, folderOf, foldersUpFrom, isInside, joinPath } from '../../base/paths.js';
import { EVERY_NAME, FILE_SCOPE, Flag, ParameterFlag, isFunctionKind } from '../../facts/model.js';
import { selfAndSubtypes, type CodeFile, type CodeSymbol } from '../../resolve/index.js';
import type { TestAdapter } from '../adapter.js';
import { argumentOf, textsAt, textsOf } from '../reading/arguments.js';
import { annotationsOf, selfAndSupertypes } from '../reading/library.js';
import type { Written } from '../reading/tracer.js';
import { placeOf, type Scan } from '../scan.js';

const SHARED_FILE = 'conftest.py';
/** The hooks of unittest, and pytest's own spellings of them. */
const HOOK = /^(async)?(set_?up|tear_?down)(_?(class|module|method|function|testdata))?$/i;

interface Fixture {
  name: string;
  symbol: CodeSymbol;
  isAutomatic: boolean;
}

export const pytest: TestAdapter = {
  name: 'pytest',
  language: 'python',
  read(scan, file) {
    const users = file.listed.filter(
      (symbol) =>
        isFunctionKind(symbol.kind) &&
        (symbol.is(Flag.Test) || scan.language.testRunner.isRunnable(symbol)) &&
        !HOOK.test(symbol.name),
    );
    if (users.length === 0) return;
    const modules = [file, ...sharedFilesAbove(scan, file)];
    const outer = fixturesAmong(
      scan,
      modules.flatMap((module) => offeredBy(scan, module)),
    );
    for (const user of users) {
      const classes = classesAround(user).flatMap((type) => selfAndSupertypes(scan.resolver, type));
      const members = classes.flatMap((type) => type.file.childrenOf(type.index));
      // The nearest fixture of a name hides the others, except from itself.
      const all = [...fixturesAmong(scan, members), ...outer];
      const visible = all.filter(({ symbol }) => symbol !== user);
      const automatic = visible.length === all.length ? visible.filter(({ isAutomatic }) => isAutomatic) : [];
      for (const wanted of new Set([...requestedBy(scan, user), ...automatic.map(({ name }) => name)])) {
        const fixture = visible.find(({ name }) => name === wanted);
        if (fixture) scan.link(user, 'tested_by', fixture.symbol, placeOf(user));
      }
    }
  },
  served(scan, symbol) {
    const { resolver, language } = scan;
    const { file, parent } = symbol;
    if (parent) return selfAndSubtypes(resolver, parent).map((type) => type.file.path);
    if (!symbol.is(Flag.Test) || symbol.declaration.decorators.length === 0) return [];
    // A fixture of any other module may be imported, or be a plugin's.
    const isShared = fileNameOf(file.path) === SHARED_FILE;
    const [fixture] = fixturesAmong(scan, [symbol]);
    if (!fixture) return [];
    const { name, isAutomatic } = fixture;
    const paths = isAutomatic ? [...resolver.view.files.keys()] : resolver.view.filesWithAny([name], false);
    const isServed = (path: string) =>
      resolver.view.files.get(path)?.language === language && language.isTestPath(path);
    const isInReach = (path: string) =>
      isShared ? isInside(path, folderOf(file.path)) : !file.listed.some(language.testRunner.isRunnable);
    return paths.filter((path) => isServed(path) && isInReach(path));
  },
};

const classesAround = ({ parent }: CodeSymbol): CodeSymbol[] =>
  parent?.kind === 'class' ? [parent, ...classesAround(parent)] : [];

/** A module's own functions, then those of the test modules that it imports from or lists in `pytest_plugins`. */
function offeredBy({ resolver, tracer, language }: Scan, file: CodeFile): CodeSymbol[] {
  const topOf = (path: string | undefined) => (path && resolver.file(path)?.childrenOf(FILE_SCOPE)) || [];
  const imported = file.facts.imports.flatMap((entry) => {
    const { path } = resolver.importTarget(file, entry);
    const symbols = path && language.isTestPath(path) ? topOf(path) : [];
    return symbols.filter(({ name }) => entry.name === EVERY_NAME || entry.name === name);
  });
  const plugins = valuesOf(file, 'pytest_plugins').flatMap((written) => textsOf(tracer, written));
  const located = plugins.map((module) => resolver.moduleLookupOf(language).locate(module, file.path));
  return [...topOf(file.path), ...imported, ...located.flatMap((at) => (at?.kind === 'file' ? topOf(at.path) : []))];
}

const valuesOf = (file: CodeFile, name: string): Written[] =>
  file.named(name).flatMap(({ declaration: { value } }) => (value ? [{ file, expr: value }] : []));

function sharedFilesAbove({ resolver }: Scan, { path }: CodeFile): CodeFile[] {
  const paths = foldersUpFrom(folderOf(path)).map((folder) => joinPath(folder, SHARED_FILE));
  return paths.flatMap((each) => (each === path ? [] : (resolver.file(each) ?? [])));
}

function fixturesAmong({ resolver, tracer }: Scan, symbols: readonly CodeSymbol[]): Fixture[] {
  return symbols.flatMap((symbol) => {
    if (!isFunctionKind(symbol.kind)) return [];
    if (HOOK.test(symbol.name)) return [{ symbol, name: symbol.name, isAutomatic: true }];
    const mark = annotationsOf(resolver, symbol.file, symbol.declaration, ['pytest']).find(
      ({ name }) => name === 'fixture',
    );
    if (!mark) return [];
    const [name = symbol.name] = textsAt(tracer, mark, ['name']);
    const autouse = argumentOf(tracer, mark, ['autouse']);
    const isOff = autouse?.expr.kind === 'literal' && /^false$/i.test(autouse.expr.text);
    return [{ symbol, name, isAutomatic: autouse !== undefined && !isOff }];
  });
}

/** Its parameters, without those that `parametrize` fills, and the names in `usefixtures`. */
function requestedBy({ resolver, tracer }: Scan, user: CodeSymbol): string[] {
  const { file, declaration } = user;
  const ofModule = valuesOf(file, 'pytestmark').flatMap((written) => tracer.items(written));
  const decorated = [user, ...classesAround(user)].map((each) => each.declaration);
  const marks = [...decorated, { decorators: ofModule.map(({ expr }) => expr) }].flatMap((each) =>
    annotationsOf(resolver, file, each, ['pytest']),
  );
  const filled = marks
    .filter((mark) => mark.name === 'parametrize' && !argumentOf(tracer, mark, ['indirect']))
    .flatMap((mark) => textsAt(tracer, mark, [0, 'argnames']).flatMap((names) => names.split(/\s*,\s*/)));
  const used = marks.flatMap(({ name, call }) => (name === 'usefixtures' ? call.args : []));
  const parameters = declaration.parameters.filter(
    ({ flags, name, value }) => !(flags & ParameterFlag.Receiver) && !value && !filled.includes(name),
  );
  return [...parameters.map(({ name }) => name), ...used.flatMap((expr) => textsOf(tracer, { file, expr }))];
}
