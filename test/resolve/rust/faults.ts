export default {
  'a new field': `
    //- Cargo.toml
    [package]
    name = "a"
    edition = "2021"
    //- src/lib.rs
    mod a;
    mod b;
    //- src/a.rs
    pub struct P { pub x: u8«|, pub y: u8» }
    pub enum E { V { x: u8«|, y: u8» } }
    //- src/b.rs
    use crate::a::*;
    fn f(p: P) {
    /*broken*/P { x: 1 };
    P { x: 1, ..p };
    E::/*broken*/V { x: 1 };
    }`,

  'a new method of a trait': `
    //- Cargo.toml
    [package]
    name = "a"
    edition = "2021"
    //- src/lib.rs
    mod a;
    mod b;
    //- src/a.rs
    pub trait Save { fn save(&self);«| fn load(&self); fn flush(&self) {}» }
    //- src/b.rs
    struct Disk;
    /*broken*/impl crate::a::Save for Disk { fn save(&self) {} }`,

  'a method that has left its trait': `
    //- Cargo.toml
    [package]
    name = "a"
    edition = "2021"
    //- src/lib.rs
    mod a;
    mod b;
    //- src/a.rs
    pub trait Save { «fn save(&self);|» }
    //- src/b.rs
    struct Disk;
    impl crate::a::Save for Disk {
    fn /*broken*/save(&self) {}
    }`,

  'a longer tuple': `
    //- Cargo.toml
    [package]
    name = "a"
    edition = "2021"
    //- src/lib.rs
    mod a;
    mod b;
    //- src/a.rs
    pub fn pair() -> (u8, u8«|, u8») { todo!() }
    //- src/b.rs
    use crate::a::pair;
    fn f() {
    let (a, b) = /*broken*/pair();
    let (a, ..) = pair();
    }`,

  'a method that a derive now writes': `
    //- Cargo.toml
    [package]
    name = "a"
    edition = "2021"
    //- src/lib.rs
    mod a;
    mod b;
    //- src/a.rs
    «|#[derive(derive_more::Constructor)] »
    pub struct P;
    «impl P { pub fn new() -> P { P } }|»
    //- src/b.rs
    fn f() { crate::a::P::new(); }`,

  'a bound that holds its own type': `
    //- Cargo.toml
    [package]
    name = "a"
    edition = "2021"
    //- src/lib.rs
    mod a;
    mod b;
    //- src/a.rs
    pub fn f<T: library::Add<T>>(a: T) { «|a.add();» }
    //- src/b.rs
`,

  'new code that uses what does not exist': `
    mod a;
    «|use crate::a::/*broken*/absent;»
    fn go(p: a::P) { «|p./*broken*/stop(); p.clone(); p./*broken*/size;» }
    //- src/a.rs
    #[derive(Clone)] pub struct P { pub x: u8 }`,

  "a method that a library's trait may give": `
    use library::Extras;
    struct P { x: u8 }
    fn go(p: P) { «|p.stop();» }`,

  'a function that an attribute rewrites': `
    #[library::inject] fn open(pool: u8) {}
    fn go() { «|open();» }`,

  'a variable of a macro that is named like a module': `
    mod turn;
    fn go() { «|view! { #(for (n, turn) in all { #(match &turn.kind { _ => 1 }) }) }» }
    //- src/turn.rs
    pub struct Turn;`,
};
