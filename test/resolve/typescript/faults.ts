export default {
  'a required field': `
    //- a.ts
    export interface Order { id: number«|; total: number; note?: string» }
    export function save(order: Order) {}
    //- b.ts
    import type { Order } from './a';
    const a: Order = /*broken*/{ id: 1 };
    const b: Partial<Order> = { id: 1 };
    const c = { id: 1 } as Order;
    const d: Order = { ...c, ...(b && { id: 1 }) };
    const e: Order[] = [/*broken*/{ id: 1 }];
    const f = (): Order => (/*broken*/{ id: 1 });
    //- c.ts
    import { save } from './a';
    save(/*broken*/{ id: 1 });`,

  'a removed field': `
    //- a.ts
    export type Order = { id: number«; total?: number|» };
    //- b.ts
    import type { Order } from './a';
    const a: Order = { id: 1, /*broken*/total: 2 };
    a./*broken*/total;`,

  'a required prop': `
    //- a.tsx
    export default function Badge(props: { text: string«|; tone: string»; children: unknown }) {}
    //- b.tsx
    import Label from './a';
    <Label/*broken*/ text="a">x</Label>;
    <Label {...rest} />;`,

  'a new member of an interface': `
    //- a.ts
    export interface Saver { save(): void«|; load(): void; flush?(): void» }
    //- b.ts
    import type { Saver } from './a';
    class /*broken*/Disk implements Saver { save() {} }
    abstract class Base implements Saver { save() {} }`,

  'a parameter more, which JavaScript does not mind': `
    //- a.ts
    export function f(a: number«|, b: number») {}
    //- b.ts
    import { f } from './a';
    /*broken*/f(1);
    // @ts-expect-error
    f(1);
    //- c.js
    import { f } from './a';
    f(1);`,

  'an export that a library may pass on': `
    //- a.ts
    export * from 'library';
    «export function f() {}|»
    //- b.ts
    import { f } from './a';
    f();`,

  'new imports of what does not exist': `
    //- a.ts
    export const present = 1;
    //- b.ts
    export {};
    «|import { /*broken*/absent } from './a';
    import /*broken*/x from './nowhere';
    import y from 'library';»`,

  'a member that an index signature or another file gives': `
    //- a.ts
    export interface Bag { [key: string]: number }
    export interface Options { a: 1 }
    //- more.ts
    export {};
    declare module './a' { interface Options { b: 1 } }
    //- b.ts
    import type { Bag, Options } from './a';
    export function f(bag: Bag, options: Options) { «|bag.size; options.b;» }`,

  'a new call of a member that a class lacks': `
    class Shelf {}
    export const open = (shelf: Shelf) => { «|shelf./*broken*/dust();» };`,

  'a polyfill that is dropped for the global of its name': `
    «function fetch() {}
    function load() {}|»
    export const open = () => { fetch(); /*broken*/load(); };`,

  'in JavaScript, only a call fails for a member that is gone': `
    //- a.js
    export class Shelf { «dust() {} size = 1;|» }
    //- b.js
    import { Shelf } from './a.js';
    new Shelf()./*broken*/dust();
    new Shelf().size;`,
};
