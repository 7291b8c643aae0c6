import type { CodeSymbol } from '../../../resolve/index.js';
import type { Adapter } from '../../adapter.js';
import { mappingsFor, readControllers } from '../../patterns/controllers.js';
import { Events } from '../../patterns/events.js';
import { hooksOf } from '../../patterns/handlers.js';
import { ANY, byVerb, capitalised } from '../../patterns/route-names.js';
import { COMPUTED, argumentsFrom, textsAt } from '../../reading/arguments.js';
import { annotationsOf, callsLibrary, hasAny } from '../../reading/library.js';
import type { Scan } from '../../scan.js';
import { entryOf } from '../../tables.js';
import { Applications } from './application.js';
import { PACKAGES, nestDecoratorsOf } from './decorators.js';
import { enhancersOf, readGlobalEnhancers } from './enhancers.js';
import { readInjection } from './injection.js';

const VERBS = { ...byVerb(capitalised, (verb) => verb), All: ANY, Sse: 'GET' };
const PATH = [0, 'path'];
const MESSAGE_HANDLERS = ['CommandHandler', 'QueryHandler', 'EventsHandler'];

export const nestjs: Adapter = {
  name: 'NestJS',
  language: 'typescript',
  words: ['nestjs'],
  read(scan) {
    const symbols = scan.filesUsing('nestjs').flatMap((file) => file.symbols);
    readRoutes(scan, symbols);
    readInjection(scan, symbols);
    readEvents(scan, symbols);
  },
};

function readRoutes(scan: Scan, symbols: readonly CodeSymbol[]): void {
  const applications = new Applications(scan);
  const routes = readControllers(scan, symbols, {
    annotationsOf: (symbol) => nestDecoratorsOf(scan, symbol),
    isController: (type) => hasAny(nestDecoratorsOf(scan, type), 'Controller'),
    prefixes: ['Controller'],
    path: PATH,
    // A decorator marks the very function, so an override without one is no route.
    mappingsOf: ({ levels: [own = []] }) =>
      own.flatMap((each) => {
        const verb = entryOf(VERBS, each.name);
        return verb ? mappingsFor(scan, each, verb, PATH) : [];
      }),
    pathsOf: (prefix = '', { verb, path = '' }, action) => applications.pathsOf(action, verb, [prefix, path]),
    middlewareOf: (action) => enhancersOf(scan, action),
  });
  readGlobalEnhancers(scan, applications, symbols, routes);
}

/** `emit('order.paid')` reaches `@OnEvent('order.paid')`, and `bus.execute(new Pay())` reaches `@CommandHandler(Pay)`. */
function readEvents(scan: Scan, symbols: readonly CodeSymbol[]): void {
  const { resolver, tracer } = scan;
  const [named, typed] = [new Events(scan), new Events(scan)];
  for (const symbol of symbols)
    for (const each of annotationsOf(resolver, symbol.file, symbol.declaration, PACKAGES)) {
      for (const name of each.name === 'OnEvent' ? textsAt(tracer, each, [0]) : [])
        if (!name.includes(COMPUTED)) named.listen(name, symbol);
      const messages = MESSAGE_HANDLERS.includes(each.name) ? argumentsFrom(each) : [];
      for (const message of messages.flatMap((written) => tracer.symbols(written)))
        for (const method of hooksOf(scan, symbol, ['execute', 'handle'])) typed.listen(message, method);
    }
  for (const site of named.isEmpty ? [] : scan.callsNamed('emit', 'emitAsync'))
    if (callsLibrary(resolver, site)) named.send(site, textsAt(tracer, site, [0]));
  for (const site of typed.isEmpty ? [] : scan.callsNamed('execute', 'publish', 'apply'))
    if (callsLibrary(resolver, site)) typed.sendByType(site);
}
