// Symfony's routes: `#[Route('/orders', methods: ['GET'])]` on a controller and its methods.
import type { Adapter } from '../adapter.js';
import { mappingsFor, readControllers, type Action, type Mapping } from '../patterns/controllers.js';
import { ANY, joinRoute, verbsOf } from '../patterns/route-names.js';
import { argumentOf } from '../reading/arguments.js';
import { annotationsOf, type Annotation } from '../reading/library.js';
import type { Scan } from '../scan.js';

const PACKAGES = ['Symfony.Component.Routing.', 'Sensio.Bundle.'];
const PATH = [0, 'path'];

export const symfony: Adapter = {
  name: 'Symfony',
  language: 'php',
  words: ['Symfony', 'Sensio'],
  read(scan) {
    const classes = scan.filesUsing('Route').flatMap(({ listed }) => listed);
    readControllers(scan, classes, {
      annotationsOf: ({ file, declaration }) => annotationsOf(scan.resolver, file, declaration, PACKAGES),
      isController: ({ declaration }) => !declaration.signature.startsWith('abstract'),
      prefixes: ['Route'],
      path: PATH,
      mappingsOf: (action) => mappingsOf(scan, action),
      pathsOf: (prefix = '', { path = '' }) => [joinRoute([prefix, path], true)],
    });
  },
};

/** A class whose `__invoke` has no route of its own is the action of the class's route. */
function mappingsOf(scan: Scan, { method, levels: [own = []], controllerAnnotations }: Action): Mapping[] {
  const verbsFor = (route: Annotation) => {
    const verbs = verbsOf(scan.tracer, argumentOf(scan.tracer, route, ['methods']));
    return verbs.length > 0 ? verbs : [ANY];
  };
  const routesIn = (annotations: readonly Annotation[]) => annotations.filter(({ name }) => name === 'Route');
  if (method.name === '__invoke' && routesIn(own).length === 0)
    return routesIn(controllerAnnotations).flatMap((route) =>
      verbsFor(route).map((verb) => ({ verb, path: undefined })),
    );
  return routesIn(own).flatMap((route) => verbsFor(route).flatMap((verb) => mappingsFor(scan, route, verb, PATH)));
}
