// From `admin/orders#show` to the method that answers, and to the filters that run around it.
import { pascalCaseOf } from '../../../base/inflection.js';
import { joinPath } from '../../../base/paths.js';
import { FILE_SCOPE, type Expr } from '../../../facts/model.js';
import { membersIn, type CodeFile, type CodeSymbol } from '../../../resolve/index.js';
import { argumentOf, textsOf } from '../../reading/arguments.js';
import { selfAndSupertypes } from '../../reading/library.js';
import { callsNamedIn, type CallSite, type Scan } from '../../scan.js';

const FILTERS = ['before', 'around', 'after'].flatMap((when) =>
  ['', 'prepend_', 'append_', 'skip_'].map((how) => `${how}${when}_action`),
);

/** The file is tried first, since an application may spell `Api` as `API`. */
export function controllerNamed({ resolver, language }: Scan, from: CodeFile, name: string): CodeSymbol | undefined {
  const project = resolver.moduleLookupOf(language).projectOf(from.path);
  const [first = '', ...rest] = `${name}_controller`.split('/').map(pascalCaseOf);
  const wanted = (rest.at(-1) ?? first).toLowerCase();
  const home = resolver.file(joinPath(project, 'app/controllers', `${name}_controller.rb`));
  const inFile = home?.symbols.filter((each) => each.kind === 'class' && each.name.toLowerCase() === wanted) ?? [];
  const path = rest.reduce<Expr>((object, name) => ({ kind: 'member', object, name }), {
    kind: 'name',
    name: first,
    scope: FILE_SCOPE,
  });
  return (
    resolver.mainPartsOf(inFile)[0] ??
    membersIn(resolver.lookUp(from, path, 'type')).find(({ symbol }) => symbol.kind === 'class')?.symbol
  );
}

export function methodsOf({ resolver }: Scan, { file, index }: CodeSymbol, name: string): CodeSymbol[] {
  const object: Expr = { kind: 'operator', operator: 'instance', operand: { kind: 'declaration', index } };
  return membersIn(resolver.lookUp(file, { kind: 'member', object, name }, 'callee')).map(({ symbol }) => symbol);
}

export interface Filter {
  site: CallSite;
  name: string;
  isSkipped: boolean;
  appliesTo(action: string): boolean;
}

/** Those of the bases come first. */
export function filtersOf(scan: Scan, controller: CodeSymbol): Filter[] {
  const { resolver } = scan;
  const parts = selfAndSupertypes(resolver, controller)
    .reverse()
    .flatMap((type) => resolver.partsOf(type));
  return parts.flatMap((part) =>
    callsNamedIn(part.file, ...FILTERS)
      .filter(({ at }) => part.file.ownerAt(at) === part.primary)
      .sort((a, b) => a.at - b.at)
      .flatMap((site) => filtersAt(scan, site)),
  );
}

function filtersAt({ tracer }: Scan, site: CallSite): Filter[] {
  const [only, except, condition] = [['only'], ['except'], ['if', 'unless']].map((slot) =>
    argumentOf(tracer, site, slot),
  );
  const isSkipped = site.name.startsWith('skip_');
  const [wanted, unwanted] = [only && textsOf(tracer, only), except && textsOf(tracer, except)];
  const appliesTo = (action: string) => (wanted?.includes(action) ?? true) && !unwanted?.includes(action);
  // One that is skipped under a condition may still run.
  const names = isSkipped && condition ? [] : site.call.args.flatMap((arg) => (arg.kind === 'literal' ? arg.text : []));
  return names.map((name) => ({ site, name, isSkipped, appliesTo }));
}

/** The filters that run for an action. */
export function filtersFor<T extends Filter>(filters: readonly T[], action: string): T[] {
  const running = new Map<string, T>();
  for (const filter of filters.filter((each) => each.appliesTo(action))) {
    if (filter.isSkipped) running.delete(filter.name);
    else running.set(filter.name, filter);
  }
  return [...running.values()];
}
