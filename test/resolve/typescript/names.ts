export default {
  'a module offers only what it exports': `
    import { load } from './store';
    /*call*/load();
    //- store.ts
    function /*def hidden*/load() {}
    function /*def*/read() {}
    export { read as load };`,

  'an import leads to its file, or to a library': `
    import { /*from store/index.ts*/load } from './store';
    import { /*from external*/join } from 'node:path';
    //- store/index.ts
    export function load() {}`,

  'export * passes names on, and an own export beats it': `
    import { one, two } from './all';
    /*call one*/one(); two();
    //- all.ts
    export * from './store';
    export function two() {}
    //- store.ts
    export function /*def one*/one() {}
    export function /*def two*/two() {}`,

  'a re-export binds no name in its own file': `
    export { escape } from './text';
    escape('a');
    //- text.ts
    export function /*def*/escape(text: string) {}`,

  'a default export goes by any name': `
    import start from './store';
    /*call*/start();
    //- store.ts
    function /*def*/load() {}
    export default load;`,

  'a dynamic import gives the module': `
    export async function run() { (await import('./store'))./*call*/load(); }
    //- store.ts
    export function /*def*/load() {}`,

  'a CommonJS module is its own default export': `
    import store from './store.cjs';
    store./*call*/load();
    //- store.cjs
    exports./*def*/load = function () {};`,

  'the members of module.exports are exports': `
    //- app.js
    const { load } = require('./store');
    /*call*/load();
    //- store.js
    class Store { /*def*/load() {} }
    module.exports = new Store();`,

  'a module reaches its own exports through exports and module.exports': `
    //- app.js
    exports./*def*/load = function () {};
    exports./*call*/load(); module.exports./*call*/load();`,

  'scripts share their names, and modules do not': `
    //- app.js
    /*call*/load();
    //- script.js
    function /*def*/load() {}
    //- module.js
    export function /*def module*/load() {}`,

  'declare global adds a name for everyone': `
    export const value = /*call*/load();
    //- globals.d.ts
    export {};
    declare global { function /*def*/load(): number; }`,

  'a type and a value of one name are different things': `
    class Item {}
    class Made {}
    interface Shop { item: Item }
    const Shop = new Made();
    function run(shop: Shop) { shop./*type Item*/item; console.log(/*type Made*/Shop); }`,

  'the parts of a namespace merge, also with a function': `
    namespace Shop { export function /*def one*/one() {} }
    namespace Shop { export function /*def two*/two() {} }
    function make() {}
    namespace make { export function /*def all*/all() {} }
    Shop./*call one*/one(); Shop./*call two*/two(); make./*call all*/all();`,

  'interfaces merge with each other and with a class': `
    class Store { /*def save*/save() {} }
    interface Store { /*def load*/load(): void }
    function run(store: Store) { store./*call save*/save(); new Store()./*call load*/load(); }`,

  'a bare name in a class is no member': `
    function /*def top*/save() {}
    class Store { /*def*/save() {} run() { /*call top*/save(); } }`,

  'the members of an enum see each other': `
    enum Level { /*def*/Low = 1, Least = /*ref*/Low }`,

  'a type parameter hides a type but no value': `
    class Item { static /*def*/make() {} }
    function run<Item>(value: Item) { Item./*call*/make(); }`,

  'a file may import a type and declare a value of the same name': `
    import type { Shop } from './types';
    const Shop = 1;
    function run(shop: Shop) { shop./*call*/open(); }
    //- types.ts
    export interface Shop { /*def*/open(): void }`,

  'the name of a folder means its index file': `
    //- shop/index.ts
    export function /*named shop.load*/load() {}
    //- shop/inner.ts
    export function load() {}`,

  'a method may be given to a tool with its prototype': `
    class Store { /*named Store.prototype.save*/save() {} }`,

  'a function in a block is not seen outside it': `
    export function /*def*/roll() {}
    export function game() {
      { function /*def inner*/roll() {} /*call inner*/roll(); }
      /*call*/roll();
    }`,

  'a class may be named None': `
    class None { /*def*/unwrap() {} }
    function open(option: None) { option./*call*/unwrap(); }`,
};
