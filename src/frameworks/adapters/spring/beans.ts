import type { CodeSymbol } from '../../../resolve/index.js';
import { hasAny, ownTypeOf, selfAndSupertypes } from '../../reading/library.js';
import { callsInside, type Scan } from '../../scan.js';
import { springAnnotationsOf } from './annotations.js';

export const CONTROLLERS = ['RestController', 'Controller'];
export const COMPONENTS = [...CONTROLLERS, 'Component', 'Service', 'Repository', 'Configuration'];

/** A bean is injected wherever one of its types is asked for. */
export function readBean(scan: Scan, symbol: CodeSymbol): void {
  const { resolver } = scan;
  const { file, kind } = symbol;
  const annotations = kind === 'class' || kind === 'method' ? springAnnotationsOf(scan, symbol) : [];
  if (kind === 'class' && hasAny(annotations, ...COMPONENTS)) {
    for (const service of [file, ...selfAndSupertypes(resolver, symbol)]) scan.link(service, 'registers', symbol);
  } else if (hasAny(annotations, 'Bean')) {
    const service = ownTypeOf(resolver.resultTypeOf(symbol));
    scan.link(service ?? symbol.parent ?? file, 'registers', symbol);
    for (const site of service ? callsInside(symbol) : []) {
      const made = resolver.invocationsOf(file, site.call).some(({ constructs }) => constructs)
        ? ownTypeOf(resolver.typeOfExpression(file, site.call))
        : undefined;
      if (service && made && selfAndSupertypes(resolver, made).includes(service))
        scan.link(service, 'registers', made, site);
    }
  }
}
