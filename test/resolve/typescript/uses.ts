export default {
  'the runtime calls some methods by their names': `
    class Store { /*live public*/toJSON() {} /*live public*/[Symbol.iterator]() {} /*dead public*/spare() {} }
    export const store = new Store();`,

  'a function that is written as a value may have a name of its own': `
    export function run() { setTimeout(function /*live*/later() {}); }
    function /*dead*/spare() {}`,

  'what an entry point exports is the face of its package': `
    //- package.json
    { "name": "demo", "main": "index.ts" }
    //- index.ts
    export function /*live public*/open() {}
    //- inner.ts
    export function /*dead public*/close() {}`,

  'a name that is put together in a template keeps what starts like it': `
    export class Store {
      run(event: string) { (this as any)[\`on_\${event}\`](); }
      private /*live*/on_save() {}
      private /*dead*/after_save() {}
    }`,

  'a method may override one of a library': `
    import { EventEmitter } from 'node:events';
    class Store extends EventEmitter { /*live public*/emit() { return true; } }
    class Plain { /*dead public*/spare() {} }
    export const all = [new Store(), new Plain()];`,

  'a type in a doc comment needs its import': `
    import { /*fine*/A } from './types';
    import { /*unused*/B } from './types';
    /** @throws {A} */
    export function run() {}
    //- types.ts
    export class A {}
    export class B {}`,

  'the JSX factory is needed wherever JSX may stand': `
    //- view.tsx
    import /*fine*/React from 'react';
    //- plain.ts
    import /*unused*/React from 'react';`,

  'no other file can take an import from a module': `
    import { /*unused*/load } from './store';
    export const name = 'a';
    //- store.ts
    export function load() {}
    //- other.ts
    import * as app from './app';
    import { load } from './store';
    load(); app.name;`,

  'a relative import of a missing file is unresolved': `
    import { /*unresolved*/load } from './gone';
    import /*fine*/'node:fs';`,

  'subtypes are those that extend or implement a type': `
    interface /*def*/Shape {}
    interface /*subtype*/Round extends Shape {}
    class /*subtype*/Square implements Shape {}
    class Tile extends Square {}`,

  'making a method private breaks its calls in other files': `
    import { Store } from './store';
    new Store()./*broken*/save();
    //- store.ts (before)
    export class Store { save() {} run() { this.save(); } }
    //- store.ts
    export class Store { private save() {} run() { this.save(); } }`,

  'removing an export breaks its calls': `
    import { load } from './store';
    /*broken*/load();
    //- store.ts (before)
    export function load() {}
    //- store.ts
    export {};`,

  'a method of a local class may override one of a library': `
    import { Socket } from 'node:net';
    export function run() { class Quiet extends Socket { /*live public*/_onTimeout() {} } return new Quiet(); }`,

  'a module that is used whole keeps all its exports, also those that it passes on': `
    import * as glazes from './glazes';
    import * as cones from './cones';
    const { matte, ...others } = glazes;
    function fire() { const { six } = cones; six(); cones.five(); }
    console.log(others, fire);
    //- glazes.ts
    export * from './more';
    export function matte() {}
    export function /*live public*/celadon() {}
    function /*dead public*/hidden() {}
    //- more.ts
    export function /*live public*/tenmoku() {}
    //- cones.ts
    export function five() {}
    export function six() {}
    export function /*dead public*/ten() {}`,

  'a method is kept if its class has all that an interface asks for': `
    interface Runner { run(): void }
    class Job { /*live public*/run() {} /*dead public*/spare() {} }
    export const job = new Job();`,
};
