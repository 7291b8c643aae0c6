import type { Expr } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { callsLibrary, ownTypeOf } from '../reading/library.js';
import { ownerOf, type CallSite, type Scan } from '../scan.js';

const LIFETIMES = ['Scoped', 'Transient', 'Singleton'];
const METHODS = [
  ...['Add', 'TryAdd', 'AddKeyed', 'TryAddKeyed'].flatMap((start) => LIFETIMES.map((lifetime) => start + lifetime)),
  'AddHostedService',
  'AddHttpClient',
  'AddDbContext',
  'AddDbContextPool',
];

export const dotnetInjection: Adapter = {
  name: '.NET dependency injection',
  language: 'csharp',
  words: METHODS,
  read(scan) {
    for (const site of scan.callsNamed(...METHODS)) {
      if (!callsLibrary(scan.resolver, site)) continue;
      const types = typesAt(scan, site);
      const [service] = types;
      const implementation = types.findLast(Boolean);
      if (!implementation) continue;
      if (service) scan.link(service, 'registers', implementation, site);
      const constructors = scan.resolver.membersOf(implementation).filter(({ kind }) => kind === 'constructor');
      for (const made of [implementation, ...constructors]) scan.link(ownerOf(site), 'registers', made, site);
    }
  },
};

/** The service and then its implementation: as type arguments, `typeof`s, an instance or a factory. A library's type is undefined. */
function typesAt({ resolver, tracer }: Scan, { file, call, name }: CallSite): (CodeSymbol | undefined)[] {
  const madeBy = (expr: Expr) => {
    const [factory] = tracer.functions({ file, expr });
    const result = factory && resolver.resultTypeOf(factory);
    return ownTypeOf(result ?? resolver.typeOfExpression(file, expr));
  };
  const written = call.typeArgs.map((type) => ownTypeOf(resolver.typeOfAnnotation(file, type)));
  const takesImplementation = written.length < 2 && LIFETIMES.some((lifetime) => name.endsWith(lifetime));
  const keyAt = name.includes('Keyed') ? Number(written.length === 0) : -1;
  return [...written, ...(takesImplementation ? call.args.filter((_, at) => at !== keyAt).map(madeBy) : [])];
}
