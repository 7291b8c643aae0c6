// From a view to the verbs that it serves and the code that runs for each.
import { lastSegmentOf } from '../../../base/text.js';
import { calledNameOf, type Expr } from '../../../facts/model.js';
import type { CodeSymbol } from '../../../resolve/index.js';
import { addRoute, asHandler, handlersIn, hooksOf, type Passed } from '../../patterns/handlers.js';
import { attachMiddleware } from '../../patterns/middleware.js';
import { ANY, VERBS, lower, verbsOf } from '../../patterns/route-names.js';
import { argumentOf, argumentsFrom, itemsAt, textsOf, type Called } from '../../reading/arguments.js';
import {
  annotationsOf,
  libraryName,
  libraryNameOf,
  ownTypeOf,
  selfAndSupertypes,
  type Annotation,
} from '../../reading/library.js';
import type { Written } from '../../reading/tracer.js';
import type { Place, Scan } from '../../scan.js';
import { entryOf } from '../../tables.js';
import { ACTIONS, POLICIES, REQUEST_HOOKS, VERB_HOOKS, inheritedMethodsOf } from './view-classes.js';

const FIXED_VERBS = { require_GET: ['GET'], require_POST: ['POST'], require_safe: ['GET', 'HEAD'] };
const MAX_WRAPPERS = 4;

/** One verb of a view. */
export interface Served {
  verb: string;
  handlers: readonly Passed[];
  hooks: readonly CodeSymbol[];
}

export function addViewRoutes(scan: Scan, paths: readonly string[], served: readonly Served[], place: Place): void {
  for (const each of served)
    for (const path of paths) attachMiddleware(scan, addRoute(scan, path, each, place), each.hooks, place);
}

export const decoratorsOf = ({ resolver }: Scan, { file, declaration }: CodeSymbol): Annotation[] =>
  annotationsOf(resolver, file, declaration, ['django.', 'rest_framework.']);

/** What a class has under a name, as in `lookup_field = "slug"`. */
export function settingOf(scan: Scan, view: CodeSymbol | undefined, name: string): Written | undefined {
  const [field] = hooksOf(scan, view, [name]);
  return field?.declaration.value && { file: field.file, expr: field.declaration.value };
}

/** A view class, which may be the library's own. */
export class ViewClass {
  private readonly inherited: readonly string[];

  constructor(
    private readonly scan: Scan,
    written: Written,
    readonly own = scan.tracer.symbols(written).find(({ kind }) => kind === 'class'),
  ) {
    const { resolver } = scan;
    const bases = own
      ? selfAndSupertypes(resolver, own).flatMap(({ file, declaration }) =>
          declaration.supers.map((base) => libraryNameOf(resolver.typeOfAnnotation(file, base))),
        )
      : [libraryName(resolver, written)];
    this.inherited = bases.flatMap((name) => inheritedMethodsOf(lastSegmentOf(name ?? '')));
  }

  /** What runs if a verb goes to the method of this name. Nothing does if the class lacks that or forbids the verb. */
  serve(verb: string, name: string, options?: Called): Served[] {
    const { scan, own } = this;
    const [method] = hooksOf(scan, own, [name]);
    const allowed =
      (options && argumentOf(scan.tracer, options, ['http_method_names'])) ?? settingOf(scan, own, 'http_method_names');
    const verbs = verbsOf(scan.tracer, allowed);
    const isForbidden = verbs.length > 0 && !verbs.includes(verb) && !verbs.includes(ANY);
    const isInherited = this.inherited.includes(name);
    if (isForbidden || (!method && !isInherited)) return [];
    const actions = (entryOf(ACTIONS, name) ?? []).filter((each) => isInherited && this.inherited.includes(each));
    const handlers = [...hooksOf(scan, own, [name, ...actions]), ...(own ? [own] : [])].map(asHandler);
    const hooks = hooksOf(scan, own, [...REQUEST_HOOKS, ...((isInherited && entryOf(VERB_HOOKS, verb)) || [])]);
    const policies = policiesOf(
      scan,
      (key) => (options && argumentOf(scan.tracer, options, [key])) ?? settingOf(scan, own, key),
    );
    return [{ verb, handlers, hooks: [...hooks, ...policies] }];
  }
}

