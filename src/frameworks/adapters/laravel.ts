// Laravel's routes: `Route::get('/orders', [OrderController::class, 'index'])`, in groups and as resources.
import { singularOf } from '../../base/inflection.js';
import { FILE_SCOPE, calledNameOf, type CallExpr, type Expr } from '../../facts/model.js';
import type { CodeFile, CodeSymbol } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { addRoute, asHandler, hooksOf } from '../patterns/handlers.js';
import { attachMiddleware } from '../patterns/middleware.js';
import { ANY, byVerb, joinRoute, lower, verbsOf } from '../patterns/route-names.js';
import { textsOf } from '../reading/arguments.js';
import { ownTypeOf } from '../reading/library.js';
import { callsAmong, callsNamedIn, type CallSite, type Scan } from '../scan.js';
import { entryOf } from '../tables.js';

const FACADE = /^(?:Illuminate\.Support\.Facades\.)?Route$/;
const VERBS = { ...byVerb(lower, (verb) => [verb]), any: [ANY], view: ['GET'], redirect: [ANY] };
const RESOURCE_METHODS = ['resource', 'apiResource'];
/** Each action of a resource, with its verbs and what follows the resource's path. */
const RESOURCE_ACTIONS = [
  ['index', ['GET'], ''],
  ['create', ['GET'], 'create'],
  ['store', ['POST'], ''],
  ['show', ['GET'], '{}'],
  ['edit', ['GET'], '{}/edit'],
  ['update', ['PUT', 'PATCH'], '{}'],
  ['destroy', ['DELETE'], '{}'],
] as const;

export const laravel: Adapter = {
  name: 'Laravel',
  language: 'php',
  words: ['Route'],
  read(scan) {
    for (const file of scan.filesUsing('Route')) {
      const calls = callsAmong(file, file.facts.sitesIn());
      const next = new Map(calls.map(({ call }) => [call.callee.kind === 'member' ? call.callee.object : call, call]));
      for (const site of callsNamedIn(file, ...Object.keys(VERBS), 'match', ...RESOURCE_METHODS)) {
        let last = site.call;
        for (let later; (later = next.get(last)) && later !== last;) last = later;
        const chain = chainOf(last);
        if (chain) new RouteReader(scan, site, chain).read();
      }
    }
  },
};

/** The calls of `Route::prefix('a')->get(...)->name('b')`, and the scope that they stand in. */
interface Chain {
  calls: CallExpr[];
  scope: number;
}

function chainOf(last: CallExpr): Chain | undefined {
  const calls: CallExpr[] = [];
  let start: Expr = last;
  for (; start.kind === 'call' && start.callee.kind === 'member'; start = start.callee.object) calls.unshift(start);
  const type = start.kind === 'type' ? start.type : undefined;
  return type?.kind === 'named' && FACADE.test(type.path.join('.')) ? { calls, scope: type.scope } : undefined;
}

/** The calls of the groups around a scope, outermost first. */
function groupCallsAround(file: CodeFile, scope: number): CallExpr[] {
  const { context, parent = FILE_SCOPE } = file.symbolAt(scope)?.declaration ?? {};
  const call = context?.kind === 'expected' ? context.call : undefined;
  const own = call?.kind === 'call' && calledNameOf(call) === 'group' ? chainOf(call)?.calls : undefined;
  return scope === FILE_SCOPE ? [] : [...groupCallsAround(file, parent), ...(own ?? [])];
}

class RouteReader {
  /** Those of the groups around the route, and its own. */
  private readonly calls: readonly CallExpr[];
  private readonly file: CodeFile;

  constructor(
    private readonly scan: Scan,
    private readonly site: CallSite,
    { calls, scope }: Chain,
  ) {
    this.file = site.file;
    this.calls = [...groupCallsAround(site.file, scope), ...calls];
  }

  read(): void {
    const { name, call } = this.site;
    const [path, handler] = call.args.slice(name === 'match' ? 1 : 0);
    if (RESOURCE_METHODS.includes(name)) return this.readResource(this.textOf(path), this.typeOf(handler));
    const [methods] = call.args;
    const verbs = entryOf(VERBS, name) ?? verbsOf(this.scan.tracer, methods && { file: this.file, expr: methods });
    const handlers = handler && name !== 'view' && name !== 'redirect' ? this.handlersIn(handler) : [];
    for (const verb of verbs) this.add(verb, this.textOf(path), handlers);
  }

