export default {
  'an impl in another file adds to a type': `
    mod more;
    pub struct Item;
    fn go(item: Item) { item./*call*/show(); }
    //- src/more.rs
    impl crate::Item { pub fn /*def*/show(&self) {} }`,

  'an impl may name its type by an alias or a renamed import': `
    mod a { pub struct Item; }
    use a::Item as Thing;
    type Same = a::Item;
    impl Thing { fn /*def one*/one(&self) {} }
    impl Same { fn /*def two*/two(&self) {} }
    fn go(item: a::Item) { item./*call one*/one(); item./*call two*/two(); }`,

  'an inherent method beats that of a trait': `
    struct Item;
    trait Show { fn show(&self); }
    impl Show for Item { fn /*def trait*/show(&self) {} }
    impl Item { fn /*def*/show(&self) {} }
    fn go(item: Item) { item./*call*/show(); }`,

  'an impl for some type arguments applies to those alone': `
    struct A;
    struct B;
    struct Wrap<T>(T);
    impl Wrap<A> { fn /*def a*/show(&self) {} }
    impl Wrap<B> { fn /*def b*/show(&self) {} }
    fn go(a: Wrap<A>, b: Wrap<B>) { a./*call a*/show(); b./*call b*/show(); }`,

  'a blanket impl applies to the types that meet its bound': `
    trait Named {}
    trait Greet { fn greet(&self); }
    impl<T: Named> Greet for T { fn /*def*/greet(&self) {} }
    struct Cat;
    impl Named for Cat {}
    fn go(cat: Cat) { cat./*call*/greet(); }`,

  'an impl adds methods to a type of a library': `
    trait Shout { fn shout(&self); }
    impl Shout for str { fn /*def text*/shout(&self) {} }
    impl Shout for std::path::PathBuf { fn /*def path*/shout(&self) {} }
    fn go(path: std::path::PathBuf) { "a"./*call text*/shout(); path./*call path*/shout(); }`,

  'lookup moves on to the Deref target, but only for what the type lacks': `
    struct Inner;
    impl Inner { fn /*def*/only(&self) {} fn /*def both*/both(&self) {} }
    struct Outer(Inner);
    impl Outer { fn both(&self) {} }
    impl std::ops::Deref for Outer { type Target = Inner; fn deref(&self) -> &Inner { &self.0 } }
    fn go(outer: Outer) { outer./*call*/only(); outer.both(); }`,

  'a smart pointer of a library may hand a call on to what it holds': `
    struct Item;
    impl Item { fn /*def*/show(&self) {} }
    fn go(shared: triomphe::Arc<Item>) { shared./*maybe*/show(); }`,

  'a trait object has the methods of its supertraits': `
    trait Base { fn /*def*/name(&self); }
    trait Shape: Base {}
    fn go(shape: &dyn Shape) { shape./*call*/name(); }`,

  'a where clause on a method bounds the parameter of its impl': `
    trait Show { fn /*def*/show(&self); }
    struct Wrap<T>(T);
    impl<T> Wrap<T> { fn go(&self) where T: Show { self.0./*call*/show(); } }`,

  'a method called by its path takes its receiver as the first argument': `
    struct Item;
    struct Shop;
    impl Shop { fn pass<T>(&self, value: T) -> T { value } }
    fn go() { Shop::/*type Item*/pass(&Shop, Item); }`,

  'a self with a written type is still of the type of the impl': `
    struct Item;
    impl Item { fn /*def*/show(&self) {} fn go(self: Box<Self>) { self./*call*/show(); } }`,

  'impls of one trait are told apart by the argument': `
    struct A;
    struct B;
    struct Out;
    impl From<A> for Out { fn /*def a*/from(_: A) -> Self { Out } }
    impl From<B> for Out { fn /*def b*/from(_: B) -> Self { Out } }
    impl From<std::fs::File> for Out { fn /*def file*/from(_: std::fs::File) -> Self { Out } }
    fn go(file: std::fs::File) { Out::/*call a*/from(A); Out::/*call b*/from(B); Out::/*call file*/from(file); }`,

  'impls that an unknown argument cannot tell apart are all possible': `
    struct Out;
    impl From<u8> for Out { fn /*def*/from(_: u8) -> Self { Out } }
    impl From<bool> for Out { fn /*def*/from(_: bool) -> Self { Out } }
    fn go() { Out::/*maybe*/from(other::pick(Out)); }`,

  'a call on an unknown receiver needs arguments that fit': `
    struct Item;
    impl Item { fn /*def*/show(&self, _: u8) {} }
    fn go() { other::pick(Item)./*maybe*/show(1); other::pick(Item).show(1, 2, 3); }`,

  'a private method may be called on an unknown receiver in a child module, wherever its file is': `
    mod item;
    //- src/item.rs
    #[path = "child.rs"]
    mod child;
    pub struct Item;
    impl Item { fn /*def*/show(&self) {} }
    //- src/child.rs
    fn go() { other::pick(super::Item)./*maybe*/show(); }`,

  'a type of a library is no other type, however alike their names are': `
    use std::{fs::File, net::TcpStream, os::unix::net::UnixStream};
    struct Out;
    impl From<UnixStream> for Out { fn /*def*/from(_: UnixStream) -> Self { Out } }
    impl From<File> for Out { fn /*def*/from(_: File) -> Self { Out } }
    other::impl_from!(TcpStream, Out);
    fn go(stream: TcpStream) { Out::/*maybe*/from(stream); }`,

  'a path through a module that is not there may lead to any function or method': `
    mod generated;
    struct Item;
    impl Item { fn /*def method*/show(&self, _: u8) {} }
    fn /*def*/parse() {}
    fn go() { generated::/*maybe*/parse(); generated::Same::/*maybe method*/show(&Item, 1); }`,

  'a function that is called on its type is no method call': `
    struct Item;
    impl Item { fn new() -> Self { Item } fn show(&self) {} }
    fn go() { Item::/*function*/new()./*method*/show(); }`,

  'into runs the From impl of the type that its place expects': `
    struct Celsius;
    struct Kelvin;
    struct Label;
    struct Report { heat: Kelvin }
    impl From<Celsius> for Kelvin { fn /*def*/from(_: Celsius) -> Self { Kelvin } }
    impl From<Label> for Kelvin { fn /*def label*/from(_: Label) -> Self { Kelvin } }
    impl From<Celsius> for Label { fn /*def other*/from(_: Celsius) -> Self { Label } }
    fn show(_: Kelvin) {}
    fn result(c: Celsius) -> Kelvin { c./*call*/into() }
    fn wrapped(c: Celsius) -> Result<Kelvin, Label> { Ok(c./*call*/into()) }
    fn failed(c: Celsius) -> Result<Kelvin, Label> { return Err(c./*call other*/into()); }
    fn others(a: Celsius, b: Celsius, c: Label) {
        let _k: Kelvin = a./*call*/into();
        show(b./*call*/into());
        Report { heat: c./*call label*/into() };
    }`,

  'into with no known target may run any From impl for its receiver': `
    struct Celsius;
    struct Kelvin;
    impl From<Celsius> for Kelvin { fn /*def*/from(_: Celsius) -> Self { Kelvin } }
    fn go(c: Celsius, text: &str) { other::log(c./*dispatch*/into()); other::log(text.into()); }`,

  'try_into, parse, collect and to_string run the methods of their traits': `
    use std::{fmt, str::FromStr};
    struct Port;
    impl TryFrom<char> for Port { type Error = (); fn /*def try*/try_from(_: char) -> Result<Self, ()> { Ok(Port) } }
    impl FromStr for Port { type Err = (); fn /*def parse*/from_str(_: &str) -> Result<Self, ()> { Ok(Port) } }
    impl FromIterator<char> for Port { fn /*def all*/from_iter<I: IntoIterator<Item = char>>(_: I) -> Self { Port } }
    impl fmt::Display for Port { fn /*def show*/fmt(&self, _: &mut fmt::Formatter) -> fmt::Result { Ok(()) } }
    impl fmt::Debug for Port { fn /*def debug*/fmt(&self, _: &mut fmt::Formatter) -> fmt::Result { Ok(()) } }
    fn go(text: &str) -> Result<Port, ()> {
        let port: Port = text./*call parse*/parse()?;
        text./*call parse*/parse::<Port>().unwrap()./*call show*/to_string();
        let _all: Port = text.chars()./*call all*/collect();
        'a'./*call try*/try_into()
    }`,

  'a conversion in a list or a branch takes the type of the parameter': `
    struct Celsius;
    #[derive(Default)] struct Kelvin;
    impl From<Celsius> for Kelvin { fn /*def*/from(_: Celsius) -> Self { Kelvin } }
    fn show(_: Kelvin) {}
    fn all(_: &[Kelvin]) {}
    fn go(a: Celsius, b: Celsius, hot: bool) {
        show(if hot { a./*call*/into() } else { Default::default() });
        all(&[b./*call*/into(), Default::default()]);
    }`,

  'a type of a library converts to no other type': `
    struct Id;
    impl From<one::Name> for Id { fn /*def*/from(_: one::Name) -> Self { Id } }
    impl From<two::Label> for Id { fn /*def other*/from(_: two::Label) -> Self { Id } }
    fn go(name: one::Name) -> Id { name./*call*/into() }`,

  'an impl for a type of a library does not take the calls that the library answers': `
    struct Name;
    impl From<Name> for String { fn /*def*/from(_: Name) -> String { String::from("name") } }
    fn go<T>(name: Name, other: T) { String::/*call*/from(name); String::/*maybe*/from(other); }`,

  'the type of a number has the methods of its impls, and constants of its own type': `
    struct Size;
    impl From<Size> for f64 { fn /*def*/from(_: Size) -> f64 { 0.0 } }
    impl From<u8> for Size { fn /*def byte*/from(_: u8) -> Size { Size } }
    impl From<u64> for Size { fn /*def long*/from(_: u64) -> Size { Size } }
    fn go() { f64::/*call*/from(Size::/*call byte*/from(u8::MAX)); }`,

  'a number without a suffix prefers the impl for its default type': `
    struct Size;
    impl From<f32> for Size { fn /*def short*/from(_: f32) -> Size { Size } }
    impl From<f64> for Size { fn /*def*/from(_: f64) -> Size { Size } }
    fn go() { Size::/*call*//*maybe short*/from(0.5); }`,

  'a byte string is a slice, and so is a range of what points at one': `
    struct Data;
    impl From<&[u8]> for Data { fn /*def*/from(_: &[u8]) -> Data { Data } }
    impl From<Vec<u8>> for Data { fn /*def owned*/from(_: Vec<u8>) -> Data { Data } }
    impl From<&str> for Data { fn /*def text*/from(_: &str) -> Data { Data } }
    fn go(bytes: Vec<u8>) {
        Data::/*call*/from(&b"abc"[..]);
        Data::/*call*/from(&bytes[1..]);
        Data::/*call owned*/from(bytes);
    }`,

  'a value and a reference each take their own impl': `
    struct Bag;
    impl IntoIterator for Bag { fn /*def*/into_iter(self) {} }
    impl<'a> IntoIterator for &'a Bag { fn /*def shared*/into_iter(self) {} }
    fn take(bag: Bag) { bag./*call*//*maybe shared*/into_iter(); }
    impl Bag { fn iter(&self) { self./*call shared*//*maybe*/into_iter(); } }`,

  'inside an impl, the argument still picks among the impls of that trait': `
    struct Map;
    impl Index<&str> for Map { fn /*def*/index(&self, key: &str) {} }
    impl Index<String> for Map { fn /*def owned*/index(&self, key: String) { self./*call*/index(key.as_str()) } }`,

  'a method that calls its own name on a type of a library hands on to the library': `
    trait Stack { fn insert(&mut self); fn clear(&mut self); }
    impl Stack for Vec<u8> {
        fn /*def*/insert(&mut self) { self.insert() }
        fn /*def clear*/clear(&mut self) { Vec::clear(self) }
    }`,

  'a qualified path picks the impl with its type arguments': `
    struct Id;
    impl From<u8> for Id { fn /*def*/from(_: u8) -> Id { Id } }
    impl From<u16> for Id { fn /*def wide*/from(_: u16) -> Id { Id } }
    fn go() { <Id as From<u16>>::/*call wide*/from(other::make()); }`,
};