const policiesOf = (scan: Scan, settingNamed: (key: string) => Written | undefined): CodeSymbol[] =>
  Object.entries(POLICIES).flatMap(([key, methods]) => {
    const setting = settingNamed(key);
    const types = (setting ? scan.tracer.items(setting) : [])
      .flatMap((each) => operandsOf(each))
      .flatMap((each) => scan.tracer.symbols(each));
    return types.flatMap((type) => hooksOf(scan, type, methods));
  });

/** `IsOwner | IsAdmin` */
const operandsOf = ({ file, expr }: Written): Written[] =>
  expr.kind === 'arithmetic' ? expr.items.flatMap((each) => operandsOf({ file, expr: each })) : [{ file, expr }];

/** What the second argument of `path` serves. */
export function servedBy(scan: Scan, view: Written): Served[] {
  // A view may be an object that is called, such as a feed.
  const instance =
    view.expr.kind === 'call' ? ownTypeOf(scan.resolver.typeOfExpression(view.file, view.expr)) : undefined;
  const passed = instance
    ? [instance, ...hooksOf(scan, instance, ['__call__'])].map(asHandler)
    : handlersIn(scan, view);
  const calls = callsIn(scan, view);
  const decorators = passed.flatMap(({ symbol }) => decoratorsOf(scan, symbol));
  const wrappers = calls.map((each) => {
    const { file, call } = each;
    return {
      file,
      call: call.callee.kind === 'call' ? call.callee : call,
      name: calledNameOf(call.callee.kind === 'call' ? call.callee : call),
    };
  });
  const [limit] = [...wrappers, ...decorators]
    .map((each) => verbsAllowedBy(scan, each))
    .filter((verbs) => verbs.length > 0);
  const ofClass = calls
    .filter(({ call }) => calledNameOf(call) === 'as_view')
    .flatMap((each) => servedByClass(scan, each));
  if (ofClass.length)
    return ofClass
      .filter(({ verb }) => !limit || limit.includes(verb))
      .map((each) => ({
        ...each,
        handlers: [...each.handlers, ...passed.filter(({ symbol }) => symbol.kind !== 'class')],
      }));
  const hooks = [
    ...passed.flatMap(({ symbol }) => (symbol.kind === 'class' ? hooksOf(scan, symbol, REQUEST_HOOKS) : [])),
    ...policiesOf(
      scan,
      (key) => decorators.flatMap((each) => (each.name === key && argumentOf(scan.tracer, each, [0])) || [])[0],
    ),
  ];
  return (limit ?? [ANY]).map((verb) => ({ verb, handlers: passed, hooks }));
}

/** The calls in `login_required(Orders.as_view())`, outermost first. */
function callsIn(scan: Scan, written: Written, depth = 0): Called[] {
  return (depth > MAX_WRAPPERS ? [] : scan.tracer.follow(written)).flatMap((origin) =>
    origin.kind === 'call'
      ? [
          origin,
          ...argumentsFrom(origin)
            .slice(0, 1)
            .flatMap((each) => callsIn(scan, each, depth + 1)),
        ]
      : [],
  );
}

function verbsAllowedBy({ tracer }: Scan, decorator: Annotation): string[] {
  const { name } = decorator;
  if (name !== 'require_http_methods' && name !== 'api_view') return entryOf(FIXED_VERBS, name) ?? [];
  const listed = itemsAt(tracer, decorator, [0, 'request_method_list', 'http_method_names']).flatMap((each) =>
    verbsOf(tracer, each),
  );
  return listed.length ? listed : ['GET'];
}

/** A view set is told which action each verb has: `as_view({"get": "list"})`. */
function servedByClass(scan: Scan, asView: Called): Served[] {
  const { file, call } = asView;
  if (call.callee.kind !== 'member') return [];
  const view = new ViewClass(scan, { file, expr: call.callee.object });
  const given = argumentOf(scan.tracer, asView, [0, 'actions']);
  const [table] = given ? scan.tracer.follow(given) : [];
  if (table?.kind !== 'call') return VERBS.flatMap((verb) => view.serve(verb, lower(verb), asView));
  // Facts hold a dictionary as its keys and its values.
  const textsIn = (expr: Expr) =>
    (expr.kind === 'either' ? expr.items : [expr]).map(
      (each) => textsOf(scan.tracer, { file: table.file, expr: each })[0] ?? '',
    );
  const [verbs = [], actions = []] = table.call.args.map(textsIn);
  return verbs.flatMap((verb, i) => view.serve(verb.toUpperCase(), actions[i] ?? actions[0] ?? '', asView));
}
