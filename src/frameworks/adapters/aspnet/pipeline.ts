// The middleware and the filters of a whole application.
import { calledNameOf } from '../../../facts/model.js';
import type { CodeSymbol } from '../../../resolve/index.js';
import type { ActionRoute } from '../../patterns/controllers.js';
import { hooksOf } from '../../patterns/handlers.js';
import { attachToApplication } from '../../patterns/middleware.js';
import type { Called } from '../../reading/arguments.js';
import { ownTypeOf } from '../../reading/library.js';
import { callsNamedIn, isInTest, type Scan } from '../../scan.js';

export const MIDDLEWARE_METHODS = ['Invoke', 'InvokeAsync'];
export const FILTER_METHODS = [
  ...['Action', 'Resource', 'Result'].flatMap((stage) =>
    ['Executing', 'Executed', 'ExecutionAsync'].map((end) => `On${stage}${end}`),
  ),
  ...['OnAuthorization', 'OnAuthorizationAsync', 'OnException', 'OnExceptionAsync'],
];

/** The `Audit` of `Add<Audit>()`, `Add(typeof(Audit))`, `Add(new Audit())` and `[TypeFilter<Audit>]`. */
export function typesNamedBy({ resolver }: Scan, { file, call: { callee, typeArgs, args } }: Called): CodeSymbol[] {
  const written = callee.kind === 'type' && callee.type.kind === 'named' ? callee.type.args : typeArgs;
  return [
    ...written.map((type) => resolver.typeOfAnnotation(file, type)),
    ...args.slice(0, 1).map((expr) => resolver.typeOfExpression(file, expr)),
  ].flatMap((value) => ownTypeOf(value) ?? []);
}

export function readPipeline(scan: Scan, actions: readonly ActionRoute[]): void {
  for (const site of scan.productionCallsNamed('UseMiddleware')) {
    const methods = typesNamedBy(scan, site).flatMap((type) => hooksOf(scan, type, MIDDLEWARE_METHODS));
    attachToApplication(scan, methods, site);
  }
  const ofActions = new Set(actions.map(({ route }) => route));
  for (const file of actions.length ? scan.filesUsing('Filters') : [])
    for (const site of callsNamedIn(file, 'Add', 'AddService')) {
      const { callee } = site.call;
      if (callee.kind !== 'member' || calledNameOf(callee.object) !== 'Filters' || isInTest(site)) continue;
      const methods = typesNamedBy(scan, site).flatMap((type) => hooksOf(scan, type, FILTER_METHODS));
      attachToApplication(scan, methods, site, (route) => ofActions.has(route));
    }
}
