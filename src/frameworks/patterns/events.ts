// Events and messages, which a framework takes from the code that sends them to the code that listens.
import { append } from '../../base/collections.js';
import { CodeSymbol } from '../../resolve/index.js';
import { argumentOf } from '../reading/arguments.js';
import { ownTypeOf, selfAndSupertypes } from '../reading/library.js';
import { ownerOf, placeOf, type CallSite, type Scan } from '../scan.js';

/** An event is known by its type, its name, or the very call that made it. */
export type EventKey = object | string;

export class Events {
  private readonly listeners = new Map<EventKey, CodeSymbol[]>();

  constructor(private readonly scan: Scan) {}

  get isEmpty(): boolean {
    return this.listeners.size === 0;
  }

  listen(key: EventKey, listener: CodeSymbol): void {
    append(this.listeners, key, listener);
    if (key instanceof CodeSymbol) this.scan.link(key, 'handles', listener, placeOf(listener));
  }

  send(site: CallSite, keys: readonly EventKey[]): void {
    for (const key of keys)
      for (const listener of this.listeners.get(key) ?? []) this.scan.link(ownerOf(site), 'handles', listener, site);
  }

  /** Sends a call's first argument to those who listen for its type or for one above it. */
  sendByType(site: CallSite): void {
    const { resolver, tracer } = this.scan;
    const event = argumentOf(tracer, site, [0]);
    const type = event && ownTypeOf(resolver.typeOfExpression(event.file, event.expr));
    if (type) this.send(site, selfAndSupertypes(resolver, type));
  }
}
