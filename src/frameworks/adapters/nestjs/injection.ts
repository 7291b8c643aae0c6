// What modules provide, and what classes inject by a token.
import { append } from '../../../base/collections.js';
import type { CodeSymbol } from '../../../resolve/index.js';
import { COMPUTED, argumentOf, textsOf, valueAt } from '../../reading/arguments.js';
import { annotationsOf } from '../../reading/library.js';
import type { Written } from '../../reading/tracer.js';
import { placeOf, type Scan } from '../../scan.js';
import { PACKAGES, listedBy } from './decorators.js';

export function readInjection(scan: Scan, symbols: readonly CodeSymbol[]): void {
  for (const module of symbols.filter(({ kind }) => kind === 'class'))
    for (const item of listedBy(scan, module, 'providers', 'controllers'))
      for (const provided of item.kind === 'object' ? providedBy(scan, item) : [item])
        scan.link(module, 'registers', provided, placeOf(module));
  readTokens(scan, symbols, readProviders(scan, symbols));
}

/** What a custom provider, `{ provide, useClass }`, hands out. */
export function providedBy({ tracer }: Scan, provider: CodeSymbol): CodeSymbol[] {
  const written = ['useClass', 'useExisting', 'useFactory'].flatMap((key) => valueAt(provider, key) ?? []);
  return written.flatMap((each) => tracer.symbols(each));
}

/** A token is a class, a string, or the very call that made a symbol. */
function tokensOf({ tracer }: Scan, written: Written): (object | string)[] {
  const texts = textsOf(tracer, written).filter((text) => text !== COMPUTED);
  const others = tracer
    .follow(written)
    .flatMap<object>((origin) =>
      origin.kind === 'symbol' ? [origin.symbol] : origin.kind === 'call' ? [origin.call] : [],
    );
  return [...texts, ...others];
}

function readProviders(scan: Scan, symbols: readonly CodeSymbol[]): Map<object | string, CodeSymbol[]> {
  const providers = new Map<object | string, CodeSymbol[]>();
  for (const provider of symbols.filter(({ kind }) => kind === 'object')) {
    const token = valueAt(provider, 'provide');
    if (!token) continue;
    for (const provided of providedBy(scan, provider)) {
      for (const key of tokensOf(scan, token)) append(providers, key, provided);
      for (const service of scan.tracer.symbols(token)) scan.link(service, 'registers', provided, placeOf(provider));
    }
  }
  return providers;
}

function readTokens(scan: Scan, symbols: readonly CodeSymbol[], providers: Map<object | string, CodeSymbol[]>): void {
  for (const member of symbols) {
    const { file, declaration, kind, parent } = member;
    if (parent?.kind !== 'class' || (kind !== 'constructor' && kind !== 'field')) continue;
    const tokens = [declaration, ...declaration.parameters]
      .flatMap((each) => annotationsOf(scan.resolver, file, each, PACKAGES))
      .flatMap((each) => (each.name === 'Inject' && argumentOf(scan.tracer, each, [0])) || []);
    for (const key of tokens.flatMap((token) => tokensOf(scan, token)))
      for (const provided of providers.get(key) ?? []) scan.link(parent, 'registers', provided, placeOf(member));
  }
}
