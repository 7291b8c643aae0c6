// What adapters find, as plain data that outlives any one resolver.
import { append } from '../base/collections.js';
import type { FrameworkRelation } from './adapter.js';

/** A declaration by its index, or a file by `FILE_SCOPE`. */
export interface Declared {
  path: string;
  index: number;
}

export interface Span {
  path: string;
  start: number;
  end: number;
}

/** An `argument` is what a handler or middleware is made from, such as `Order` in `validate(Order)`. */
export type RouteRole = 'handler' | 'middleware' | 'argument';

export interface Route extends Span {
  /** Such as `GET /users/:id`. */
  name: string;
  framework: string;
  /** The functions that the framework defines to give its URL, such as `order_path`. */
  helpers?: string[];
  /**
   * What is passed with it, nameless functions too, in the order in which it is written. After that comes the middleware
   * that `isAttached` elsewhere: to its router, its controller or the application.
   */
  functions: (Declared & { role: RouteRole; isAttached?: true })[];
}

export type End = Declared | Route;

/** `from` leads to `to`, as is written in `path` at `at`. */
export interface Link {
  from: End;
  to: Declared;
  relation: FrameworkRelation;
  path: string;
  at: number;
}

/** `from` runs a nameless function, and so leads to whatever the code in this span does. */
export interface InlineLink extends Span {
  from: End;
  relation: FrameworkRelation;
}

const keyOf = (end: End) => `${end.path}#${'index' in end ? end.index : end.name}`;

/** Links by each of their ends. */
export class Wiring {
  readonly all: Link[] = [];
  private readonly routesByKey = new Map<string, Route>();
  private readonly links = new Map<string, Link[]>();
  private readonly inlineLinks = new Map<string, InlineLink[]>();

  get routes(): Route[] {
    return [...this.routesByKey.values()];
  }

  /** A route that one file declares twice is one route. */
  addRoute(route: Route): Route {
    const known = this.routesByKey.get(keyOf(route)) ?? route;
    this.routesByKey.set(keyOf(route), known);
    return known;
  }

  add(link: Link): void {
    const [from, to] = [keyOf(link.from), keyOf(link.to)];
    if (from === to) return;
    this.all.push(link);
    for (const key of [`from ${from}`, `to ${to}`]) append(this.links, key, link);
  }

  addInline(link: InlineLink): void {
    for (const key of [`from ${keyOf(link.from)}`, `in ${link.path}`]) append(this.inlineLinks, key, link);
  }

  from(end: End): readonly Link[] {
    return this.links.get(`from ${keyOf(end)}`) ?? [];
  }

  to(end: End): readonly Link[] {
    return this.links.get(`to ${keyOf(end)}`) ?? [];
  }

  inlineFrom(end: End): readonly InlineLink[] {
    return this.inlineLinks.get(`from ${keyOf(end)}`) ?? [];
  }

  inlineWithin(path: string): readonly InlineLink[] {
    return this.inlineLinks.get(`in ${path}`) ?? [];
  }
}
