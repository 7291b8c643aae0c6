// Guards, interceptors, pipes, filters and middleware: what runs around an action.
import { calledNameOf, type CallExpr } from '../../../facts/model.js';
import type { CodeSymbol } from '../../../resolve/index.js';
import type { Action, ActionRoute } from '../../patterns/controllers.js';
import { hooksOf } from '../../patterns/handlers.js';
import { attachMiddleware, middlewareIn } from '../../patterns/middleware.js';
import { verbOf } from '../../patterns/route-names.js';
import { argumentsFrom, valueAt, type Called } from '../../reading/arguments.js';
import { annotationsOf, calleeName } from '../../reading/library.js';
import { isInTest, placeOf, type CallSite, type Place, type Scan } from '../../scan.js';
import { namesRoute, type Applications } from './application.js';
import { PACKAGES } from './decorators.js';
import { providedBy } from './injection.js';

const KINDS = ['Guards', 'Interceptors', 'Pipes', 'Filters'];
const HOOKS = ['canActivate', 'handleRequest', 'intercept', 'transform', 'catch', 'use'];
const GLOBAL_TOKEN = /^APP_(?:GUARD|INTERCEPTOR|PIPE|FILTER)$/;

const passedTo = (scan: Scan, called: Called) =>
  argumentsFrom(called)
    .flatMap((each) => scan.tracer.items(each))
    .flatMap((each) => middlewareIn(scan, each, HOOKS));

/** From `@UseGuards(Jwt)` and its siblings, `@Param('id', ParseId)` and the workspace's own parameter decorators. */
export function enhancersOf(scan: Scan, { method, levels: [own = []], controllerAnnotations }: Action): CodeSymbol[] {
  const { resolver, tracer } = scan;
  const { file, declaration } = method;
  const used = [...controllerAnnotations, ...own].filter(({ name }) => KINDS.some((kind) => name === `Use${kind}`));
  const pipes = declaration.parameters.flatMap((each) => annotationsOf(resolver, file, each, PACKAGES));
  const extractors = declaration.parameters
    .flatMap(({ decorators }) => decorators)
    .flatMap((expr) => (expr.kind === 'call' ? tracer.follow({ file, expr: expr.callee }) : []))
    .flatMap((origin) =>
      origin.kind === 'call' && calleeName(resolver, origin)?.endsWith('.createParamDecorator') ? origin : [],
    );
  return [...used, ...pipes, ...extractors].flatMap((each) => passedTo(scan, each));
}

/** From `app.useGlobalGuards(...)`, `{ provide: APP_GUARD, useClass }` and `consumer.apply(...).forRoutes(...)`. */
export function readGlobalEnhancers(
  scan: Scan,
  applications: Applications,
  symbols: readonly CodeSymbol[],
  routes: readonly ActionRoute[],
): void {
  const attach = (
    functions: readonly CodeSymbol[],
    place: Place,
    applies: (each: ActionRoute) => boolean = () => true,
  ) => {
    for (const each of functions.length ? routes : [])
      if (applications.shareApplication(place.file.path, each.route.path) && applies(each))
        attachMiddleware(scan, each.route, functions, place);
  };
  for (const site of scan.productionCallsNamed(...KINDS.map((kind) => `useGlobal${kind}`)))
    attach(passedTo(scan, site), site);
  for (const provider of symbols) {
    const token = provider.kind === 'object' && valueAt(provider, 'provide');
    if (!token || !GLOBAL_TOKEN.test(calledNameOf(token.expr)) || isInTest(placeOf(provider))) continue;
    attach(
      providedBy(scan, provider).flatMap((type) => hooksOf(scan, type, HOOKS)),
      placeOf(provider),
    );
  }
  for (const site of scan.productionCallsNamed('forRoutes')) {
    const [applied, excluded] = [callBefore(site, 'apply'), callBefore(site, 'exclude')];
    if (applied)
      attach(
        passedTo(scan, applied),
        site,
        (each) => lists(scan, applications, site, each) && !(excluded && lists(scan, applications, excluded, each)),
      );
  }
}

function callBefore({ file, call }: CallSite, name: string): Called | undefined {
  let each: CallExpr = call;
  while (calledNameOf(each) !== name) {
    if (each.callee.kind !== 'member' || each.callee.object.kind !== 'call') return undefined;
    each = each.callee.object;
  }
  return { file, call: each };
}

/** Whether a call's controllers and paths take in a route. They are written without the global prefix and the version. */
function lists(scan: Scan, applications: Applications, called: Called, { action, route }: ActionRoute): boolean {
  const path = applications.localPathOf(route);
  const verb = verbOf(route);
  return argumentsFrom(called)
    .flatMap((each) => scan.tracer.items(each))
    .some(
      (each) =>
        scan.tracer.symbols(each).includes(action.controller) ||
        namesRoute(scan, each, verb, path, calledNameOf(called.call) === 'forRoutes'),
    );
}