  /** `photos.comments` lies at `photos/{photo}/comments`. */
  private readResource(name: string, controller: CodeSymbol | undefined): void {
    const [only = [], except = []] = ['only', 'except'].map((key) =>
      this.settings(key).flatMap((each) => this.textsOf(each)),
    );
    const parameterOf = (part: string) => `{${singularOf((part.split('/').at(-1) ?? '').replaceAll('-', '_'))}}`;
    const parts = name.split('.');
    const own = parts.pop() ?? '';
    const base = [...parts.flatMap((part) => [part, parameterOf(part)]), own];
    for (const [action, verbs, ending] of RESOURCE_ACTIONS) {
      const isForm = this.site.name === 'apiResource' && (action === 'create' || action === 'edit');
      if (isForm || except.includes(action) || (only.length > 0 && !only.includes(action))) continue;
      const path = joinRoute([...base, ending.replace('{}', parameterOf(own))]);
      for (const verb of verbs) this.add(verb, path, hooksOf(this.scan, controller, [action]));
    }
  }

  private add(verb: string, path: string, handlers: readonly CodeSymbol[]): void {
    const { scan, site, file } = this;
    // Laravel puts `routes/api.php` under `/api`.
    const prefixes = [
      /(?:^|\/)routes\/api\.php$/.test(file.path) ? 'api' : '',
      ...this.settings('prefix').map((each) => this.textOf(each)),
    ];
    const end = Math.max(site.at + 1, ...handlers.map(({ name, declaration }) => (name ? 0 : declaration.end)));
    const route = addRoute(
      scan,
      joinRoute([...prefixes, path]),
      { verb, handlers: handlers.map(asHandler) },
      site,
      end,
    );
    // `[Guard::class, 'auth']` has been read as a method of the class.
    const middleware = this.settings('middleware').flatMap((each) =>
      each.kind === 'list' ? each.items : each.kind === 'member' ? each.object : each,
    );
    attachMiddleware(
      scan,
      route,
      middleware.flatMap((each) => hooksOf(scan, this.typeOf(each), ['handle'])),
      site,
    );
  }

  /** A closure, `[Orders::class, 'index']`, a class with `__invoke`, `'Orders@index'`, or a method of the group's controller. */
  private handlersIn(expr: Expr): CodeSymbol[] {
    const { scan, file } = this;
    if (expr.kind === 'type') return hooksOf(scan, this.typeOf(expr), ['__invoke']);
    if (expr.kind === 'list')
      return expr.items.flatMap((item) =>
        item.kind === 'keyword' && item.name !== 'uses' ? [] : this.handlersIn(item),
      );
    if (expr.kind === 'keyword') return this.handlersIn(expr.value);
    if (expr.kind === 'member') return hooksOf(scan, this.typeOf(expr.object), [expr.name]);
    if (expr.kind !== 'literal') return scan.tracer.functions({ file, expr });
    const [written = '', method = '__invoke'] = expr.text.split('@');
    const shared = this.typeOf(this.settings('controller').at(-1));
    if (shared && !expr.text.includes('@')) return hooksOf(scan, shared, [written]);
    const path = written.split(/\\+/).filter(Boolean);
    const named = scan.resolver.declarationsNamed(path.at(-1) ?? '', { language: file.language });
    const fitting = named.filter(
      ({ kind, name, parent }) => kind === 'class' && `.${parent?.name}.${name}`.endsWith(`.${path.join('.')}`),
    );
    return fitting.length === 1 ? hooksOf(scan, fitting[0], [method]) : [];
  }

  /** What `->prefix('a')` and `['prefix' => 'a']` give, outermost first. */
  private settings(key: string): Expr[] {
    return this.calls.flatMap((call) => {
      if (calledNameOf(call) === key) return call.args;
      const options = call.args.flatMap((each) => (each.kind === 'list' ? each.items : []));
      return options.flatMap((each) => (each.kind === 'keyword' && each.name === key ? each.value : []));
    });
  }

  private textsOf(expr: Expr | undefined): string[] {
    return expr ? textsOf(this.scan.tracer, { file: this.file, expr }) : [];
  }

  private textOf(expr: Expr | undefined): string {
    return this.textsOf(expr)[0] ?? '';
  }

  private typeOf(expr: Expr | undefined): CodeSymbol | undefined {
    return expr && ownTypeOf(this.scan.resolver.typeOfExpression(this.file, expr));
  }
}
