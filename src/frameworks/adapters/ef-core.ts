import type { CodeSymbol } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { readContracts } from '../patterns/contracts.js';
import { implementersOf } from '../patterns/implementers.js';
import { callsLibrary, libraryTypeArguments, ownTypeOf } from '../reading/library.js';
import { ownerOf, placeOf, type Scan } from '../scan.js';

const CONFIGURATION = 'IEntityTypeConfiguration';

export const efCore: Adapter = {
  name: 'EF Core',
  language: 'csharp',
  words: ['DbSet', 'ModelBuilder', CONFIGURATION],
  read(scan) {
    const entities = [...readSets(scan), ...readModelCalls(scan), ...readConfigurations(scan)];
    readContracts(scan, entities, { relation: 'maps_entity', excluding: ['NotMapped'], including: [] });
  },
};

function readSets(scan: Scan): CodeSymbol[] {
  return scan.filesUsing('DbSet').flatMap((file) =>
    file.listed.flatMap((set) => {
      const isProperty = set.kind === 'field' || set.kind === 'property';
      const [argument] =
        (isProperty && libraryTypeArguments(scan.resolver, file, set.declaration.type, ['DbSet'])) || [];
      const entity = argument && ownTypeOf(argument);
      if (!entity || !set.parent) return [];
      scan.link(set.parent, 'maps_entity', set);
      for (const from of [set.parent, set]) scan.link(from, 'maps_entity', entity, placeOf(set));
      return [entity];
    }),
  );
}

function readModelCalls(scan: Scan): CodeSymbol[] {
  return scan.callsNamed('Entity').flatMap((site) => {
    const entity = ownTypeOf(scan.resolver.typeOfAnnotation(site.file, site.call.typeArgs[0]));
    if (!entity || !callsLibrary(scan.resolver, site)) return [];
    scan.link(ownerOf(site), 'maps_entity', entity, site);
    return [entity];
  });
}

function readConfigurations(scan: Scan): CodeSymbol[] {
  const appliers = scan.callsNamed('ApplyConfigurationsFromAssembly');
  return implementersOf(scan, [CONFIGURATION]).flatMap(({ type, subject }) => {
    const methods = scan.resolver.membersOf(type).filter(({ name }) => name === 'Configure');
    for (const method of methods) scan.link(type, 'maps_entity', method);
    for (const site of appliers) scan.link(ownerOf(site), 'registers', type, site);
    if (subject) scan.link(type, 'maps_entity', subject, placeOf(type));
    return subject ?? [];
  });
}
