import { append } from '../../base/collections.js';
import { lastSegmentOf } from '../../base/text.js';
import type { CodeSymbol } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { hooksOf } from '../patterns/handlers.js';
import { implementersOf, type Implementer } from '../patterns/implementers.js';
import {
  allMembersOf,
  callsLibrary,
  libraryName,
  libraryTypeArguments,
  ownTypeOf,
  selfAndSupertypes,
} from '../reading/library.js';
import { ownerOf, placeOf, type CallSite, type Place, type Scan } from '../scan.js';

const HANDLERS = ['IRequestHandler', 'INotificationHandler', 'IStreamRequestHandler'];
const BEHAVIOURS = ['IPipelineBehavior', 'IStreamPipelineBehavior'];
/** What runs around the handler of a request. */
const STAGES = [
  ...BEHAVIOURS,
  ...['IRequestPreProcessor', 'IRequestPostProcessor', 'IRequestExceptionHandler', 'IRequestExceptionAction'],
];
const STAGE_METHODS = ['Handle', 'Process', 'Execute'];
const SENDERS = ['IMediator', 'ISender', 'IPublisher', 'Mediator'];

export const mediatr: Adapter = {
  name: 'MediatR',
  language: 'csharp',
  words: HANDLERS,
  read(scan) {
    const handlers = readHandlers(scan);
    const behaviours = implementersOf(scan, STAGES).filter((each) => isRegistered(scan, each.type));
    for (const site of scan.callsNamed('Send', 'Publish', 'CreateStream')) {
      const [argument] = site.call.args;
      const message =
        argument && isMediator(scan, site) && ownTypeOf(scan.resolver.typeOfExpression(site.file, argument));
      const types = message ? selfAndSupertypes(scan.resolver, message) : [];
      const stages = message && site.name !== 'Publish' ? behaviours.filter((each) => takes(scan, each, types)) : [];
      const methods = [
        ...stages.flatMap(({ type }) => hooksOf(scan, type, STAGE_METHODS)),
        ...types.flatMap((type) => handlers.get(type) ?? []),
      ];
      for (const method of methods) scan.link(ownerOf(site), 'handles', method, site);
    }
  },
};

/** Scanning an assembly does not find behaviours, so one that no code names does not run. */
function isRegistered(scan: Scan, type: CodeSymbol): boolean {
  const isBehaviour = type.declaration.supers.some((base) =>
    libraryTypeArguments(scan.resolver, type.file, base, BEHAVIOURS),
  );
  const isOutside = (place: Place) => ![ownerOf(place), place.file.ownerAt(place.at)?.parent].includes(type);
  return (
    !isBehaviour ||
    scan
      .filesUsing(type.name)
      .some((file) => file.facts.sitesNamed(type.name).some(({ at }) => isOutside({ file, at })))
  );
}

/** A generic stage takes each request that has the workspace's types among its constraints. */
function takes({ resolver }: Scan, { type, subject }: Implementer, request: readonly CodeSymbol[]): boolean {
  const bounds = type.declaration.generics[0]?.bounds ?? [];
  const needed = subject
    ? [subject]
    : bounds.flatMap((each) => ownTypeOf(resolver.typeOfAnnotation(type.file, each)) ?? []);
  return needed.every((each) => request.includes(each));
}

/** The `Handle` methods by the message that they take. */
function readHandlers(scan: Scan): Map<CodeSymbol, CodeSymbol[]> {
  const { resolver } = scan;
  const handlers = new Map<CodeSymbol, CodeSymbol[]>();
  for (const { type, subject } of implementersOf(scan, HANDLERS)) {
    if (!subject) continue;
    scan.link(subject, 'handles', type);
    const methods = allMembersOf(resolver, type).filter(({ name }) => name === 'Handle');
    for (const method of methods) {
      const taken = ownTypeOf(resolver.typeOfAnnotation(method.file, method.declaration.parameters[0]?.type));
      if (taken && taken !== subject) continue;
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
  return !receiver || receiver.endsWith(')') || SENDERS.includes(lastSegmentOf(receiver));
}
