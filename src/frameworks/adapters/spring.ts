import type { CodeSymbol } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { hasAny, mappingsFor, readControllers } from '../patterns/controllers.js';
import { ANY, byVerb, capitalised, joinPath, verbsOf } from '../patterns/route-names.js';
import { entryOf } from '../patterns/router-graph.js';
import { argumentOf } from '../reading/arguments.js';
import { annotationsOf, ownTypeOf, selfAndSupertypes, type Annotation } from '../reading/library.js';
import { callsInside, type Scan } from '../scan.js';

const PACKAGES = ['org.springframework'];
const VERBS = byVerb(
  (verb) => `${capitalised(verb)}Mapping`,
  (verb) => [verb],
);
const PATH = [0, 'value', 'path'];
const CONTROLLERS = ['RestController', 'Controller'];
const COMPONENTS = [...CONTROLLERS, 'Component', 'Service', 'Repository', 'Configuration'];

export const spring: Adapter = {
  name: 'Spring',
  language: 'java',
  words: ['springframework'],
  read(scan) {
    readControllers(
      scan,
      scan.filesUsing(...CONTROLLERS).flatMap(({ symbols }) => symbols),
      {
        packages: PACKAGES,
        isController: (_, annotations) => hasAny(annotations, ...CONTROLLERS),
        prefix: 'RequestMapping',
        path: PATH,
        mappingsOf: ({ annotations }) =>
          annotations.flatMap((each) => verbsFor(scan, each).flatMap((verb) => mappingsFor(scan, each, verb, PATH))),
        pathsOf: (prefix = '', { path = '' }) => [joinPath([prefix, path], true)],
      },
    );
    for (const file of scan.filesUsing(...COMPONENTS, 'Bean'))
      for (const symbol of file.symbols) readBean(scan, symbol);
  },
};

function verbsFor({ tracer }: Scan, annotation: Annotation): string[] {
  if (annotation.name !== 'RequestMapping') return entryOf(VERBS, annotation.name) ?? [];
  const verbs = verbsOf(tracer, argumentOf(tracer, annotation, ['method']));
  return verbs.length ? verbs : [ANY];
}

/** A bean is injected wherever one of its types is asked for. */
function readBean(scan: Scan, symbol: CodeSymbol): void {
  const { resolver } = scan;
  const { file, kind, declaration } = symbol;
  const annotations = kind === 'class' || kind === 'method' ? annotationsOf(resolver, file, declaration, PACKAGES) : [];
  if (kind === 'class' && hasAny(annotations, ...COMPONENTS)) {
    for (const service of [file, ...selfAndSupertypes(resolver, symbol)]) scan.link(service, 'registers', symbol);
  } else if (hasAny(annotations, 'Bean')) {
    const service = ownTypeOf(resolver.typeOfAnnotation(file, declaration.type));
    scan.link(service ?? symbol.parent ?? file, 'registers', symbol);
    for (const site of service ? callsInside(symbol) : []) {
      const made = site.call.kind === 'new' ? ownTypeOf(resolver.typeOfExpression(file, site.call)) : undefined;
      if (service && made && selfAndSupertypes(resolver, made).includes(service))
        scan.link(service, 'registers', made, site);
    }
  }
}
