export default {
  'a field is read, assigned and set in a literal': `
    package app
    type Box struct{ /*sought*/Size int }
    func run(box *Box) []Box {
      box./*is write*/Size++
      box./*is write*/Size = box./*is read*/Size
      return []Box{{/*is write*/Size: 1}}
    }`,

  'the key of a map is a read of what it names': `
    package app
    const /*sought*/Small = 1
    var names = map[int]string{/*is read*/Small: "s"}`,

  'a field is also sought under the name in its tag': `
    package app
    type Box struct {
      /*sought*/Weight int \`json:"/*is string*/kilos"\`
    }
    const query = "select /*is string*/kilos from boxes"`,

  'a rename of an embedded type changes the field that has its name': `
    package app
    type /*rename Core*/Base struct{ id int }
    type Box struct{ /*edit*/Base }
    func run(box Box) Box {
      _ = box./*edit*/Base.id
      return Box{/*edit*/Base: /*edit*/Base{}}
    }`,

  'a rename takes in the interfaces that a type satisfies': `
    package app
    type Shape interface{ /*edit*/Area() int }
    type Disc struct{}
    func (Disc) /*rename Surface*/Area() int { return 1 }
    func measure(shape Shape) int { return shape./*edit*/Area() }`,

  'a name that another package could not see is refused': `
    //- go.mod
    module shop
    //- orders/orders.go
    package orders
    func /*refused ship*/Ship() {}
    //- main.go
    package main
    import "shop/orders"
    func main() { orders.Ship() }`,

  'an interface that nothing here satisfies may describe the type of a library': `
    package app
    type Logger interface{ /*unsure Note*/Logf(format string) }`,

  'a reserved word is refused': `
    package app
    func /*refused _*/run() {}`,

  'a method of a standard interface may be called by its name': `
    package app
    type Box struct{}
    func (Box) /*unsure Text*/String() string { return "" }`,
};
