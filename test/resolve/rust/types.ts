export default {
  'literals have their standard types': `
    fn go() { drop(/*type str*/"a"); drop(/*type char*/'a'); drop(/*type bool*/true); }`,

  'an array literal holds its items': `
    struct Item;
    fn go() { drop(/*type Item*/&[Item, Item][0]); }`,

  'the name of a unit struct is a value': `
    struct Unit;
    fn go() { drop(/*type Unit*/Unit); }`,

  'a tuple struct is called, and infers its type argument': `
    struct Item;
    struct Wrap<T>(T);
    fn go() { /*type Wrap<Item>*/Wrap(Item); drop(/*type Item*/Wrap(Item).0); }`,

  'a tuple variant is called, and gives its enum': `
    struct Item;
    enum Slot<T> { Full(T), Empty }
    fn go() { Slot::/*type Slot<Item>*/Full(Item); /*type Option<Item>*/Some(Item); }`,

  'a pattern takes a variant apart': `
    struct Item;
    enum Slot<T> { Full(T), Named { held: T } }
    fn go(slot: Slot<Item>) {
        match slot { Slot::Full(a) => drop(/*type Item*/a), Slot::Named { held } => drop(/*type Item*/held) }
    }`,

  'a tuple comes apart by position': `
    struct A;
    struct B;
    fn go(pair: (A, B)) { let (a, _) = pair; drop(/*type A*/a); drop(/*type B*/pair.1); }`,

  'the holes of a written type are filled from the value': `
    struct Item;
    fn go(all: Vec<Item>) { let kept: Vec<_> = all; drop(/*type Vec<Item>*/kept); }`,

  'branches have one type, so any that is known will do': `
    struct Item;
    fn go(flag: bool) { let a = if flag { other::pick(Item) } else { Item }; drop(/*type Item*/a); }`,

  "branches fill each other's holes": `
    struct Item;
    fn go(flag: bool) { let a = if flag { Vec::new() } else { vec![Item] }; drop(/*type Vec<Item>*/a); }`,

  'the question mark unwraps a result or an option': `
    struct Item;
    fn a(found: Option<Item>) -> Option<()> { drop(/*type Item*/found?); None }
    fn b(found: Result<Item, ()>) -> Result<(), ()> { drop(/*type Item*/found?); Ok(()) }`,

  'a loop yields the Item of an iterator': `
    struct Item;
    struct Items;
    impl Iterator for Items { type Item = Item; fn next(&mut self) -> Option<Item> { None } }
    fn go() { for each in Items { drop(/*type Item*/each); } }`,

  'a loop goes through into_iter': `
    struct Row;
    struct Table(Vec<Row>);
    impl Table { fn rows(self) -> impl IntoIterator<Item = Row> { self.0 } }
    fn go(table: Table) { for each in table.rows() { drop(/*type Row*/each); } }`,

  'await yields the Output of a future': `
    use std::future::Future;
    struct Item;
    async fn load() -> Item { Item }
    async fn go(later: impl Future<Output = Item>) { drop(/*type Item*/later.await); drop(/*type Item*/load().await); }`,

  'the star yields the Target of a pointer': `
    struct Item;
    fn go(boxed: Box<Item>) { drop(/*type Item*/*boxed); }`,

  'indexing yields what index returns': `
    struct Cell;
    struct Grid(Cell);
    impl std::ops::Index<u8> for Grid { type Output = Cell; fn index(&self, _: u8) -> &Cell { &self.0 } }
    fn go(grid: Grid) { drop(/*type Cell*/&grid[0]); }`,

  'every type can be cloned and shown': `
    #[derive(Clone)]
    struct Item;
    fn go(item: Item, n: u8) { item./*type Item*/clone(); n./*type String*/to_string(); }`,

  'a pointer clones itself, and not what it points at': `
    use std::rc::Rc;
    struct Item;
    impl Clone for Item { fn /*def*/clone(&self) -> Self { Item } }
    fn go(shared: Rc<Item>) { shared./*type Rc<Item>*/clone(); }`,

  'Self is the type of the impl': `
    struct Item;
    impl Item { fn new() -> Self { Item } fn go(&self) { Self::/*type Item*/new(); drop(/*type Item*/self); } }`,

  'an associated type is taken from the impl': `
    struct Item;
    struct Shop;
    trait Source { type Out; fn get(&self) -> Self::Out; }
    impl Source for Shop { type Out = Item; fn get(&self) -> Item { Item } }
    fn take<S: Source>(source: S) -> S::Out { source.get() }
    fn go() { /*type Item*/take(Shop); }`,

  'a closure takes its parameters from the bound of a type parameter': `
    struct Item;
    fn each<F: Fn(Item)>(_: F) {}
    fn go() { each(|item| drop(/*type Item*/item)); }`,

  'a boxed closure is called through its box': `
    struct Item;
    fn go(make: Box<dyn Fn() -> Item>) { drop(/*type Item*/make()); }`,

  'a turbofish gives the type argument': `
    struct Item;
    fn make<T>() -> T { todo!() }
    fn go() { /*type Item*/make::<Item>(); }`,

  'a type argument that nothing gives is not taken for its bound': `
    trait Shape {}
    fn make<T: Shape>() -> T { todo!() }
    fn go<S: Shape>() -> S { /*type unknown*/make() }`,

  'the other standard collections hold what their kin hold': `
    use std::collections::*;
    struct Item;
    fn go(map: BTreeMap<u8, Item>, set: BTreeSet<Item>, heap: BinaryHeap<Item>, list: LinkedList<Item>) {
        drop(/*type Item*/&map[&1]);
        for each in set { drop(/*type Item*/each); }
        for each in heap { drop(/*type Item*/each); }
        for each in list { drop(/*type Item*/each); }
    }`,

  'the standard guards and cells lead to what they hold': `
    use std::{cell::{LazyCell, RefMut}, sync::*};
    struct Item;
    impl Item { fn /*def*/show(&self) {} }
    fn go(a: RefMut<Item>, b: MutexGuard<Item>, c: RwLockReadGuard<Item>, d: RwLockWriteGuard<Item>) {
        a./*call*/show(); b./*call*/show(); c./*call*/show(); d./*call*/show();
    }
    fn cells(a: OnceLock<Item>, b: LazyCell<Item>) { a.get().unwrap()./*call*/show(); b./*call*/show(); }`,

  'the other standard iterators yield their items': `
    use std::{collections::vec_deque::IterMut, vec::{Drain, IntoIter}};
    struct Item;
    fn go(a: IterMut<Item>, b: IntoIter<Item>, c: Drain<Item>) {
        a./*type Option<Item>*/last(); b./*type Option<Item>*/last(); c./*type Option<Item>*/last();
    }
    fn bounds(a: impl DoubleEndedIterator<Item = Item>, b: impl ExactSizeIterator<Item = Item>) {
        a./*type Option<Item>*/last(); b./*type Option<Item>*/last();
    }`,

  'well-known containers of other crates behave like the standard ones': `
    struct Item;
    fn go(map: rustc_hash::FxHashMap<u8, Item>, list: arrayvec::ArrayVec<Item, 4>, result: anyhow::Result<Item>) {
        map./*type Option<Item>*/get(&1); list./*type Option<Item>*/first(); result./*type Item*/unwrap();
    }`,

  'Self starts the path of an associated type': `
    struct Item;
    struct Shop;
    trait Source { type Out; fn get(&self) -> Self::Out; }
    impl Source for Shop { type Out = Item; fn get(&self) -> Self::Out { Item } }
    fn go(shop: Shop) { shop./*type Item*/get(); }`,

  'an inclusive range is an iterator': `
    fn go(range: std::ops::RangeInclusive<usize>) { range./*type Option<external usize>*/last(); }`,

  'raw access and mutable iteration keep the type of the item': `
    use std::{mem::MaybeUninit, ptr::NonNull, slice};
    struct Item;
    fn go(items: &[Item], pointer: NonNull<Item>, later: MaybeUninit<Item>, mut rest: slice::IterMut<Item>) {
        items./*type Item*/get_unchecked(0);
        pointer./*type Item*/as_mut();
        later./*type Item*/assume_init();
        rest.next()./*type Item*/unwrap();
    }`,
};
