// Types that pass through installed packages, on real folders.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { parseFixture, scratchFolder, writeFiles } from '../support/fixture.js';
import { openLibrary } from '../support/library.js';
import { serveFiles } from '../support/server.js';

const linesOf = (calls) => calls.map(({ line_number }) => line_number);

async function callersOf(call, name) {
  const { callers, possible_callers = [] } = await call('find_callers', { function_name: name });
  return { certain: linesOf(callers), possible: linesOf(possible_callers) };
}

const NODE_APP = `
  //- .gitignore
  node_modules/
  //- package.json
  { "dependencies": { "shelves": "1" } }
  //- app.ts
  import { shelve } from 'shelves';
  class Kiln { fire() {} }
  shelve(new Kiln()).take().fire();
  shelve(new Kiln()).fire();`;

const shelves = (result) => `
  //- node_modules/shelves/package.json
  { "name": "shelves", "version": "1.0.0", "types": "index.d.ts" }
  //- node_modules/shelves/index.d.ts
  export * from './shelve';
  //- node_modules/shelves/shelve.d.ts
  import type { Shelf } from 'planks';
  export declare function shelve<T>(item: T): Shelf<${result}>;
  //- node_modules/@types/planks/package.json
  { "name": "@types/planks", "version": "1.0.0" }
  //- node_modules/@types/planks/index.d.ts
  export interface Shelf<T> { take(): T; fire(): void }`;

const SITE = '.venv/lib/python3.12/site-packages';

describe('a value that passes through a package', () => {
  it('keeps its type in TypeScript, and no answer shows the package', async () => {
    const { call } = await openLibrary(NODE_APP + shelves('T'));
    expect(await callersOf(call, 'Kiln.fire')).toEqual({ certain: [3], possible: [] });
    const answers = [
      await call('find_callers', { function_name: 'fire' }),
      await call('find_references', { symbol: 'Kiln.fire', include_namesakes: true }),
      await call('get_impact', { file_path: 'app.ts', direction: 'downstream' }),
      await call('get_dependencies', { file_path: 'app.ts' }),
    ];
    expect(JSON.stringify(answers)).not.toMatch(/node_modules|\.d\.ts|\\u0000/);
    expect(answers[0].callers[1]).toMatchObject({ target: null, receiver_type: 'Shelf' });
  });

  it('keeps it in Python, through a base class and a descriptor', async () => {
    const { call } = await openLibrary(`
      //- .gitignore
      .venv/
      //- ${SITE}/rows/__init__.pyi
      from typing import Generic, Self, TypeVar
      T = TypeVar("T")
      class Link(Generic[T]):
          def __get__(self, instance, owner) -> T: ...
      class Column:
          def fire(self): ...
      class Row:
          @classmethod
          def load(cls) -> Self: ...
      //- app.py
      from rows import Column, Link, Row
      class Kiln(Row):
          spare: Link["Kiln"]
          owner = Column()
          def fire(self): pass
      Kiln.load().fire()
      Kiln.load().spare.fire()
      Kiln.load().owner.fire()`);
    expect(await callersOf(call, 'Kiln.fire')).toEqual({ certain: [6, 7], possible: [8] });
  });

  it('keeps it where a module of the application is named like the package', async () => {
    const { call } = await openLibrary(`
      //- .gitignore
      .venv/
      //- ${SITE}/lists/__init__.pyi
      def first[T](items: list[T]) -> T: ...
      //- shop/__init__.py
      //- shop/lists.py
      //- shop/app.py
      from lists import first
      class Kiln:
          def fire(self): pass
      first([Kiln()]).fire()`);
    expect(await callersOf(call, 'Kiln.fire')).toEqual({ certain: [4], possible: [] });
  });

  it('keeps it through the global name of React', async () => {
    const { call } = await openLibrary(`
      //- .gitignore
      node_modules/
      //- node_modules/@types/react/package.json
      { "name": "@types/react", "version": "18.0.0" }
      //- node_modules/@types/react/index.d.ts
      export = React;
      export as namespace React;
      declare namespace React { interface FC<Props> { (props: Props): unknown } }
      //- card.tsx
      export class Kiln { fire() {} }
      export const Card: React.FC<{ kiln: Kiln }> = (props) => props.kiln.fire();`);
    expect(await callersOf(call, 'Kiln.fire')).toEqual({ certain: [2], possible: [] });
  });

  it('keeps it in Go', async () => {
    const { call } = await openLibrary(`
      //- .gitignore
      vendor/
      //- go.mod
      module example.test/app
      require example.test/lists v1.0.0
      //- vendor/example.test/lists/lists.go
      package lists
      func First[T any](items []T) T { return items[0] }
      //- app.go
      package app
      import "example.test/lists"
      type Kiln struct{}
      func (k Kiln) Fire() {}
      func run(kilns []Kiln) { lists.First(kilns).Fire() }`);
    expect(await callersOf(call, 'Kiln.Fire')).toEqual({ certain: [5], possible: [] });
  });

  it('keeps it in Rust', async () => {
    const { call } = await openLibrary(`
      //- .gitignore
      vendor/
      //- Cargo.toml
      [package]
      name = "app"
      [dependencies]
      shelves = "1"
      //- Cargo.lock
      [[package]]
      name = "shelves"
      version = "1.0.0"
      source = "registry"
      //- vendor/shelves/Cargo.toml
      [package]
      name = "shelves"
      version = "1.0.0"
      //- vendor/shelves/src/lib.rs
      mod taking;
      pub struct Shelf<T>(T);
      //- vendor/shelves/src/taking.rs
      impl<T> crate::Shelf<T> { pub fn take(self) -> T { self.0 } }
      //- src/lib.rs
      struct Kiln;
      impl Kiln { fn fire(&self) {} }
      fn run(shelf: shelves::Shelf<Kiln>) { shelf.take().fire(); }`);
    expect(await callersOf(call, 'Kiln::fire')).toEqual({ certain: [3], possible: [] });
  });

  it('keeps it in Java', async () => {
    const home = scratchFolder();
    const source = strToU8('package org.bay.shelves; public class Shelf<T> { public T take() {} }');
    writeFiles(home, {
      '.m2/repository/org/bay/shelves/1/shelves-1-sources.jar': zipSync({ 'org/bay/shelves/Shelf.java': source }),
    });
    for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
    const { call } = await openLibrary(`
      //- pom.xml
      <project><dependencies><dependency>
      <groupId>org.bay</groupId><artifactId>shelves</artifactId><version>1</version>
      </dependency></dependencies></project>
      //- src/main/java/app/Kiln.java
      package app;
      import org.bay.shelves.Shelf;
      class Kiln { void fire() {} void run(Shelf<Kiln> shelf) { shelf.take().fire(); } }`);
    expect(await callersOf(call, 'Kiln.fire')).toEqual({ certain: [3], possible: [] });
  });
});

