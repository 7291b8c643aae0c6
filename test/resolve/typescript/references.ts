export default {
  'a field is read, assigned and destructured': `
    interface Box { /*sought*/size: number }
    function run(box: Box) {
      box./*is write*/size = box./*is read*/size;
      box./*is write*/size += 1;
      box./*is write*/size++;
      const { /*is read*/size: width } = box;
      return box['/*is read*/size'] + width;
    }`,

  'the key of a typed literal writes the field, also as a shorthand': `
    interface Box { /*sought*/size: number }
    const small: Box = { /*is write*/size: 1 };
    function make(/*is other*/size: number): Box {
      return { /*is write*/size };
    }`,

  'a literal writes the field of the type that its tag picks': `
    interface Added { type: 'added'; /*sought*/id: number }
    interface Left { type: 'moved' | 'gone'; /*is other*/id: number }
    type Event = Added | Left;
    const added: Event = { type: 'added', /*is write*/id: 1 };
    const gone: Event = { type: 'gone', /*is other*/id: 1 };`,

  'a tag may be a constant, and its union may be part of an intersection': `
    const ADDED = 'added';
    interface Added { type: 'added'; /*sought*/id: number }
    interface Left { type: 'gone'; /*is other*/id: number }
    const event: (Added | Left) & { at?: number } = { type: ADDED, /*is write*/id: 1 };`,

  'without a tag, the keys tell the types of a union apart, or the write is only possible': `
    interface Added { /*sought*/id: number; at: number }
    interface Left { /*is other*/id: number; why?: string }
    interface Moved { /*is other*/id: number; at: number; to?: string }
    const added: Added | Left = { /*is write*/id: 1, at: 2 };
    const left: Added | Left = { /*is other*/id: 1 };
    const either: Added | Moved = { /*is write?*/id: 1, at: 2 };`,

  'a field that only some types of a union have may be that of any of them': `
    type Event = { type: 'a'; /*sought*/id: number } | { type: 'b'; /*is other*/id: number } | { type: 'c' };
    const run = (event: Event) => isFirst(event.type) && event./*is read?*/id;`,

  'a required module is what it exports whole': `
    //- order.js
    class /*rename Sale*/Order { static parse() {} }
    module.exports = /*edit*/Order;
    //- app.js
    const /*edit*/Order = require('./order');
    /*edit*/Order.parse(new /*edit*/Order());`,

  'the key of an exported literal is used by its importers': `
    //- store.js
    function store() {}
    module.exports = { /*sought*/save: store };
    //- app.js
    const { /*is import*/save } = require('./store');
    /*is call*/save();`,

  'an exported key that holds a plain value is used by its importers': `
    //- store.js
    module.exports = { /*sought*/limit: 5 };
    //- app.js
    const { /*is import*/limit } = require('./store');
    console.log(/*is read*/limit);`,

  'a JSX attribute writes a prop': `
    //- app.tsx
    interface Props { /*sought*/label: string }
    function Badge(props: Props) { return <b>{props./*is read*/label}</b>; }
    export const badge = <Badge /*is write*/label="new" />;`,

  'imports and exports are references, and so are the uses under another name': `
    export const /*sought*/LIMIT = 1;
    //- index.ts
    export { /*is import*/LIMIT } from './app';
    //- user.ts
    import { /*is import*/LIMIT as /*is import*/most } from './index';
    console.log(/*is read*/most);`,

  'a qualifier is a use': `
    enum /*sought*/Size { Small }
    const small = /*is read*/Size.Small;
    let other: /*is type*/Size.Small;`,

  'an unknown receiver is possible, and a known one of another type is a namesake': `
    class Box { /*sought*/size = 1 }
    class Shoe { /*is other*/size = 2 }
    function run(anything, shoe: Shoe, set: Set<string>) {
      return anything./*is read?*/size + shoe./*is other*/size + set./*is other*/size;
    }`,

  'a value that is typed as a record, or as the base class of a library, may be one of ours': `
    class HttpError extends Error { /*sought*/status = 1 }
    function run(error: Error, record: Record<string, unknown>, reply: Response) {
      return [error./*is read?*/status, record./*is read?*/status, reply./*is other*/status];
    }`,

  'strings and comments are mentions': `
    class Box { /*sought*/size = 1 }
    // The /*is comment*/size is in metres.
    const query = 'select /*is string*/size from boxes';`,

  'a field is also sought under the name of its column': `
    class Box { @Column({ name: '/*is string*/kilos' }) /*sought*/weight = 1 }
    const query = 'select /*is string*/kilos from boxes';`,

  'what a library hands back may be one of ours': `
    import { useStore } from 'store';
    class Order { /*def*/ship() {} }
    useStore()./*maybe*/ship();
    //- package.json
    { "dependencies": { "store": "1" } }`,

  'an import that no manifest explains may lead to one of ours': `
    export function /*def*/ship() {}
    //- user.ts
    import { ship } from '@app/orders';
    /*maybe*/ship();`,

  'a type from an import that no manifest explains may be one of ours': `
    export class Order { /*def*/ship() {} }
    //- user.ts
    import { Order } from '@app/orders';
    class Rush extends Order {}
    export const run = (order: Order, rush: Rush) => [order./*maybe*/ship(), rush./*maybe*/ship()];`,

  'a variable that nothing declares may hold one of ours, unless every program has it': `
    class Shop { /*def*/log() {} }
    shop./*maybe*/log();
    console.log();`,

  'a function that a hook wraps is a function': `
    import { useCallback } from 'react';
    export function Form() {
      const /*def*/save = useCallback(() => {}, []);
      /*call*/save();
    }`,

  'a rename takes in the interface and its other implementers': `
    interface Shape { /*edit*/area(): number }
    class Disc implements Shape { /*rename $surface*/area() { return 1; } }
    class Tile implements Shape { /*edit*/area() { return 2; } }
    class Town { area(unit: string, year: number) {} }
    const measure = (shape: Shape) => shape./*edit*/area();`,

  'an interface that nothing here implements may describe the value of a library': `
    interface Socket { /*unsure post*/send(text: string): void }`,

  'a rename changes the closing tag too': `
    //- app.tsx
    function /*rename Panel*/Card({ children }) { return children; }
    export const page = </*edit*/Card>text<//*edit*/Card>;`,

  'a rename of a parameter property changes the parameter too': `
    class Box {
      constructor(readonly /*rename width*/size: number) { console.log(/*edit*/size); }
      double() { return 2 * this./*edit*/size; }
    }`,

  'a rename keeps the name that an import gives': `
    export function /*rename store*/save() {}
    //- user.ts
    import { /*edit*/save as keep } from './app';
    keep();`,

  'a name that is reserved, malformed or taken is refused': `
    function /*refused yield*/one() {}
    function /*refused 2nd*/two() {}
    function /*refused one*/three() {}`,

  'a rename may not make a member private': `
    class Till { /*refused #count*/count() { return 1; } }`,

  'a handler that is assigned to a member is called by the runtime': `
    //- src/start.js
    import { watch } from 'watcher';
    const bell = {};
    bell./*live public*/onring = () => {};
    bell./*dead public*/polish = () => {};
    watch(bell);`,

  'a name that a variable would hide is refused': `
    function /*refused total*/sum() { return 1; }
    function show(total: number) { return sum() + total; }`,

  'a name that would capture a global is refused': `
    function /*refused fetch*/load() {}
    export const run = () => fetch('/');`,

  'the runtime or a base class of a library may call a method by its name': `
    import { Component } from 'react';
    class Money { /*unsure asJson*/toJSON() {} }
    class Page extends Component { /*unsure draw*/render() {} }
    //- package.json
    { "dependencies": { "react": "1" } }`,
};
