import { Flag, type CallExpr, type Site } from '../facts/model.js';
import { Role } from '../facts/names.js';
import type { CodeFile, CodeSymbol, Resolver } from '../resolve/index.js';
import type { Language } from '../workspace/language.js';
import type { FrameworkRelation } from './adapter.js';
import { Tracer, type Caller } from './reading/tracer.js';
import { endOf } from './route-symbol.js';
import type { End, Route, Span, Wiring } from './wiring.js';

export interface Place {
  file: CodeFile;
  at: number;
}

export interface CallSite extends Place {
  name: string;
  call: CallExpr;
}

/** One run of one adapter: what it reads from, and what it reports to. */
export class Scan {
  readonly tracer: Tracer;

  constructor(
    readonly resolver: Resolver,
    readonly language: Language,
    private readonly framework: string,
    private readonly wiring: Wiring,
    caller?: Caller,
  ) {
    this.tracer = new Tracer(resolver, caller);
  }

  /** The same scan, which reads a function as it runs for one call. */
  during(caller: Caller): Scan {
    return new Scan(this.resolver, this.language, this.framework, this.wiring, caller);
  }

  /** The routes that this adapter has reported so far. */
  get routes(): Route[] {
    return this.wiring.routes.filter(({ framework }) => framework === this.framework);
  }

  filesUsing(...words: readonly string[]): CodeFile[] {
    const filter = { language: this.language };
    return [...new Set(words.flatMap((word) => this.resolver.filesUsing(word, Role.Mentions, filter)))];
  }

  /** The calls of these names, in all the language's files. */
  callsNamed(...names: readonly string[]): CallSite[] {
    return names.flatMap((name) => this.filesUsing(name).flatMap((file) => callsNamedIn(file, name)));
  }

  /** The same without those of tests, whose set-up says nothing about the application. */
  productionCallsNamed(...names: readonly string[]): CallSite[] {
    return this.callsNamed(...names).filter((site) => !isInTest(site));
  }

  addRoute(verb: string, path: string, span: Span): Route {
    return this.wiring.addRoute({ ...span, name: `${verb} ${path}`, framework: this.framework, functions: [] });
  }

  /** Says that `from` leads to `to`, or to what `to` does if that has no name. */
  link(from: CodeSymbol | CodeFile | Route, relation: FrameworkRelation, to: CodeSymbol, place?: Place): void {
    const start: End = 'framework' in from ? from : endOf(from);
    const { file, at } = place ?? placeOf(to);
    const target = { path: to.file.path, index: to.primary.index };
    if (to.name === '') this.wiring.addInline({ from: start, relation, ...spanOf(to) });
    else this.wiring.add({ from: start, to: target, relation, path: file.path, at });
  }
}

export const callsAmong = (file: CodeFile, sites: readonly Site[]): CallSite[] =>
  sites.flatMap(({ name, at, expr }) =>
    expr.kind === 'call' || expr.kind === 'new' ? [{ file, at, name, call: expr }] : [],
  );

export const callsNamedIn = (file: CodeFile, ...names: readonly string[]): CallSite[] =>
  names.flatMap((name) => callsAmong(file, file.facts.sitesNamed(name)));

export const callsInside = ({ file, declaration }: CodeSymbol): CallSite[] =>
  callsAmong(file, file.facts.sitesIn(declaration.start, declaration.end));

export const placeOf = ({ file, declaration }: CodeSymbol): Place => ({ file, at: declaration.nameAt });

const spanOf = ({ file, declaration }: CodeSymbol): Span => ({
  path: file.path,
  start: declaration.outerStart,
  end: declaration.end,
});

/** A handler may be named like a test, as `test_email` is, but no runner collects it. */
export function isInTest({ file, at }: Place): boolean {
  const isTest = (each: CodeSymbol) =>
    each.is(Flag.Test) && (each.kind !== 'function' || file.language.testRunner.isRunnable(each));
  let scope = file.ownerAt(at);
  while (scope && !isTest(scope)) scope = scope.parent;
  return scope !== undefined || file.language.isTestPath(file.path);
}

/** Whose code stands there. */
export const ownerOf = ({ file, at }: Place): CodeSymbol | CodeFile => file.ownerAt(at) ?? file;
