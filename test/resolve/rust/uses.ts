export default {
  'main is an entry point': `
    //- src/main.rs
    fn /*live*/main() {}
    fn /*dead*/other() {}`,

  'a leading underscore says that an item is unused on purpose': `
    fn /*live*/_spare() {}
    fn /*dead*/spare() {}`,

  'an attribute keeps a function, unless it is one that hands it to nobody': `
    #[tokio::main]
    async fn /*live*/start() {}
    #[inline]
    fn /*dead*/quick() {}`,

  'what the root of a crate makes public is its face': `
    mod inner;
    pub fn /*live public*/open() {}
    //- src/inner.rs
    pub fn /*dead public*/close() {}`,

  'the methods of a trait impl live with their type, and inherent ones do not': `
    #[derive(Clone)]
    pub struct Item;
    impl Drop for Item { fn /*live*/drop(&mut self) {} }
    impl Item { pub fn /*dead public*/spare(&self) {} }`,

  'a name in the body of a macro counts as used': `
    macro_rules! run { () => { helper() }; }
    fn /*live*/helper() {}`,

  'an import that may be a trait is used through its methods': `
    mod a { pub trait Show {} pub struct Item; }
    use a::/*fine*/Show;
    use std::io::/*fine*/Write;
    use a::/*unused*/Item;
    use std::mem::/*unused*/swap;`,

  'an import is kept by an underscore or by allow(unused)': `
    use std::mem::/*fine*/swap as _swap;
    #[allow(unused_imports)]
    use std::mem::/*fine*/take;
    use std::mem::/*unused*/replace;`,

  'a link in a doc comment needs its import': `
    use std::mem::/*fine*/swap;
    use std::mem::/*unused*/take;
    /// See [this function](swap).
    pub fn go() {}`,

  'a child module may take an import from its parent': `
    use std::mem::/*fine*/swap;
    mod child;
    //- src/child.rs
    use super::*;
    use std::mem::/*unused*/take;
    fn go(a: &mut u8, b: &mut u8) { swap(a, b); }`,

  'a mod declaration without a file is unresolved': `
    /*unresolved*/mod gone;`,

  'the subtypes of a trait are the types that implement it': `
    trait /*def*/Shape {}
    struct /*subtype*/Square;
    struct Line;
    impl Shape for Square {}`,

  'an item that is made private stays visible below its module': `
    mod a;
    fn go() { a::/*broken*/open(); }
    //- src/a.rs (before)
    mod below;
    pub fn open() {}
    //- src/a.rs
    mod below;
    fn open() {}
    //- src/a/below.rs
    fn go() { super::open(); }`,

  'impls give a type its members and its supertypes': `
    trait /*base*/Shape { fn area(&self); }
    struct /*def*/Square { /*member*/side: u8 }
    impl Square { fn /*member*/grow(&self) {} }
    impl Shape for Square { fn /*member*/area(&self) {} }`,
};
