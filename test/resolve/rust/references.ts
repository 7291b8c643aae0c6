export default {
  'a field is read, assigned, set in a literal and matched': `
    struct Parcel { /*sought*/size: u8 }
    fn run(mut parcel: Parcel) -> Parcel {
        parcel./*is write*/size += 1;
        let Parcel { /*is read*/size: width } = parcel;
        println!("{}", parcel./*is read*/size);
        Parcel { /*is write*/size: width }
    }`,

  'a field is also sought under the name that serde gives it': `
    struct Parcel { #[serde(rename = "/*is string*/kilos")] /*sought*/weight: u8 }
    const QUERY: &str = "select /*is string*/kilos from parcels";`,

  'the field of a variant belongs to that variant': `
    enum Shape { Disc { /*sought*/size: u8 }, Tile { /*is other*/size: u8 } }
    impl Shape {
        fn grow(self) -> Self {
            match self {
                Shape::Disc { /*is read*/size: old } => Self::Disc { /*is write*/size: old },
                Shape::Tile { /*is other*/size: old } => Shape::Disc { /*is write*/size: old },
            }
        }
    }`,

  'a literal of a variant is a call of it': `
    enum Shape { /*def*/Disc { size: u8 } }
    impl Shape {
        fn small() -> Self { Self::/*call*/Disc { size: 1 } }
    }
    fn large() -> Shape { Shape::/*call*/Disc { size: 9 } }`,

  'an associated type is named through Self and through a type parameter': `
    trait Source {
        type /*sought*/Output;
        fn take(self) -> Self::/*is type*/Output;
    }
    fn run<S: Source>(source: S) -> S::/*is type*/Output { source.take() }`,

  'a use is a reference, and so is a qualifier': `
    mod shapes { pub enum /*sought*/Shape { Disc } }
    use shapes::/*is import*/Shape;
    fn make() { let _ = /*is read*/Shape::Disc; }`,

  'a rename takes in the trait and its other impls': `
    trait Shape { fn /*edit*/area(&self); }
    struct Disc;
    struct Tile;
    impl Shape for Disc { fn /*rename surface*/area(&self) {} }
    impl Shape for Tile { fn /*edit*/area(&self) { Disc./*edit*/area() } }`,

  'a rename changes the body of a macro': `
    fn /*rename assist*/helper() {}
    macro_rules! run { () => { /*edit*/helper() }; }`,

  'a variable in the body of a macro may hold anything': `
    struct Rows;
    impl Rows { fn /*def*/count(&self) {} }
    macro_rules! run { ($source:expr) => {{ let rows = $source; rows./*maybe*/count() }}; }`,

  'a reserved word is refused, and so is a method of the trait of a library': `
    fn /*refused become*/run() {}
    struct Guard;
    impl Drop for Guard { fn /*refused release*/drop(&mut self) {} }`,
};
