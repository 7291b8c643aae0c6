// Reads the calls of `config/routes.rb`, block by block.
import { firstAbove } from '../../../base/collections.js';
import { memoised } from '../../../base/memo.js';
import { folderOf, joinPath } from '../../../base/paths.js';
import type { CodeFile, CodeSymbol } from '../../../resolve/index.js';
import { ANY, joinRoute } from '../../patterns/route-names.js';
import { COMPUTED, argumentOf, flagAt, textsAt, textsOf } from '../../reading/arguments.js';
import type { Written } from '../../reading/tracer.js';
import { callsAmong, type CallSite, type Scan } from '../../scan.js';
import {
  controllerIn,
  inNamespace,
  inResource,
  inScope,
  joinSegments,
  joinWords,
  variantsOf,
  type Options,
  type Resource,
  type RouteScope,
} from './scopes.js';

export interface WrittenRoute {
  verb: string;
  path: string;
  /** The `order` of `order_path`. */
  name: string | undefined;
  /** Such as `admin/orders`. */
  controller: string | undefined;
  action: string | undefined;
  /** What answers in the place of an action: a Rack application, or a redirect. */
  application: Written | undefined;
  site: CallSite;
}

const VERB_CALLS = new Set(['get', 'post', 'put', 'patch', 'delete', 'options', 'match']);
const LEVELS: readonly (keyof Resource)[] = ['member', 'collection', 'new'];
const OPTION_KEY = /^(?:to|as|via|on|at|path|controller|action|module|format|constraints|defaults|anchor|&)$/;
/** The actions of `resources`, each with its verb, its base and what follows that. */
const ACTIONS = [
  ['index', 'GET', 'collection', ''],
  ['create', 'POST', 'collection', ''],
  ['new', 'GET', 'new', ''],
  ['edit', 'GET', 'member', 'edit'],
  ['show', 'GET', 'member', ''],
  ['update', 'PATCH', 'member', ''],
  ['update', 'PUT', 'member', ''],
  ['destroy', 'DELETE', 'member', ''],
] as const;
/** Concerns and drawn files may lead back to themselves. */
const MAX_DEPTH = 40;

export function blockOf({ file, call }: CallSite): CodeSymbol | undefined {
  const last = call.args.at(-1);
  return last?.kind === 'keyword' && last.value.kind === 'declaration' ? file.symbolAt(last.value.index) : undefined;
}

/** The calls that have no receiver but `self`, and where each stands. */
function ownCallsIn(file: CodeFile): { calls: CallSite[]; offsets: number[] } {
  const calls = callsAmong(file, file.facts.sitesIn()).filter(
    ({ call: { callee } }) => callee.kind !== 'member' || callee.object.kind === 'self',
  );
  return { calls, offsets: calls.map(({ at }) => at) };
}

export class RouteReader {
  readonly routes: WrittenRoute[] = [];
  private readonly concerns = new Map<string, CodeSymbol>();
  private readonly callsIn = memoised(ownCallsIn);
  private readonly reading = new Set<CodeSymbol | CodeFile>();

  constructor(private readonly scan: Scan) {}

  read(block: CodeSymbol | CodeFile | undefined, scope: RouteScope): void {
    if (!block || this.reading.has(block) || this.reading.size > MAX_DEPTH) return;
    this.reading.add(block);
    const { start, end } = 'declaration' in block ? block.declaration : { start: 0, end: Infinity };
    const { calls, offsets } = this.callsIn('declaration' in block ? block.file : block);
    for (let place = firstAbove(offsets, start - 1), site; (site = calls[place]) && site.at < end; place++) {
      const inner = blockOf(site);
      if (this.readCall(site, scope, inner) && inner)
        place = Math.max(place, firstAbove(offsets, inner.declaration.end - 1) - 1);
    }
    this.reading.delete(block);
  }

  /** Gives true if it has dealt with the call's block. */
  private readCall(site: CallSite, scope: RouteScope, block: CodeSymbol | undefined): boolean {
    const { name, file } = site;
    const option = this.optionsOf(site);
    const written = this.positionalTextsOf(site);
    const [first] = written;
    const level = LEVELS.find((each) => each === name);
    if (VERB_CALLS.has(name) || name === 'root' || name === 'mount') this.readRoute(site, scope, written);
    else if (name === 'resources' || name === 'resource')
      for (const each of written) this.readResource(site, scope, each);
    else if (name === 'namespace' && first) this.read(block, inNamespace(scope, first, option));
    else if (name === 'scope' || name === 'with_options')
      this.read(block, inScope(scope, option('path') ?? joinSegments(...written), option));
    else if (name === 'controller') this.read(block, { ...scope, controller: first });
    else if (name === 'shallow') this.read(block, { ...scope, isShallow: true });
    else if (level) this.read(block, { ...scope, level });
    else if (name === 'concern' && first && block) this.concerns.set(first, block);
    else if (name === 'concerns') for (const each of written) this.read(this.concerns.get(each), scope);
    else if (name === 'draw' && first) this.read(this.drawnFile(file, first), scope);
    else return false;
    return true;
  }

  private drawnFile({ path }: CodeFile, name: string): CodeFile | undefined {
    const folder = /^(.*\bconfig)\/routes\//.exec(path)?.[1] ?? folderOf(path);
    return this.scan.resolver.file(joinPath(folder, 'routes', `${name}.rb`));
  }