it('follows an install, a patch and a removal at once', async () => {
  const { root, call } = await serveFiles(NODE_APP);
  expect(await callersOf(call, 'Kiln.fire')).toEqual({ certain: [], possible: [3, 4] });
  writeFiles(root, shelves('T'));
  expect(await callersOf(call, 'Kiln.fire')).toEqual({ certain: [3], possible: [] });
  const patched = 'node_modules/shelves/shelve.d.ts';
  writeFiles(root, { [patched]: parseFixture(shelves('Date'))[patched] });
  expect(await callersOf(call, 'Kiln.fire')).toEqual({ certain: [], possible: [] });
  rmSync(join(root, 'node_modules'), { recursive: true });
  expect(await callersOf(call, 'Kiln.fire')).toEqual({ certain: [], possible: [3, 4] });
});

it('loses no caller to a package that cannot be read', async () => {
  const { call, write } = await openLibrary(NODE_APP + shelves('T'));
  await write({
    'node_modules/shelves/shelve.d.ts': Uint8Array.of(0, 159, 146, 150),
    'node_modules/shelves/package.json': '{',
  });
  expect(await callersOf(call, 'Kiln.fire')).toEqual({ certain: [], possible: [3, 4] });
});

it('does not take a package for a module of the workspace that has its name', async () => {
  const { call } = await openLibrary(`
    //- .gitignore
    .venv/
    //- ${SITE}/kilns.py
    def fire(): pass
    //- lib/deep/kilns.py
    def fire(): pass
    //- tools/run.py
    import kilns
    kilns.fire()`);
  expect(await callersOf(call, 'lib/deep/kilns.py#fire')).toEqual({ certain: [], possible: [2] });
});

it.each([
  ['flask', 'Flask', 'route'],
  ['fastapi', 'FastAPI', 'get'],
])('finds the same routes with %s installed and without', async (name, type, method) => {
  const { call, write } = await openLibrary(`
    //- .gitignore
    .venv/
    //- app.py
    from ${name} import ${type}
    app = ${type}("kilns")
    class Kiln:
        def run(self): pass
    @app.${method}("/kilns")
    def kilns(): app.run()`);
  const routes = async () => (await call('search_functions', { pattern: '/kilns' })).results;
  const before = await routes();
  expect(before).toMatchObject([{ name: 'GET /kilns' }]);
  await write({
    [`${SITE}/${name}/__init__.py`]: `class ${type}:\n  def ${method}(self, path): pass\n  def run(self): pass\n`,
  });
  expect(await callersOf(call, 'Kiln.run')).toEqual({ certain: [], possible: [] });
  expect(await routes()).toEqual(before);
});

it('finds the routes of a framework whose typings are the workspace’s own', async () => {
  const { call } = await openLibrary(`
    //- package.json
    { "dependencies": { "express": "5" } }
    //- tsconfig.json
    { "compilerOptions": { "paths": { "express": ["./express.d.ts"] } } }
    //- express.d.ts
    export default function express(): { get(path: string, handler: () => void): void };
    //- app.ts
    import express from 'express';
    express().get('/kilns', () => {});`);
  expect((await call('search_functions', { pattern: '/kilns' })).results).toMatchObject([{ name: 'GET /kilns' }]);
  expect(await callersOf(call, 'express.d.ts#express')).toEqual({ certain: [2], possible: [] });
});
