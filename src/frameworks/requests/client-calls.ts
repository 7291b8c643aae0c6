// What a call of a client itself requests.
import { calledNameOf, type Expr } from '../../facts/model.js';
import { isCallable } from '../../resolve/index.js';
import { calleeName } from '../reading/library.js';
import { callsAmong, callsNamedIn } from '../scan.js';
import * as clients from './clients.js';
import { isNamedRouteText } from './named-routes.js';
import { isKnown, textsOf } from './texts.js';
import { isRootedPath, mayBePath, parseUrl } from './urls.js';
import { hasPart, isCall, within, type Bound, type BoundCall, type Values } from './values.js';

export interface Request {
  /** Undefined if it is computed. */
  verb: string | undefined;
  url: string;
  /** Whether the client may have been given a base elsewhere. */
  mayHaveBase: boolean;
  /** Whether only the call's shape says that it is a client's. */
  isGuess: boolean;
  /** Whether the call only makes a request, which other code may send. */
  isOnlyMade?: boolean;
}

/** A call as it is made in one frame. */
export type Call = BoundCall & { name: string; at: number };

const MAX_CHAIN = 16;
/** In characters. */
const MAX_CHAIN_LENGTH = 1000;
const MAX_RECEIVER_LENGTH = 40;

export class ClientCalls {
  constructor(
    private readonly values: Values,
    private readonly isInTest: boolean,
  ) {}

  /** `isOwn` says that the callee is the workspace's, and that no request was found in it. */
  requestsOf(call: Call, isOwn: boolean): Request[] {
    const { name } = call;
    if (clients.ENDPOINT_DEFINITION.test(name)) return this.ofEndpoint(call);
    if (clients.NAVIGATION.test(name) && !this.isInTest) return [];
    const urls = this.urlsOf(call);
    if (urls.length === 0 || (!this.isInTest && !call.frame && !urls.some(mayBePath))) return [];
    const way = this.wayTo(call);
    if (clients.LOOK_ALIKES.test(way) || this.declaresRoute(call, way)) return [];
    const verbs = this.verbsOf(call);
    const isClient = clients.CLIENT_WORDS.test(way) || clients.NAVIGATION.test(name);
    const hasOptions = this.values.namedArgument(call, clients.URL_KEYS).length > 0;
    if (isOwn && !isClient && !hasOptions) return [];
    const isFromRoot = clients.NAVIGATION.test(name) || clients.BROWSER_CLIENT.test(way);
    const bases = this.basesOf(call);
    const isSurelyClient = isFromRoot || bases.length > 0 || clients.CLIENT_CALL.test(way) || (hasOptions && isClient);
    const isOnlyMade = /^NewRequest/.test(name);
    return urls.flatMap((text) => {
      // Without a slash at its start, only a client's argument is a path.
      const isLikely = isAddress(text) || (isSurelyClient && (!isKnown(text) || mayBePath(text)));
      const isGuess = !isClient && !this.isInTest && !hasOptions;
      const full = bases.length && !text.includes('://') ? bases.map((base) => `${base}/${text}`) : [text];
      const mayHaveBase = !isFromRoot && bases.length === 0;
      return isLikely
        ? full.flatMap((url) => verbs.map((verb) => ({ verb, url, mayHaveBase, isGuess, isOnlyMade })))
        : [];
    });
  }

  private urlsOf(call: Call): string[] {
    // In `post('/feeds', { url })`, only the first argument says where it goes.
    const leading = clients.takesVerb(call.name) ? 3 : 1;
    const candidates = this.values.argumentsOf(call).flatMap((argument, position) => {
      const { expr } = argument;
      if (expr.kind === 'keyword' ? !clients.URL_KEYS.includes(expr.name) : position >= leading) return [];
      return [this.formattedAt(call, argument) ?? urlsIn(this.values, argument)];
    });
    const texts = candidates.filter((each) => each.length > 0 && !each.some(clients.verbIn));
    return texts.find((each) => each.some(isAddress)) ?? texts.find((each) => each.some(isKnown)) ?? texts[0] ?? [];
  }

  /** The facts keep only the type of Rust's `format!`, so its text is taken from the nearest call of it. */
  private formattedAt({ file, at }: Call, argument: Bound): string[] | undefined {
    const isFormatted = file.language.id === 'rust' && hasPart(argument, ({ kind }) => kind === 'typed');
    const formats = isFormatted ? callsNamedIn(file, 'format') : [];
    const own = formats.filter((each) => file.ownerAt(each.at) === file.ownerAt(at));
    const isStored = hasPart(argument, ({ kind }) => kind === 'local');
    const near = isStored
      ? own.filter((each) => each.at < at).reverse()
      : own.filter((each) => each.at > at).slice(0, 1);
    const templates = near
      .flatMap(({ call }) => call.args.slice(0, 1))
      .flatMap((expr) => textsOf(this.values, { file, expr }));
    const template = templates.find(isRootedPath);
    return template ? [template] : undefined;
  }