  private optionsOf(site: CallSite): Options {
    const { tracer } = this.scan;
    return (name) => {
      const flag = flagAt(tracer, site, [name]);
      // `path: nil` takes a segment away.
      const text =
        flag === undefined ? (textsAt(tracer, site, [name])[0] ?? (argumentOf(tracer, site, [name]) && '')) : `${flag}`;
      return text === 'false' && name !== 'shallow' ? '' : text;
    };
  }

  private positionalTextsOf({ file, call }: CallSite): string[] {
    return call.args.flatMap((expr) => (expr.kind === 'keyword' ? [] : textsOf(this.scan.tracer, { file, expr })));
  }

  private readResource(site: CallSite, outer: RouteScope, name: string): void {
    const { tracer } = this.scan;
    const isSingular = site.name === 'resource';
    const scope = inResource(outer, name, isSingular, this.optionsOf(site));
    const listed = (key: string) => {
      const argument = argumentOf(tracer, site, [key]);
      return argument?.expr.kind === 'list' && argument.expr.items.length === 0
        ? []
        : argument && textsOf(tracer, argument);
    };
    const [only, except] = [listed('only'), listed('except')];
    this.read(blockOf(site), scope);
    for (const concern of listed('concerns') ?? []) this.read(this.concerns.get(concern), scope);
    for (const [action, verb, level, segment] of ACTIONS) {
      const isLeftOut =
        (only && !only.includes(action) && !only.includes(COMPUTED)) ||
        except?.includes(action) ||
        (isSingular && action === 'index');
      const base = isLeftOut ? undefined : scope.resource?.[level];
      const controller = controllerIn(scope, scope.controller ?? name);
      if (base)
        this.add({
          verb,
          path: joinSegments(base.path, segment),
          name: joinWords(segment, base.name),
          controller,
          action,
          application: undefined,
          site,
        });
    }
  }

  private readRoute(site: CallSite, scope: RouteScope, written: readonly string[]): void {
    const { file, call, name: method } = site;
    const { tracer } = this.scan;
    const option = this.optionsOf(site);
    // `get '/about' => 'pages#about'` and `mount Sidekiq::Web => '/jobs'`
    const [pair] =
      written.length > 0 || method === 'root'
        ? []
        : call.args.flatMap((arg) => (arg.kind === 'keyword' && !OPTION_KEY.test(arg.name) ? arg : []));
    const paired = pair && { file, expr: pair.value };
    const application =
      method === 'mount' || method === 'root'
        ? argumentOf(tracer, site, ['to', 0])
        : (paired ?? argumentOf(tracer, site, ['to']));
    const [target = ''] = method === 'mount' || !application ? [] : textsOf(tracer, application);
    const paths =
      method === 'mount'
        ? [option('at') ?? (paired && textsOf(tracer, paired)[0]) ?? '']
        : method === 'root'
          ? ['']
          : pair
            ? [pair.name || COMPUTED]
            : written;
    const via = textsAt(tracer, site, ['via']).map((verb) =>
      verb === 'all' || verb === COMPUTED ? ANY : verb.toUpperCase(),
    );
    const verbs =
      method === 'match' ? via : [method === 'root' ? 'GET' : method === 'mount' ? ANY : method.toUpperCase()];
    const level = LEVELS.find((each) => each === option('on')) ?? scope.level;
    const base = level && scope.resource?.[level];
    for (const path of paths) {
      const isElsewhere = method === 'mount' || target === COMPUTED;
      const [controller, action] = isElsewhere ? [] : actionOf(scope, path, target, option);
      const isCanonical =
        base && this.startsWithSymbol(site) && ACTIONS.some(([each, , , segment]) => each === path && segment === '');
      const word =
        option('as') ??
        (method === 'root' ? 'root' : isCanonical || !/^[\w/-]+$/.test(path) ? '' : joinWords(...path.split(/[/-]/)));
      const name = base ? joinWords(word, base.name) : word && joinWords(scope.name, word);
      const full = joinSegments((base ?? scope).path, option('path') || (isCanonical ? '' : path));
      for (const verb of verbs)
        this.add({
          verb,
          path: full,
          name,
          controller,
          action,
          application: isElsewhere ? application : undefined,
          site,
        });
    }
  }

  /** In `member do`, `get :show` adds nothing to the path, though `get 'show'` does. The facts hold both as texts. */
  private startsWithSymbol({ file, at, name }: CallSite): boolean {
    return file.facts.placeOfWord(at + `${name} :`.length) !== 'string';
  }

  private add(route: WrittenRoute): void {
    for (const path of variantsOf(route.path.replace(/\/\(\//g, '(/')))
      this.routes.push({ ...route, path: joinRoute([path]) });
  }
}

/** The controller and the action, from `orders#show`, the options, the scope, or the path itself. */
function actionOf(scope: RouteScope, path: string, target: string, option: Options): (string | undefined)[] {
  const plain = path.replace(/^\/|\(\.:format\)$/g, '').replaceAll('-', '_');
  // `get 'orders/archive'` is short for `orders#archive`.
  const isShort = !target && !option('action') && /^\w+(?:\/\w+)+$/.test(plain);
  const [first, second] = (isShort ? plain.replace(/\/(?=\w+$)/, '#') : target).split('#');
  const controller = (second !== undefined && first) || (option('controller') ?? scope.controller);
  const action = second ?? (first || (option('action') ?? (/^\w+$/.test(plain) ? plain : undefined)));
  return [controller && controllerIn(scope, controller), action];
}
