export default {
  'static and instance members of one name are different things': `
    class Store { static /*def static*/open() {} /*def*/open() {} }
    Store./*call static*/open(); new Store()./*call*/open();`,

  'a class inherits its constructor': `
    class Base { /*def*/constructor(name: string) {} }
    class Middle extends Base {}
    class Leaf extends Middle {}
    new /*call*/Leaf('a');`,

  'a variable that holds a class constructs it': `
    class Store { /*def*/save() {} }
    const Same = Store;
    new Same()./*call*/save();`,

  'a construct signature gives its result': `
    class A {}
    interface Maker { new (): A }
    function run(Make: Maker) { console.log(/*type A*/new Make()); }`,

  'a call signature gives its result': `
    class A {}
    interface Maker { (): A }
    function run(make: Maker) { console.log(/*type A*/make()); }`,

  'a class implements an interface by having its required methods': `
    interface Saver { save(): void; close?(): void }
    interface Wider { save(): void; load(): void }
    class Store { /*def*/save() {} }
    function run(a: Saver, b: Wider) { a./*dispatch*/save(); b.save(); }`,

  'a call on a union calls the method of each alternative': `
    class A { /*def*/save() {} }
    class B { /*def*/save() {} }
    function run(value: A | B) { value./*call*/save(); }`,

  'an intersection and a bound have the members of their parts': `
    class A { /*def*/save() {} }
    interface Named { name: string }
    function run<T extends A>(a: Named & A, b: T) { a./*call*/save(); b./*call*/save(); }`,

  'overload signatures are tried in order, and belong to one function': `
    class A { a = 1 }
    class B { b = 1 }
    function /*def*/load(key: string): A;
    function load(key: number): B;
    function load(key: unknown): unknown { return key; }
    /*call*//*type A*/load('a'); /*call*//*type B*/load(1);`,

  'a string literal picks the overload that names it': `
    class A { a = 1 }
    class B { b = 1 }
    declare function make(kind: 'a'): A;
    declare function make(kind: 'b'): B;
    /*type B*/make('b');`,

  'a callback may name fewer parameters than it is given': `
    class A { a = 1 }
    class B { b = 1 }
    declare function on(name: string): A;
    declare function on(visit: (a: number, b: number) => void): B;
    /*type B*/on((a) => {});`,

  'an object may fit an interface, and a string does not': `
    class A { a = 1 }
    class B { b = 1 }
    interface Options { deep: boolean }
    class Mine { deep = true }
    declare function load(key: number): B;
    declare function load(options: Options): A;
    declare function load(key: string): B;
    /*type A*/load(new Mine()); /*type B*/load('a');`,

  'a field that holds a function is what its call names': `
    class Store { /*def*/saved: () => void = () => {}; }
    new Store()./*call*/saved();`,

  'a member may be assigned to a function': `
    //- app.js
    function make() {}
    make./*def*/all = function () {};
    make./*call*/all();`,

  'a function that assigns to this is a constructor': `
    //- app.js
    class Log { /*def*/add() {} }
    function Queue() { this.log = new Log(); }
    new Queue().log./*call*/add();`,

  'in JavaScript a function takes any number of arguments': `
    //- app.js
    class Store { /*def*/save() {} }
    function run(other) { other./*maybe*/save(1, 2); }`,

  'an unknown receiver may hold any function, even an inner one': `
    export function make() { function /*def*/load() {} return { load }; }
    export function run(other: any) { other./*maybe*/load(); }`,

  'a private method may be called on an unknown receiver in another file': `
    export class Store { private /*def*/save() {} }
    //- other.ts
    export function run(store: any) { store./*maybe*/save(); }`,

  'null fits only a parameter that allows it': `
    class A { a = 1 }
    class B { b = 1 }
    declare function load(key: string): A;
    declare function load(key: null): B;
    /*type B*/load(null);`,

  'no argument fills a declared this': `
    class A {}
    declare function same<T>(this: void, value: T): T;
    /*type A*/same(new A());`,

  'a static method counts as a method, and a function of a module does not': `
    import * as store from './store';
    store./*function*/load(); store.Store./*method*/open();
    //- store.ts
    export function load() {}
    export class Store { static open() {} }`,

  'a static method constructs its class through this': `
    class Row {
      /*def*/constructor() {}
      static make() { return new /*call*/this(); }
    }`,
};
