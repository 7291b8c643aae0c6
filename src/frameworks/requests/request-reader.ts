// What one call requests, be it a client's own call or that of a wrapper around one.
import { cached } from '../../base/cache.js';
import { memoised } from '../../base/memo.js';
import { ParameterFlag, type Expr } from '../../facts/model.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import { callsInside, type CallSite } from '../scan.js';
import { ClientCalls, isAddress, urlsIn, type Call, type Request } from './client-calls.js';
import * as clients from './clients.js';
import { isKnown } from './texts.js';
import { afterUnknownBase, mayBePath } from './urls.js';
import { Values, hasPart, type Frame } from './values.js';

const MAX_WRAPPERS = 5;
const EXAMPLE_HOST = /\/\/[^/]*\bexample\b/;
const PATH_PARAMETER = /ur[il]|path|endpoint|route|resource/i;

const callsOf = cached<CodeFile, typeof callsInside>(() => memoised(callsInside));

export class RequestReader {
  private readonly values: Values;
  private readonly clientCalls: ClientCalls;

  constructor(resolver: Resolver, isInTest: boolean) {
    this.values = new Values(resolver);
    this.clientCalls = new ClientCalls(this.values, isInTest);
  }

  /** With `ignoresArguments`, only what the called wrapper requests no matter what it is given. */
  requestsAt({ file, call, name, at }: CallSite, ignoresArguments = false): Request[] {
    const bound = { file, expr: call, name, at };
    if (!ignoresArguments) return this.ofCall(bound, 0);
    return this.values.framesOf(bound).flatMap((frame) => this.ofWrapper(frame, 0, true));
  }

  private ofCall(call: Call, depth: number): Request[] {
    const frames = this.values.limited(() => this.values.framesOf(call), []);
    const wrapped = depth < MAX_WRAPPERS ? frames.flatMap((frame) => this.ofWrapper(frame, depth, false)) : [];
    // A test that hands `https://example.com/feed` to the application's downloader does not request the application.
    const isOutbound = ({ url }: Request) =>
      EXAMPLE_HOST.test(url) && frames.some(({ symbol: { file } }) => !file.language.isTestPath(file.path));
    const named = wrapped
      .filter((each) => !isOutbound(each))
      .map((each) => ({ ...each, verb: each.verb ?? clients.verbOfMethod(call.name) }));
    if (named.some(({ url }) => mayBePath(url))) return named;
    // A generated client may hand its options on through more layers than can be followed.
    const direct = clients.isClientMethod(call.name) ? this.clientCalls.requestsOf(call, frames.length > 0) : [];
    return direct.length ? direct : named;
  }

  /** The requests of those calls in a function that use the parameters which were given some text. */
  private ofWrapper(frame: Frame, depth: number, ignoresArguments: boolean): Request[] {
    const { symbol, given } = frame;
    const { file, index, declaration } = symbol;
    const carriesText = (position: number) =>
      !((declaration.parameters[position]?.flags ?? 0) & ParameterFlag.Receiver) &&
      (given[position] ?? []).some((argument) => urlsIn(this.values, argument).some(isKnown));
    const carries = memoised(carriesText);
    const isCarrier = (part: Expr) => part.kind === 'parameter' && part.declaration === index && carries(part.position);
    if (![...given.keys()].some(carries)) return [];
    const requests = callsOf(file)(symbol).flatMap(({ call: expr, name, at }) => {
      const isClient = clients.isClientMethod(name);
      if (!expr.args.some((argument) => hasPart({ file, expr: argument }, isCarrier))) return [];
      const call = { file, expr, name, at, frame: ignoresArguments ? frame.outer : frame };
      const passesPath = () => this.values.argumentsOf(call).some((each) => urlsIn(this.values, each).some(isAddress));
      return isClient || passesPath() ? this.ofCall(call, depth + 1) : [];
    });
    // Where the wrapper's URL cannot be read, it is taken to end in the path that the wrapper is given.
    const takesPath = (position: number) => PATH_PARAMETER.test(declaration.parameters[position]?.name ?? '');
    const paths = ignoresArguments
      ? []
      : [...given.keys()]
          .filter(takesPath)
          .filter(carries)
          .flatMap((position) => given[position] ?? []);
    const urls = paths.flatMap((path) => urlsIn(this.values, path)).map(afterUnknownBase);
    return requests.flatMap((request) =>
      isKnown(request.url) || urls.length === 0 ? request : urls.map((url) => ({ ...request, url })),
    );
  }
}
