export default {
  'a string literal is a string': `
    package demo
    func run() { print(/*type string*/"a") }`,

  'slices yield their items, by index, by slicing and in a range': `
    package demo
    type Item struct{}
    func run(all []*Item) {
        print(/*type Item*/all[0])
        print(/*type Item*/all[1:][0])
        for _, each := range all { print(/*type Item*/each) }
    }`,

  'a map yields keys and values': `
    package demo
    type Key struct{}
    type Item struct{}
    func run(all map[*Key]*Item) {
        for key, each := range all { print(/*type Key*/key); print(/*type Item*/each) }
    }`,

  'a channel yields what it carries': `
    package demo
    type Item struct{}
    func run(items chan *Item) {
        print(/*type Item*/<-items)
        for each := range items { print(/*type Item*/each) }
    }`,

  'a variadic parameter is a slice': `
    package demo
    type Item struct{}
    func run(all ...*Item) { print(/*type Item*/all[0]) }`,

  'several results come apart by position': `
    package demo
    type A struct{}
    type B struct{}
    func both() (*A, *B) { return nil, nil }
    func run() { a, b := both(); print(/*type A*/a); print(/*type B*/b) }`,

  'a type assertion gives its type': `
    package demo
    type Item struct{}
    func run(value any) { item, _ := value.(*Item); print(/*type Item*/item) }`,

  'a method names the parameters of its type anew': `
    package demo
    type Item struct{}
    type Box[T any] struct{ held T }
    func (b Box[U]) Get() U { return b.held }
    func run(box Box[Item]) { box./*type Item*/Get() }`,

  'a function with type arguments in brackets is still that function': `
    package demo
    type Item struct{}
    func /*def*/zero[T any]() (t T) { return }
    func run() { /*call*//*type Item*/zero[Item]() }`,

  'a named function type is called like its function': `
    package demo
    type Item struct{}
    type Maker func() *Item
    func run(maker Maker) { print(/*type Item*/maker()) }`,

  'a function of a library gives back none of our types, whatever it is given': `
    package demo
    import "encoding/json"
    type Item struct{}
    func (Item) /*def*/Encode(value any) {}
    func (Item) Write(data []byte) (int, error) { return 0, nil }
    func run(item Item) { json.NewEncoder(item).Encode(1) }`,
};