  /** One that is undefined stands for any verb, and none means that the call is no request. */
  private verbsOf(call: Call): (string | undefined)[] {
    const { name } = call;
    const fixed = clients.verbOfMethod(name);
    if (fixed) return [fixed];
    if (clients.URL_STEP.test(name)) return this.verbsOfChain(call);
    const named = this.values.namedArgument(call, name === 'ajax' ? ['method', 'type'] : clients.VERB_KEYS);
    const args = this.values.argumentsOf(call);
    const written = (named.length ? named : args.slice(0, 3)).flatMap((each) => this.verbsIn(each));
    if (written.length) return written;
    // Supertest's `request(app)` only makes a client.
    if (name === 'request' && !this.urlsOf(call).some((url) => parseUrl(url).segments.length > 0 && isAddress(url)))
      return [];
    const usual = clients.NAVIGATION.test(name) ? 'GET' : clients.defaultVerbOf(name);
    // In `fetch(url, options)` and `NewRequest(method, url)`, the verb may be any.
    const isOpaque = (each: Bound) =>
      this.values.sources(each).some(({ expr }) => expr.kind === 'parameter' || expr.kind === 'call');
    if (named.length || (usual === 'GET' && args.slice(1, 2).some(isOpaque))) return [undefined];
    return usual ? [usual] : clients.REQUEST_MAKER.test(name) ? [undefined] : [];
  }

  private verbsIn(bound: Bound): string[] {
    const constants = this.values.sources(bound).flatMap(({ expr }) => (expr.kind === 'member' ? [expr.name] : []));
    return [...constants, ...textsOf(this.values, bound)].flatMap((text) => clients.verbIn(text) ?? []);
  }

  private verbsOfChain(call: Call): string[] {
    const { file, expr, at } = call;
    const later = callsAmong(file, file.facts.sitesIn(at, at + MAX_CHAIN_LENGTH)).filter((each) =>
      stepsOf(each.call).includes(expr),
    );
    const steps = stepsOf(later.at(-1)?.call ?? expr).map((step) => within(call, step));
    const verbs = steps.filter(isCall).flatMap((step) => {
      const name = calledNameOf(step.expr);
      const given = name === 'method' ? this.values.argumentsOf(step).flatMap((each) => this.verbsIn(each)) : [];
      return clients.verbIn(name) ?? given;
    });
    return verbs.length ? verbs.slice(0, 1) : /request/i.test(this.wayTo(call)) ? ['GET'] : [];
  }

  private ofEndpoint(call: Call): Request[] {
    const { values } = this;
    const results = values.namedArgument(call, ['query']).flatMap((query) => values.resultsOfFunction(query));
    return results.flatMap((result) => {
      const [verb = 'GET'] = values.option(result, clients.VERB_KEYS).flatMap((each) => this.verbsIn(each));
      return urlsIn(this.values, result).map((url) => ({ verb, url, mayHaveBase: true, isGuess: false }));
    });
  }

  /** The names on the way to the callee, and the library that it comes from. */
  private wayTo(call: Call): string {
    const { file, expr, at } = call;
    const names = stepsOf(expr).map((step) => {
      if (step.kind === 'parameter')
        return file.symbolAt(step.declaration)?.declaration.parameters[step.position]?.name;
      return step.kind === 'self' ? 'self' : 'name' in step ? step.name : undefined;
    });
    // The facts do not keep the names of variables.
    const before = this.values.resolver.view.sourceOf(file.path).slice(Math.max(0, at - MAX_RECEIVER_LENGTH), at);
    const [, variable] = (expr.callee.kind === 'member' && /([\w$]+)\s*[?!]?\.$/.exec(before)) || [];
    const path = [...new Set([...names.slice(2).reverse(), variable, call.name])].filter(Boolean).join('.');
    return `${calleeName(this.values.resolver, { file, call: expr }) ?? ''} ${path}`.trim();
  }

  private declaresRoute(call: Call, way: string): boolean {
    const { values } = this;
    const isFunction = (source: Bound) => {
      const symbol = values.symbolOf(source);
      return symbol !== undefined && isCallable(symbol);
    };
    const hasFunction = values.argumentsOf(call).some((each) => values.sources(each).some(isFunction));
    if (hasFunction && !way.split(' ').some((each) => clients.CALLBACK_CLIENTS.test(each))) return true;
    return values.namedArgument(call, clients.ROUTE_KEYS).length > 0;
  }

  /** As in `axios.create({ baseURL: '/api' })`. */
  private basesOf(call: Call): string[] {
    const { callee } = call.expr;
    const client = within(call, callee.kind === 'member' ? callee.object : callee);
    const makers = this.values.sources(client).filter(isCall);
    const bases = makers.flatMap((maker) => this.values.namedArgument(maker, clients.BASE_KEYS));
    return bases.flatMap((base) => textsOf(this.values, base));
  }
}

/** The texts of an argument, or of its `url` if it is an options object. */
export function urlsIn(values: Values, argument: Bound): string[] {
  const options = values.option(argument, clients.URL_KEYS);
  return (options.length ? options : [argument]).flatMap((each) => textsOf(values, each));
}

export const isAddress = (text: string): boolean => isNamedRouteText(text) || (isRootedPath(text) && mayBePath(text));

/** An expression and those that it is taken from: `a.b().c()`, `a.b().c`, `a.b()`, `a.b`, `a`. */
function stepsOf(last: Expr): Expr[] {
  const steps = [last];
  for (const step of steps) {
    const before = 'callee' in step ? step.callee : 'object' in step ? step.object : undefined;
    if (before && steps.length < 2 * MAX_CHAIN) steps.push(before);
  }
  return steps;
}
