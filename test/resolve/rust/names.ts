export default {
  'a use path is followed segment by segment': `
    mod a { pub mod b { pub fn /*def*/run() {} } pub fn run() {} }
    use a::b::run;
    fn go() { /*call*/run(); a::run(); }`,

  'a mod declaration loads the file of its name': `
    /*from src/store.rs*/mod store;
    fn go() { store::/*call*/open(); }
    //- src/store.rs
    pub fn /*def*/open() {}`,

  "a mod declaration inside an inline module looks in that module's folder": `
    mod outer { pub mod inner; }
    fn go() { outer::inner::/*call*/open(); }
    //- src/outer/inner.rs
    pub fn /*def*/open() {}`,

  'a module does not see the names of the module around it': `
    fn /*def*/drop(_: u8) {}
    mod inner { fn go() { drop(1); } }
    fn go() { /*call*/drop(1); }`,

  'self, super and crate start a path': `
    fn /*def top*/run() {}
    mod a {
        fn /*def a*/run() {}
        fn go() { self::/*call a*/run(); super::/*call top*/run(); }
        mod b { fn go() { super::super::/*call top*/run(); crate::/*call top*/run(); } }
    }`,

  'super in a file means the file that declares it': `
    mod child;
    fn /*def*/run() {}
    //- src/child.rs
    use super::run;
    fn go() { /*call*/run(); }`,

  'a glob brings in the names of a module, and a declaration beats it': `
    mod a { pub fn /*def one*/one() {} pub fn /*def two*/two() {} }
    use a::*;
    fn two() {}
    fn go() { /*call one*/one(); two(); }`,

  'a glob brings in the variants of an enum': `
    enum Shape { /*def*/Round(u8) }
    use Shape::*;
    fn go() { /*call*/Round(1); }`,

  'a renamed re-export is followed into other files': `
    mod a;
    mod b;
    pub use a::open as start;
    //- src/a.rs
    pub fn /*def*/open() {}
    //- src/b.rs
    fn go() { crate::/*call*/start(); }`,

  'importing a module leaves a function of the same name callable': `
    mod a { pub mod parse {} }
    mod b { pub fn /*def*/parse() {} }
    use a::parse::{self};
    use b::*;
    fn go() { /*call*/parse(); }`,

  'a module and a function of one name are imported apart': `
    mod a { pub mod parse { pub fn /*def inner*/all() {} } }
    mod b { pub fn /*def*/parse() {} }
    use a::parse;
    use b::parse;
    fn go() { /*call*/parse(); parse::/*call inner*/all(); }`,

  'in the 2015 edition a use path starts at the root of the crate': `
    //- Cargo.toml
    [package]
    name = "demo"
    //- src/lib.rs
    mod store;
    mod user;
    //- src/store.rs
    pub fn /*def*/open() {}
    //- src/user.rs
    use store::open;
    fn go() { /*call*/open(); }`,

  'the name of another crate of the workspace starts a path': `
    //- Cargo.toml
    [workspace]
    members = ["app", "core-lib"]
    //- core-lib/Cargo.toml
    [package]
    name = "core-lib"
    //- core-lib/src/lib.rs
    pub fn /*def*/open() {}
    //- app/Cargo.toml
    [package]
    name = "app"
    [dependencies]
    core-lib = { path = "../core-lib" }
    //- app/src/main.rs
    fn main() { core_lib::/*call*/open(); }`,

  'an import of a module leads to its file': `
    mod a;
    mod b;
    //- src/a.rs
    pub fn open() {}
    //- src/b.rs
    use crate::/*from src/a.rs*/a;
    use std::/*from external*/mem;`,

  'a field and a method of one name are different things': `
    struct Size;
    struct Count;
    struct List { len: Size }
    impl List { fn len(&self) -> Count { Count } }
    fn go(list: List) { list./*type Count*/len(); list./*type Size*/len; }`,

  'a function or a method may be named as a value': `
    struct Item;
    impl Item { fn /*def method*/show(&self) {} }
    fn /*def*/print(_: &Item) {}
    fn go(all: Vec<Item>) { all.iter().for_each(/*ref*/print); all.iter().for_each(Item::/*ref method*/show); }`,

  'a macro and a function of one name are different things': `
    macro_rules! /*def macro*/log { () => {}; }
    fn /*def*/log() {}
    fn go() { /*call macro*/log!(); /*call*/log(); }`,

  'a macro of the same file beats one of another file': `
    mod other;
    macro_rules! /*def*/log { () => {}; }
    fn go() { /*call*/log!(); }
    //- src/other.rs
    macro_rules! /*def other*/log { () => {}; }`,

  'methods of one name get their trait in their id': `
    struct A;
    trait Left { fn go(&self); }
    impl Left for A { fn /*id A.go(Left)*/go(&self) {} }
    impl A { fn /*id A.go*/go(&self) {} }`,

  'the name of a folder means its mod.rs, and that of a crate its lib.rs': `
    //- shop/src/lib.rs
    mod inner;
    mod store;
    pub fn /*named shop::open*/open() {}
    //- shop/src/inner.rs
    pub fn open() {}
    //- shop/src/store/mod.rs
    mod inner;
    pub fn /*named store::load*/load() {}
    //- shop/src/store/inner.rs
    pub fn load() {}`,

  'a name may be given to a tool as Rust writes it': `
    mod store { pub fn /*named crate::store::open*/open() {} }
    macro_rules! /*named log!*/log { () => {}; }
    struct Item;
    trait Show { fn show(&self); }
    impl Show for Item { fn /*named <Item as Show>::show*/show(&self) {} }
    impl Item { fn show(&self) {} }`,

  'an import under one condition and a function under another are variants': `
    #[cfg(unix)] mod posix { pub fn /*def*/ticks() {} }
    #[cfg(unix)] use posix::ticks;
    #[cfg(not(unix))] fn /*def*/ticks() {}
    fn go() { /*call*/ticks(); }`,

  'an included file is part of the module that includes it': `
    fn /*def top*/top() {}
    mod notes {
        fn /*def around*/around() {}
        include!("tables/notes.rs");
    }
    fn go() { notes::/*call*/pitch(); }
    //- src/tables/notes.rs
    pub fn /*def*/pitch() { /*call around*/around(); super::/*call top*/top(); crate::/*call top*/top(); }`,

  'a use under a condition leaves the name to a wildcard otherwise': `
    mod common { pub fn /*def*/open() {} }
    mod posix { pub fn /*def posix*/open() {} }
    use common::*;
    #[cfg(unix)] use posix::open;
    fn go() { /*call*//*call posix*/open(); }`,
};
