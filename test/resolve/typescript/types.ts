export default {
  'literals have their standard types': `
    console.log(/*type String*/'a'); console.log(/*type Number*/1); console.log(/*type Number*/1.5);
    console.log(/*type Boolean*/true); console.log(/*type RegExp*//a/);`,

  'an array literal and a rest parameter are arrays': `
    class A {}
    function run(...all: A[]) { console.log(/*type Array<A>*/all); console.log(/*type Array<A>*/[new A()]); }`,

  'branches join into a union, in which a type swallows its subtypes': `
    class A { a = 1 }
    class Sub extends A { sub = 1 }
    class B { b = 1 }
    function run(flag: boolean) {
      console.log(/*type A | B*/flag ? new A() : new B());
      console.log(/*type A*/flag ? new Sub() : new A());
    }`,

  'an assignment narrows a union, and no other declared type': `
    class A { a = 1 }
    class Sub extends A { sub = 1 }
    class B { b = 1 }
    function run() {
      const either: A | B = new Sub(), base: A = new Sub();
      console.log(/*type A*/either); console.log(/*type A*/base);
    }`,

  'an early return narrows what follows': `
    class A { a = 1 }
    class B { b = 1 }
    function run(value: A | B) { if (value instanceof A) return; console.log(/*type B*/value); }`,

  'a default gives a parameter its type where a compiler checks it': `
    class A {}
    function run(a = new A()) { console.log(/*type A*/a); }`,

  'in JavaScript a default shows only one thing that a parameter can be': `
    //- app.js
    class A {}
    function run(a = new A()) { console.log(/*type A | unknown*/a); }`,

  'an async function wraps an inferred result once, and a declared one not at all': `
    class A {}
    async function inferred() { return new A(); }
    async function passed() { return inferred(); }
    async function declared(): Promise<A> { return new A(); }
    /*type Promise<A>*/inferred(); /*type Promise<A>*/passed(); /*type Promise<A>*/declared();`,

  'await leaves a plain value as it is': `
    class A {}
    async function run(a: A, later: PromiseLike<A>) { console.log(/*type A*/await a); console.log(/*type A*/await later); }`,

  'for await yields the items of async and plain iterables': `
    class A {}
    async function run(a: AsyncIterable<A>, b: AsyncGenerator<A>, c: AsyncIterableIterator<A>, d: A[]) {
      for await (const each of a) console.log(/*type A*/each);
      for await (const each of b) console.log(/*type A*/each);
      for await (const each of c) console.log(/*type A*/each);
      for await (const each of d) console.log(/*type A*/each);
    }`,

  'the other standard containers hold what their kin hold': `
    class A {}
    function indexed(a: ReadonlyArray<A>, b: ArrayLike<A>, c: ReadonlyMap<string, A>, d: WeakMap<A, A>) {
      console.log(/*type A*/a[0]); console.log(/*type A*/b[0]); c./*type A*/get(''); d./*type A*/get(a[0]);
    }
    function looped(a: ReadonlySet<A>, b: Generator<A>, c: IterableIterator<A>) {
      for (const each of a) console.log(/*type A*/each);
      for (const each of b) console.log(/*type A*/each);
      for (const each of c) console.log(/*type A*/each);
    }`,

  'every object has toString': `
    class A {}
    new A()./*type String*/toString();`,

  'a tuple is indexed by position, and has the methods of an array': `
    class A { a = 1 }
    class B { b = 1 }
    function run(pair: [A, B]) { console.log(/*type B*/pair[1]); pair./*type A | B*/at(0); }`,

  'a string in brackets names a member, also a static one': `
    class A {}
    class Store { item = new A(); static shared = new A(); }
    console.log(/*type A*/new Store()['item']); console.log(/*type A*/Store['shared']);`,

  'a type argument is inferred from inside an argument': `
    class A {}
    declare function first<T>(all: Iterable<T>): T;
    declare function present<T>(value: T | string): T;
    function run(set: Set<A>, either: A | string) { /*type A*/first(set); /*type A*/present(either); }`,

  'a type argument is inferred from the result of a callback': `
    class A {}
    declare function make<T>(create: () => T): T[];
    /*type Array<A>*/make(() => new A());`,

  'a type argument is inferred from a class that is passed': `
    class A {}
    interface Class<T> { new (): T }
    declare function make<T>(type: Class<T>): T;
    /*type A*/make(A);`,

  'a written type argument beats the inferred one': `
    class A {}
    class Sub extends A {}
    declare function same<T>(value: T): T;
    /*type A*/same<A>(new Sub());`,

  'a type parameter falls back on its default': `
    class A {}
    interface Box<T = A, U = T> { held: U }
    declare function make<T = A>(): T;
    function run(box: Box) { box./*type A*/held; /*type A*/make(); }`,

  'a construction infers the type arguments of its class': `
    class A {}
    class Box<T> { constructor(held?: T) {} }
    new /*type Box<A>*/Box(new A()); new /*type Box<A>*/Box<A>();`,

  'a base class gets the type arguments that its subclass gives it': `
    class A {}
    class Box<T> { declare held: T }
    class Boxes<T> extends Box<T[]> {}
    new Boxes<A>()./*type Array<A>*/held;`,

  'aliases, utility types and indexed types lead to the type behind them': `
    class A {}
    interface Shop { item: A }
    type Many<T> = T[];
    declare function load(): Promise<A>;
    function run(a: Many<A>, b: Readonly<Shop>['item'], c: Awaited<ReturnType<typeof load>>) {
      console.log(/*type Array<A>*/a); console.log(/*type A*/b); console.log(/*type A*/c);
    }`,

  'this as a type is the class that the method was taken from': `
    class Base { chain(): this { return this; } }
    class Sub extends Base {}
    new Sub()./*type Sub*/chain();`,

  'this is the class in a static method, and an arrow function keeps it': `
    class Store {
      static make() { console.log(/*type class Store*/this); }
      run() { return () => console.log(/*type Store*/this); }
    }`,

  'a function inside a method has a this of its own': `
    //- app.js
    class Store { run() { return function () { console.log(/*type unknown*/this); }; } }`,

  'this in an object literal is the object, but not in the code that builds it': `
    class Store {
      /*def class*/save() {}
      make() { return { /*def*/save() {}, run() { this./*call*/save(); }, done: this./*call class*/save() }; }
    }`,

  'a declared this parameter gives this its type': `
    class A {}
    function run(this: A) { console.log(/*type A*/this); }`,

  'an object literal takes the types of its callbacks from its place': `
    class A {}
    interface Hooks { saved(item: A): void; loaded: (item: A) => void }
    const hooks: Hooks = { saved(item) { console.log(/*type A*/item); }, loaded: (item) => console.log(/*type A*/item) };`,

  'of the objects that are spread into another, the last wins': `
    const a = { /*def a*/run() {} }, b = { /*def b*/run() {} };
    const both = { ...a, ...b };
    both./*call b*/run();`,

  'bind, call and apply keep the result of a function': `
    class A {}
    function make() { return new A(); }
    make./*type A*/call(null); make./*type A*/apply(null); console.log(/*type A*/make.bind(null)());`,

  'a getter gives its result, whatever the setter takes': `
    class A {}
    class Store { get item(): A { return new A(); } set item(value: A | string) {} }
    new Store()./*type A*/item;`,

  'a void function gives nothing, and one without a result type or a body anything': `
    declare function stop(): void;
    declare function make();
    /*type nothing*/stop(); /*type unknown*/make();`,

  'a capital letter does not show that a function of a library constructs': `
    import express from 'express';
    express./*type unknown*/Router({ strict: true });`,

  'a weak set and a promise-like have the methods of a set and a promise': `
    class A { /*def*/has(other: A) {} }
    function run(seen: WeakSet<A>, later: PromiseLike<A>) {
      later.then((each) => console.log(/*type A*/each));
      seen.add(new A()).has(new A());
    }`,
};
