// Several rules at once, as real code has them.
const STORE = `
    //- store.ts
    export class Store { /*def*/save() {} }
    export class Draft { save() {} }`;

export default {
  'follows fields, returns, generics and containers': `${STORE}
    //- app.ts
    import { Draft, Store } from './store';
    class Box<T> { constructor(public item: T) {} get(): T { return this.item; } }
    const first = <T>(items: T[]) => items[0];
    async function load(): Promise<Store[]> { return []; }
    class App {
      constructor(private store: Store, private byId: Map<string, Store>) {}
      async run(table: Record<string, Store>, pair: [Draft, Store]) {
        this.store./*call*/save(); new Draft().save();
        new Box(this.store).get()./*call*/save();
        first(await load())./*call*/save();
        for (const [, each] of this.byId) each./*call*/save();
        load().then((all) => all.filter(Boolean).forEach((each) => each./*call*/save()));
        const { store } = this, [draft, kept] = pair;
        store./*call*/save(); draft.save(); kept./*call*/save();
        Object.values(table).map((each) => each./*call*/save());
        new Set<string>().save();
      }
    }`,

  'narrows by instanceof, by guards and by assignment': `${STORE}
    //- app.ts
    import { Draft, Store } from './store';
    function isStore(value: unknown): value is Store { return true; }
    function run(a: Store | Draft, b: unknown, c: any) {
      if (a instanceof Store) a./*call*/save(); else a.save();
      if (isStore(b)) b./*call*/save();
      c./*maybe*/save();
      c.save(1, 2);
      let d: Store | Draft = new Draft();
      d.save();
    }`,

  'tells calls through an interface from direct ones': `
    //- a.ts
    interface Sink { /*def sink*/write(text: string): void }
    class Base implements Sink { write(text: string) {} }
    class File extends Base { /*def file*/write(text: string) { super.write(text); } }
    class Pipe extends Base {}
    const memory: Sink = { /*def memory*/write(text) {} };
    export function run(sink: Sink, base: Base, pipe: Pipe, file: File) {
      sink./*call sink*//*dispatch file*//*dispatch memory*/write('');
      base./*dispatch file*/write('');
      pipe.write('');
      file./*call file*/write('');
    }`,

  'follows renamed, default and CommonJS exports': `
    //- a.ts
    export default function /*def a*/work() {}
    //- barrel.ts
    export { default as labour } from './a';
    //- b.js
    function /*def b*/tidy() {}
    module.exports = tidy;
    //- c.js
    function /*def c*/sweep() {}
    module.exports = { brush: sweep };
    //- use.ts
    import toil from './a';
    import * as all from './barrel';
    import { labour as graft } from './barrel';
    /*call a*/toil(); all./*call a*/labour(); /*call a*/graft(); [1].map(/*ref a*/graft);
    //- use.js
    const clean = require('./b'), { brush } = require('./c');
    /*call b*/clean(); /*call c*/brush(); require('./c')./*call c*/brush();`,

  'lists the constructions that run a constructor': `
    //- a.ts
    export class /*def class*/Base {
      /*def new*/constructor() {}
    }
    class Plain extends Base {}
    class Own extends Base { constructor() { /*call new*/super(); } }
    new /*call class*//*call new*/Base(); new /*call new*/Plain(); new Own();`,

  'follows the ways in which Node libraries reach their own members': `
    //- queue.js
    exports./*def*/flush = function () {};
    exports.stop = () => { exports./*call*/flush(); module.exports./*call*/flush(); };
    exports.Queue = class Queue { /*def shift*/shift() {} };
    //- pool.js
    const { Queue } = require('./queue');
    const kQueue = Symbol('queue');
    function Pool() { this[kQueue] = new Queue(); }
    Pool.prototype[Symbol.iterator] = function () { return this[kQueue]./*call shift*/shift(); };
    const app = {};
    app./*def app*/start = function () {};
    app.restart = function () { this./*call app*/start(); };`,

  'types a callback by the signature that it is passed or returned as': `${STORE}
    //- app.ts
    import { Store } from './store';
    interface Factory {
      <T>(value: T): T
      <T>(name: string, value: T): T
    }
    declare function later(work: (this: Store) => void): void;
    declare const isStore: (value: unknown) => value is Store;
    later(function () { this./*call*/save(); });
    const make: () => { use(store: Store): void } = () => ({ use(store) { store./*call*/save(); } });
    const check = (value: unknown) => isStore(value) && value./*call*/save();`,

  'reads prototypes and JSDoc in JavaScript': `
    //- a.js
    function Queue() { this.log = new Log(); }
    function Log() {}
    Log.prototype./*def*/add = function () {};
    Queue.prototype.add = function () { this.log./*call*/add(); };
    /** @param {Log[]} logs */
    function each(logs) { logs[0]./*call*/add(); new Queue().add(); }
    module.exports = each;`,

  'types a closure from the result that its call is expected to give': `
      //- a.ts
      class Cart { /*def*/empty() {} }
      class Bin { empty() {} }
      interface Recipe<T> { last: T }
      declare function recipe<T>(prepare: (made: T) => void): Recipe<T>;
      const carts: Recipe<Cart> = recipe((made) => made./*call*/empty());
      function bins(): Recipe<Bin> { return recipe((made) => made.empty()); }
      const clear: <T extends Cart>(cart: T) => void = (cart) => cart./*call*/empty();`,

  'does not take the default of a typed property for what is called': `
      //- a.ts
      function /*def*/toConsole(line: string) {}
      function report({ write = toConsole }: { write?: (line: string) => void }) { write(''); }
      /*call*/toConsole('');`,
};
