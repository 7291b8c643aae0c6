import { fileNameOf, folderOf, foldersUpFrom, isInside, joinPath } from '../../base/paths.js';
import { Flag, ParameterFlag, isFunctionKind } from '../../facts/model.js';
import type { CodeFile, CodeSymbol } from '../../resolve/index.js';
import type { TestAdapter } from '../adapter.js';
import { argumentOf, textsAt, textsOf } from '../reading/arguments.js';
import { annotationsOf, selfAndSupertypes } from '../reading/library.js';
import { placeOf, type Scan } from '../scan.js';

const SHARED_FILE = 'conftest.py';
/** The hooks of unittest, and pytest's own spellings of them. */
const HOOK = /^(async)?(set_?up|tear_?down)(_?(class|module|method|function))?$/i;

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
      (symbol) => isFunctionKind(symbol.kind) && symbol.is(Flag.Test) && !HOOK.test(symbol.name),
    );
    if (users.length === 0) return;
    const outer = [file, ...sharedFilesAbove(scan, file)].flatMap(({ listed }) =>
      fixturesAmong(
        scan,
        listed.filter(({ parent }) => !parent),
      ),
    );
    for (const user of users) {
      const classes = user.parent?.kind === 'class' ? selfAndSupertypes(scan.resolver, user.parent) : [];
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
  served({ resolver, language }, symbol) {
    const { file, parent } = symbol;
    if (parent) return resolver.subtypesOf(parent).map((type) => type.file.path);
    if (fileNameOf(file.path) !== SHARED_FILE || symbol.declaration.decorators.length === 0) return [];
    const isServed = (path: string) => isInside(path, folderOf(file.path)) && language.isTestPath(path);
    return [...resolver.view.files.values()].flatMap((each) =>
      each.language === language && isServed(each.path) ? each.path : [],
    );
  },
};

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
  const { file, declaration, parent } = user;
  const marks = [user, parent].flatMap((each) =>
    each ? annotationsOf(resolver, file, each.declaration, ['pytest']) : [],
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
