import type { Adapter } from '../../adapter.js';
import { Events } from '../../patterns/events.js';
import { hooksOf } from '../../patterns/handlers.js';
import { implementersOf } from '../../patterns/implementers.js';
import { itemsAt } from '../../reading/arguments.js';
import { callsLibrary, ownTypeOf } from '../../reading/library.js';
import type { Scan } from '../../scan.js';
import { springAnnotationsOf, symbolsUsing } from './annotations.js';
import { COMPONENTS, readBean } from './beans.js';
import { readRoutes } from './routes.js';

const LISTENERS = ['EventListener', 'TransactionalEventListener', 'ApplicationModuleListener'];
const PUBLISHERS = ['publishEvent', 'multicastEvent', 'registerEvent', 'andEvent'];

export const spring: Adapter = {
  name: 'Spring',
  language: 'java',
  words: ['springframework'],
  read(scan) {
    readRoutes(scan);
    for (const symbol of symbolsUsing(scan, [...COMPONENTS, 'Bean'])) readBean(scan, symbol);
    readEvents(scan);
  },
};

/** A listener takes the classes that its annotation names, or else that of its parameter. */
function readEvents(scan: Scan): void {
  const { resolver, tracer } = scan;
  const events = new Events(scan);
  for (const method of symbolsUsing(scan, LISTENERS).filter(({ kind }) => kind === 'method'))
    for (const annotation of springAnnotationsOf(scan, method).filter(({ name }) => LISTENERS.includes(name))) {
      const named = itemsAt(tracer, annotation, [0, 'value', 'classes']).map(({ file, expr }) =>
        resolver.typeOfExpression(file, expr),
      );
      const taken = named.length
        ? named
        : [resolver.typeOfAnnotation(method.file, method.declaration.parameters[0]?.type)];
      for (const type of taken.flatMap((each) => ownTypeOf(each) ?? [])) events.listen(type, method);
    }
  for (const { type, subject } of implementersOf(scan, ['ApplicationListener']))
    for (const method of hooksOf(scan, type, ['onApplicationEvent'])) if (subject) events.listen(subject, method);
  for (const site of events.isEmpty ? [] : scan.callsNamed(...PUBLISHERS))
    if (callsLibrary(resolver, site)) events.sendByType(site);
}
