import { append } from '../../base/collections.js';
import type { CodeSymbol } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { implementersOf } from '../patterns/implementers.js';
import { allMembersOf, callsLibrary, lastName, libraryName, ownTypeOf, selfAndSupertypes } from '../reading/library.js';
import { ownerOf, placeOf, type CallSite, type Scan } from '../scan.js';

const HANDLERS = ['IRequestHandler', 'INotificationHandler', 'IStreamRequestHandler'];
const SENDERS = ['IMediator', 'ISender', 'IPublisher', 'Mediator'];

export const mediatr: Adapter = {
  name: 'MediatR',
  language: 'csharp',
  words: HANDLERS,
  read(scan) {
    const handlers = readHandlers(scan);
    for (const site of scan.callsNamed('Send', 'Publish', 'CreateStream')) {
      const [argument] = site.call.args;
      const message =
        argument && isMediator(scan, site) && ownTypeOf(scan.resolver.typeOfExpression(site.file, argument));
      for (const type of message ? selfAndSupertypes(scan.resolver, message) : [])
        for (const method of handlers.get(type) ?? []) scan.link(ownerOf(site), 'handles', method, site);
    }
  },
};

/** The `Handle` methods by the message that they take. */
function readHandlers(scan: Scan): Map<CodeSymbol, CodeSymbol[]> {
  const { resolver } = scan;
  const handlers = new Map<CodeSymbol, CodeSymbol[]>();
  for (const { type, subject } of implementersOf(scan, HANDLERS)) {
    if (!subject) continue;
    scan.link(subject, 'handles', type);
    const methods = allMembersOf(resolver, type).filter(({ name }) => name === 'Handle');
    for (const method of methods) {
      const takes = ownTypeOf(resolver.typeOfAnnotation(method.file, method.declaration.parameters[0]?.type));
      if (takes && takes !== subject) continue;
      scan.link(subject, 'handles', method, placeOf(type));
      append(handlers, subject, method);
    }
  }
  return handlers;
}

/** A receiver of unknown type counts, since the message is known to have a handler. */
function isMediator({ resolver }: Scan, site: CallSite): boolean {
  const { file, call } = site;
  if (call.callee.kind !== 'member' || !callsLibrary(resolver, site)) return false;
  const receiver = libraryName(resolver, { file, expr: call.callee.object });
  return !receiver || receiver.endsWith(')') || SENDERS.includes(lastName(receiver));
}
