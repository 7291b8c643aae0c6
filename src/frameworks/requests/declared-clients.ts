// Clients that a library makes from an annotated interface, as Feign, Retrofit and Refit do.
import { Flag } from '../../facts/model.js';
import type { Resolver } from '../../resolve/index.js';
import { joinRoute } from '../patterns/route-names.js';
import { textsAt } from '../reading/arguments.js';
import { annotationsOf } from '../reading/library.js';
import { Tracer } from '../reading/tracer.js';
import type { CallSite } from '../scan.js';
import { entryOf } from '../tables.js';
import { DECLARED_PREFIXES, DECLARED_VERB } from './clients.js';
import type { Request } from './client-calls.js';

/** What an annotation such as `@GET("orders/{id}")` says that its method requests. */
export function declaredRequests(resolver: Resolver, site: CallSite): Request[] {
  const { file, name, at } = site;
  const [, verb, suffix] = DECLARED_VERB.exec(name) ?? [];
  const method = file.ownerAt(at);
  if (!verb || !method?.is(Flag.Bodiless) || method.parent?.kind !== 'interface') return [];
  const annotations = annotationsOf(resolver, file, method.parent.declaration);
  // Without it, the mappings of an interface are those of the controller that implements it.
  if (suffix === 'Mapping' && !annotations.some((each) => each.name === 'FeignClient')) return [];
  const tracer = new Tracer(resolver);
  const prefixes = annotations.flatMap((each) => textsAt(tracer, each, entryOf(DECLARED_PREFIXES, each.name)));
  const [path = ''] = textsAt(tracer, site, [0, 'value', 'path', 'url']);
  return [{ verb: verb.toUpperCase(), url: joinRoute([...prefixes, path]), mayHaveBase: true, isGuess: false }];
}
