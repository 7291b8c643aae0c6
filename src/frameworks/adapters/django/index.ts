import { lastSegmentOf } from '../../../base/text.js';
import { membersIn, type CodeFile, type CodeSymbol } from '../../../resolve/index.js';
import type { Adapter } from '../../adapter.js';
import { Events, type EventKey } from '../../patterns/events.js';
import { hooksOf } from '../../patterns/handlers.js';
import { attachToApplication } from '../../patterns/middleware.js';
import { itemsAt, textsOf } from '../../reading/arguments.js';
import { calleeName } from '../../reading/library.js';
import type { Written } from '../../reading/tracer.js';
import { isInTest, placeOf, type CallSite, type Scan } from '../../scan.js';
import { readRestRouters } from './rest-routers.js';
import { UrlLists } from './url-lists.js';
import { addViewRoutes, decoratorsOf, servedBy } from './views.js';

const MIDDLEWARE_METHODS = [
  ...['__call__', 'process_request', 'process_view'],
  ...['process_template_response', 'process_response', 'process_exception'],
];

export const django: Adapter = {
  name: 'Django',
  language: 'python',
  words: ['django', 'rest_framework'],
  read(scan) {
    const lists = new UrlLists(scan);
    for (const { site, view } of lists.views) addViewRoutes(scan, lists.pathsOf(site), servedBy(scan, view), site);
    readRestRouters(scan, lists);
    readMiddleware(scan);
    readSignals(scan);
  },
};

/** The setting `MIDDLEWARE` names functions and classes by their dotted paths. */
function readMiddleware(scan: Scan): void {
  for (const setting of scan.resolver.declarationsNamed('MIDDLEWARE', { language: scan.language })) {
    const { file, declaration } = setting;
    const place = placeOf(setting);
    if (!declaration.value || isInTest(place)) continue;
    const functions = scan.tracer
      .items({ file, expr: declaration.value })
      .flatMap((each) => textsOf(scan.tracer, each))
      .flatMap((path) => symbolsAt(scan, path, file))
      .flatMap((symbol) => (symbol.kind === 'class' ? hooksOf(scan, symbol, MIDDLEWARE_METHODS) : symbol));
    attachToApplication(scan, functions, place);
  }
}

function symbolsAt({ resolver, language }: Scan, path: string, from: CodeFile): CodeSymbol[] {
  const at = path.includes('.')
    ? resolver.moduleLookupOf(language).locate(path.slice(0, path.lastIndexOf('.')), from.path)
    : undefined;
  const found =
    at?.kind === 'file' && resolver.exportOf({ kind: 'module', language, at }, lastSegmentOf(path), 'value');
  return found ? membersIn(found).map(({ symbol }) => symbol) : [];
}

/** `paid.send(...)` reaches `@receiver(paid)` and `paid.connect(notify)`, for a `Signal()` of the workspace. */
function readSignals(scan: Scan): void {
  const { resolver, tracer } = scan;
  if (scan.filesUsing('Signal').length === 0) return;
  const events = new Events(scan);
  const signalsIn = (written: Written): EventKey[] =>
    tracer
      .follow(written)
      .flatMap((origin) =>
        origin.kind === 'call' && /^django\..*\bSignal$/.test(calleeName(resolver, origin) ?? '') ? origin.call : [],
      );
  const receiverOf = ({ file, call: { callee } }: CallSite) =>
    callee.kind === 'member' ? signalsIn({ file, expr: callee.object }) : [];
  for (const listener of scan.filesUsing('receiver').flatMap(({ listed }) => listed))
    for (const decorator of decoratorsOf(scan, listener).filter(({ name }) => name === 'receiver'))
      for (const signal of itemsAt(tracer, decorator, [0, 'signal']).flatMap(signalsIn))
        events.listen(signal, listener);
  for (const site of scan.productionCallsNamed('connect'))
    for (const signal of receiverOf(site))
      for (const listener of itemsAt(tracer, site, [0, 'receiver']).flatMap((each) => tracer.functions(each)))
        events.listen(signal, listener);
  for (const site of events.isEmpty ? [] : scan.callsNamed('send', 'send_robust', 'asend', 'asend_robust'))
    events.send(site, receiverOf(site));
}
