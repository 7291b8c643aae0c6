// What a question opens must not grow with the parts of a workspace that have nothing to do with it.
import { describe, expect, it, vi } from 'vitest';
import { Resolver } from '../../src/resolve/resolver.js';
import { fixedView } from '../support/view.js';

const MANY = 40;

const many = (fileOf: (n: number) => [path: string, text: string]) =>
  Object.fromEntries(Array.from({ length: MANY }, (_, n) => fileOf(n)));

/** Resolves the imports and sites of one file. Gives the ids of their targets, and the other files that were opened. */
async function resolveAll(path: string, files: Record<string, string>) {
  const view = await fixedView(files);
  const factsOf = vi.spyOn(view, 'factsOf');
  const resolver = new Resolver(view);
  const file = resolver.file(path);
  for (const entry of file.facts.imports) resolver.faultOfImport(file, entry);
  const targets = file.facts.sitesIn().flatMap((site) => resolver.resolve(file, site).targets.map(({ id }) => id));
  const opened = factsOf.mock.calls.map(([each]) => each).filter((each) => each !== path);
  return { targets: [...new Set(targets)], opened: [...new Set(opened)].sort() };
}

describe('the files that are opened', () => {
  it('are not all those of a Java package that an import names', async () => {
    const files = {
      ...many((n) => [`shop/orders/T${n}.java`, `package shop.orders; public class T${n} { int orders; }`]),
      'app/App.java': 'package app; import shop.orders.T7; import shop.orders.*; class App { T7 a; T8 b; Missing c; }',
    };
    const { targets, opened } = await resolveAll('app/App.java', files);
    expect(targets).toEqual(['shop/orders/T7.java#T7', 'shop/orders/T8.java#T8']);
    expect(opened).toEqual(['shop/orders/T7.java', 'shop/orders/T8.java']);
  });

  it('are not all those of a C# namespace that a name starts with', async () => {
    const files = {
      ...many((n) => [`T${n}.cs`, `namespace Shop.Orders { public class T${n} { } }`]),
      'App.cs': 'namespace Shop { class App { Orders.T7 a; Shop.Orders.T8 b; } }',
    };
    const { targets, opened } = await resolveAll('App.cs', files);
    expect(targets).toEqual(['T7.cs#T7', 'T8.cs#T8']);
    expect(opened).toEqual(['T7.cs', 'T8.cs']);
  });
});
