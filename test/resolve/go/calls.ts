export default {
  'a method may be declared in another file of the package': `
    package demo
    type Item struct{}
    func run(item Item) { item./*call*/Show() }
    //- show.go
    package demo
    func (Item) /*def*/Show() {}
    //- other/item.go
    package other
    type Item struct{}
    func (Item) /*def other*/Show() {}`,

  'the shallowest embedded field gives the method': `
    package demo
    type Deep struct{}
    func (Deep) /*def deep*/Show() {}
    type Middle struct{ Deep }
    type Near struct{}
    func (Near) /*def near*/Show() {}
    type Top struct { Middle; Near }
    func run(top Top) { top./*call near*/Show(); top.Middle./*call deep*/Show() }`,

  'a new type has its own methods and the fields of the old one': `
    package demo
    type Item struct{}
    type Old struct{ item *Item }
    func (Old) /*def old*/Show() {}
    type New Old
    func (New) /*def new*/Show() {}
    func run(value New) { value./*call new*/Show(); print(/*type Item*/value.item) }`,

  'an alias has the methods of its type': `
    package demo
    type Item struct{}
    func (Item) /*def*/Show() {}
    type Same = Item
    func run(same Same) { same./*call*/Show() }`,

  'a type implements an interface by having all its methods': `
    package demo
    type Item struct{}
    func (Item) /*def*/Show() {}
    type Shower interface{ Show() }
    type Wider interface { Shower; Hide() }
    type Other interface { Show(); Hide() }
    func run(a Shower, b Other) { a./*dispatch*/Show(); b.Show() }`,

  'a method with other parameters does not implement an interface': `
    package demo
    type Item struct{}
    func (Item) /*def*/Show(times int) {}
    type Shower interface{ Show() }
    func run(shower Shower) { shower.Show() }`,

  'a method expression calls the method': `
    package demo
    type Item struct{}
    func (Item) /*def*/Show(times int) {}
    func run(item Item) { Item./*call*/Show(item, 1) }`,

  'a type parameter has the methods of its constraint': `
    package demo
    type Shower interface{ /*def*/Show() }
    func run[T Shower](value T) { value./*call*/Show() }`,

  'an unknown receiver may have a method, but never a function': `
    package demo
    import "example.org/lib"
    type Item struct{}
    func (Item) /*def method*/Show() {}
    func /*def*/Show() {}
    func run() { lib.Make[Item]()./*maybe method*/Show() }`,

  'one call as the argument may fill several parameters': `
    package demo
    import "example.org/lib"
    type Item struct{}
    func (Item) /*def*/Move(x, y int) {}
    func place() (int, int) { return 0, 0 }
    func run() { lib.Make[Item]()./*maybe*/Move(place()) }`,

  'a name in lower case is not looked for outside its package': `
    package demo
    type Item struct{}
    func (Item) /*def*/show() {}
    //- other/a.go
    package other
    import "example.org/lib"
    type Own struct{}
    func (Own) show() {}
    func run() { lib.Make[Own]().show() }`,

  'a struct implements an interface with the methods that it embeds': `
    package demo
    type /*def door*/Door interface { Open(); Seal() }
    type hinge struct{}
    func (*hinge) /*def*/Open() {}
    type frame struct{ *hinge }
    type /*subtype door*/Hatch struct{ frame }
    func (Hatch) Seal() {}
    type latch struct{}
    func (latch) /*def hidden*/Open() {}
    type /*subtype door*/Gate struct{ latch }
    func (Gate) Open() {}
    func (Gate) Seal() {}
    func enter(door Door) { door./*dispatch*/Open() }`,
};
