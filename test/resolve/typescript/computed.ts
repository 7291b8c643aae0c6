// Types that are worked out from others, and the inference that libraries lean on.
const KILN = `class Kiln { /*def*/fire() {} } class Oven { fire() {} }`;

export default {
  'a conditional type takes the branch that its argument fits': `
    ${KILN}
    type Heater<T> = T extends string ? Kiln : Oven;
    declare const byName: Heater<'a'>, byNumber: Heater<1>;
    byName./*call*/fire(); byNumber.fire();`,

  'a string is no object': `
    ${KILN}
    declare const heater: string extends object ? Oven : Kiln;
    heater./*call*/fire();`,

  'in JavaScript, an assigned field has the type that its base declares': `
    //- app.js
    ${KILN}
    class Shop {
      /** @type {Kiln} */
      heater;
    }
    class Pottery extends Shop { open(given) { this.heater = given; } close() { this.heater./*call*/fire(); } }`,

  'infer takes a part of a type': `
    ${KILN}
    type Held<T> = T extends { held: (...args: any[]) => Promise<infer Item> } ? Item : never;
    declare const kiln: Held<{ held(): Promise<Kiln> }>;
    kiln./*call*/fire();`,

  'a conditional type is asked of each alternative': `
    ${KILN}
    type Job = { kind: 'glaze'; heater: Kiln } | { kind: 'bake'; heater: Oven };
    declare const glaze: Extract<Job, { kind: 'glaze' }>, bake: Exclude<Job, { kind: 'glaze' }>;
    glaze.heater./*call*/fire(); bake.heater.fire();`,

  'inside generic code, a conditional type is one of its branches': `
    ${KILN}
    function heat<T>(heater: T extends string ? Kiln : never) { heater./*call*/fire(); }`,

  'a type that never ends is unknown': `
    ${KILN}
    type Deeper<T> = T extends any ? Deeper<[T, T]> : never;
    declare const heater: Deeper<Kiln>;
    heater./*maybe*/fire();`,

  'a member of a mapped type is the member that it was made from': `
    ${KILN}
    interface Shop { /*sought*/kiln: Kiln }
    type Lazy<T> = { [K in keyof T]: () => T[K] };
    declare const shop: Lazy<Shop>;
    shop./*is call*/kiln()./*call*/fire();`,

  'a mapped type may rename its keys': `
    ${KILN}
    type Finders<T> = { [K in keyof T as \`find_\${K}\`]: () => T[K] };
    declare const finders: Finders<{ kiln: Kiln; oven: Oven }>;
    finders.find_kiln()./*call*/fire(); finders.find_oven().fire();`,

  'what Omit leaves out comes from the rest of an intersection': `
    ${KILN}
    interface Shop { heater: Oven; spare: Kiln }
    declare const shop: Omit<Shop, 'heater'> & { heater: Kiln }, part: Pick<Shop, 'spare'>;
    shop.heater./*call*/fire(); part.spare./*call*/fire();`,

  'a literal argument picks a member': `
    ${KILN}
    interface Heaters { kiln: Kiln; oven: Oven }
    declare function heater<Name extends keyof Heaters>(name: Name): Heaters[Name];
    heater('kiln')./*call*/fire(); heater('oven').fire();`,

  'a template type takes a string apart': `
    ${KILN}
    interface Heaters { kiln: Kiln; oven: Oven }
    declare function at<Path extends string>(path: Path): Path extends \`shop.\${infer Name}\` ? Heaters[Name] : never;
    at('shop.kiln')./*call*/fire(); at('shop.oven').fire();`,

  'an index signature types a member, and leaves open whose it is': `
    ${KILN}
    const spare = { /*sought*/small: new Kiln() };
    declare const bySize: Record<string, Kiln>;
    bySize./*is read?*/small./*call*/fire();`,

  'one key of an argument types the functions of another': `
    ${KILN}
    declare const define: <State>(plan: { state: State; steps: Record<string, (state: State) => void> }) => void;
    define({ state: new Kiln(), steps: { start(state) { state./*call*/fire(); } } });`,

  'a type argument is read back out of a mapped type': `
    ${KILN}
    declare function join<State>(parts: { [K in keyof State]: () => State[K] }): State;
    const state = join({ kiln: () => new Kiln(), oven: () => new Oven() });
    state.kiln./*call*/fire(); state.oven.fire();`,

  'a call that is an argument takes its type arguments from that place': `
    ${KILN}
    type Step<From, To> = (source: Stream<From>) => Stream<To>;
    declare class Stream<T> { pipe<A, B>(first: Step<T, A>, second: Step<A, B>): Stream<B> }
    declare function take<T>(count: number): Step<T, T>;
    declare function map<From, To>(change: (item: From) => To): Step<From, To>;
    declare const kilns: Stream<Kiln>;
    kilns.pipe(take(1), map((kiln) => kiln./*call*/fire()));`,

  'the last of any number of arguments takes the results of the others': `
    ${KILN}
    type Results<F> = { [I in keyof F]: ReturnType<F[I]> };
    declare function select<F extends (() => any)[]>(...args: [...F, (...results: Results<F>) => void]): void;
    select(() => new Oven(), () => new Kiln(), (oven, kiln) => { oven.fire(); kiln./*call*/fire(); });`,

  'Promise.all keeps its results apart': `
    ${KILN}
    const [oven, kiln] = await Promise.all([Promise.resolve(new Oven()), Promise.resolve(new Kiln())]);
    oven.fire(); kiln./*call*/fire();`,

  'an overload is chosen by the shape of a literal': `
    ${KILN}
    declare function build(plan: { bread: string }): Oven;
    declare function build(plan: { clay: string }): Kiln;
    build({ clay: 'red' })./*call*/fire(); build({ bread: 'rye' }).fire();`,

  'tags, switches and in tell the types of a union apart': `
    ${KILN}
    enum Kind { Glaze, Bake }
    type Job = { kind: Kind.Glaze; name: 'a' | 'b'; heater: Kiln; clay: 1 } | { kind: Kind.Bake; name: 'c'; heater: Oven };
    function run(job: Job) {
      if (job.kind === Kind.Glaze) job.heater./*call*/fire(); else job.heater.fire();
      if ('clay' in job) job.heater./*call*/fire();
      switch (job.name) { case 'a': case 'b': job.heater./*call*/fire(); break; case 'c': job.heater.fire(); }
    }`,

  'a guard narrows what a list is filtered to, and its own receiver': `
    interface Heater { fire(): void; isKiln(): this is Kiln }
    declare class Kiln implements Heater { /*def*/fire(): void; isKiln(): this is Kiln }
    declare const all: Heater[], isKiln: (heater: Heater) => heater is Kiln;
    all.filter(isKiln)[0]./*call*/fire();
    for (const heater of all) if (heater.isKiln()) heater./*call*/fire(); else heater./*dispatch*/fire();`,

  'a field without a type has that of its own value': `
    interface Heater { fire(): void }
    class Kiln implements Heater { /*def*/fire() {} }
    abstract class Shop { abstract first: Heater; abstract second: Heater }
    class Pottery extends Shop {
      first = new Kiln();
      second;
      constructor() { super(); this.second = new Kiln(); }
      open() { this.first./*call*/fire(); this.second./*call*/fire(); }
    }`,

  'a function that needs two arguments is not taken for one that gets one': `
    ${KILN}
    declare function run(step: (state: any) => any): string;
    declare function run(step: (state: any, action: any) => any): Kiln;
    declare function runAny(step: (...all: any[]) => any): Kiln;
    declare function runAny(step: unknown): string;
    run((state: number, action: number) => state)./*call*/fire();
    runAny((state: number, action: number) => state)./*call*/fire();`,

  'the last literal of a long list has the type of its items': `
    ${KILN}
    const steps: { run(kiln: Kiln): void }[] = [${'{ run() {} }, '.repeat(40)}{ run(kiln) { kiln./*call*/fire(); } }];`,

  'a tagged template takes type arguments': `
    ${KILN}
    declare const styled: { div<Props>(text: string[], ...parts: ((props: Props) => void)[]): void };
    styled.div<Kiln>\`\${(kiln) => kiln./*call*/fire()}\`;
    styled.div<{ kiln: Kiln }>\`\${({ kiln }) => kiln./*call*/fire()}\`;`,

  'a few packages are known before they are installed': `
    import { inject } from '@angular/core';
    import { useState } from 'react';
    import { create } from 'zustand';
    ${KILN}
    inject(Kiln)./*call*/fire();
    const [kiln] = useState(new Kiln());
    kiln./*call*/fire();
    create((set) => ({ kiln }))((state) => state.kiln)./*call*/fire();`,
};
