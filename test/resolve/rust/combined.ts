// Several rules at once, as real code has them.
const CRATE = `
    //- Cargo.toml
    [package]
    name = "demo"
    //- src/store.rs
    pub struct Store;
    impl Store { pub fn /*def*/save(&self) {} }
    pub struct Draft;
    impl Draft { pub fn save(&self) {} }`;

export default {
  'sees through pointers, iterators, patterns and Deref': `${CRATE}
    //- src/lib.rs
    mod store;
    use std::{collections::HashMap, ops::Deref, sync::{Arc, Mutex}};
    use store::*;
    struct Guard(Store);
    impl Deref for Guard { type Target = Store; fn deref(&self) -> &Store { &self.0 } }
    enum Slot { Full { store: Store }, Rough(Draft) }
    fn load() -> Result<Option<Store>, ()> { todo!() }
    fn run(shared: Arc<Mutex<Store>>, all: HashMap<u8, Vec<Store>>, guard: Guard, slot: Slot) -> Result<(), ()> {
        shared.lock().unwrap()./*call*/save();
        all.values().flatten().for_each(|each| each./*call*/save());
        let kept: Vec<_> = all[&1].iter().collect();
        assert!(kept[0]./*call*/save() == ());
        guard./*call*/save();
        if let Some(store) = load()? { store./*call*/save(); }
        match slot { Slot::Full { store } => store./*call*/save(), Slot::Rough(draft) => draft.save() }
        Ok(())
    }`,

  'finds the impl of a library trait that is called by its path': `
    //- src/lib.rs
    use std::fmt::{self, Debug, Display};
    use indexmap::IndexMap;
    struct Code;
    impl Display for Code { fn /*def*/fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { Ok(()) } }
    impl Debug for Code { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { Display::/*call*/fmt(self, f) } }
    fn show(codes: IndexMap<u8, Code>, f: &mut fmt::Formatter) {
        fmt::Display::/*call*/fmt(&codes[&1], f);
        Debug::fmt(&codes[&1], f);
        Display::fmt("text", f);
    }`,

  'gives a call to each variant of a local function': `
    //- src/lib.rs
    fn run() {
        #[cfg(unix)]
        fn /*def*/inner() {}
        #[cfg(not(unix))]
        fn /*def*/inner() {}
        /*call*/inner()
    }`,

  'types what macros of the crate yield': `${CRATE}
    //- src/lib.rs
    mod store;
    macro_rules! must { ($value:expr) => { match $value { Some(inner) => inner, None => return } }; }
    macro_rules! fresh { () => { $crate::store::Store }; (@draft) => { $crate::store::Draft }; }
    fn run(store: Option<store::Store>, draft: Option<store::Draft>) {
        must!(store)./*call*/save();
        must!(draft).save();
        fresh!()./*call*/save();
        fresh!(@draft).save();
    }`,

  'gives a call to the impl for a concrete type and to the trait otherwise': `
    //- src/lib.rs
    trait Shape { fn /*def trait*/area(&self) -> u8; fn /*def default*/double(&self) -> u8 { self./*call trait*//*dispatch impl*/area() } }
    struct Square;
    impl Shape for Square { fn /*def impl*/area(&self) -> u8 { 1 } }
    impl Default for Square { fn /*def new*/default() -> Self { Square } }
    impl From<u8> for Square { fn from(_: u8) -> Self { Default::/*call new*/default() } }
    impl From<String> for Square { fn /*def from*/from(_: String) -> Self { Square } }
    fn run<S: Shape>(square: Square, any: S, size: u8) {
        square./*call impl*/area(); square./*call default*/double();
        any./*call trait*//*dispatch impl*/area();
        Shape::/*call impl*/area(&square);
        Square::/*call from*/from(String::new()); Square::from(size);
    }`,
};
