// What a name may mean at the top of a file: an import, its own package, a wildcard import, the standard library.
import { cached } from '../../../base/cache.js';
import { NONE, distinctBy, flatMap } from '../../../base/collections.js';
import { EVERY_NAME, FILE_SCOPE } from '../../../facts/model.js';
import {
  anyOf,
  declared,
  fromMembers,
  membersIn,
  type CodeFile,
  type Engine,
  type Lookup,
  type Value,
} from '../../../resolve/rules.js';
import { packagesOf } from '../names.js';
import { declaredInPackage } from './packages.js';

const levelsOf = cached((engine: Engine) => engine.memo.table<string, readonly Value[]>(NONE));

export function packageOf(file: CodeFile): string {
  return file.childrenOf(FILE_SCOPE).find(({ kind }) => kind === 'namespace')?.name ?? '';
}

/** All that has the name, best first. Only `type` is told from the other usages, and a library's name stays a module. */
export function levelsInFile(engine: Engine, file: CodeFile, name: string, isType = false): readonly Value[] {
  const lookup: Lookup = { name, usage: isType ? 'type' : 'callee' };
  return levelsOf(engine)(`${isType} ${name} ${file.path}`, () => {
    const own = file.isStandard
      ? []
      : [
          importedByName(engine, file, lookup),
          declaredInPackage(engine, packagesOf(engine), file, packageOf(file), lookup),
          importedByWildcard(engine, file, lookup),
        ];
    return [
      ...own,
      standardNamed(engine, file, name),
      engine.standard.lookUp(file.language, { name, usage: 'type' }),
    ].filter((level) => level !== undefined);
  });
}

const standardNamed = ({ standard }: Engine, file: CodeFile, name: string): Value | undefined =>
  declared(standard.addedFor(file, name));

function importedByName({ imports }: Engine, file: CodeFile, { name, usage }: Lookup): Value | undefined {
  const usages = usage === 'type' ? [usage] : ([usage, 'value'] as const);
  const found = file.importsAs(name).flatMap((entry) => usages.map((each) => imports.lookUp(file, entry, each)));
  return merged(found) ?? anyOf(found);
}

function importedByWildcard(engine: Engine, file: CodeFile, lookup: Lookup): Value | undefined {
  const { imports, expressions, members } = engine;
  const wildcards = file.importsAs('').filter(({ name }) => name === EVERY_NAME);
  return merged(
    wildcards.flatMap((entry) => {
      const source = expressions.typeOfDeclarations(imports.sourceOf(file, entry));
      if (source.kind === 'module' && source.at.kind === 'namespace')
        return declaredInPackage(engine, packagesOf(engine), file, source.at.name, lookup);
      const usages = lookup.usage === 'type' ? [lookup.usage] : ([lookup.usage, 'value'] as const);
      return source.kind === 'class' ? usages.map((usage) => members.findDeclared(source, { ...lookup, usage })) : [];
    }),
  );
}

function merged(found: readonly (Value | undefined)[]): Value | undefined {
  const members = flatMap(found, (each) => (each ? membersIn(each) : NONE));
  return fromMembers(distinctBy(members, (member) => member.symbol));
}
