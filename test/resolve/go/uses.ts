export default {
  'main and init are entry points': `
    package main
    func /*live*/main() {}
    func /*live*/init() {}
    func /*dead*/other() {}`,

  'the blank function is never dead': `
    package demo
    func /*live*/_() {}`,

  'a directive keeps the function that it names': `
    package demo
    //go:linkname now runtime.now
    var clock int
    //- now.go
    package demo
    func /*live*/now() {}
    func /*dead*/later() {}`,

  'nothing can import the functions of a program': `
    //- main.go
    package main
    func main() {}
    func /*dead*/Spare() {}
    //- lib/a.go
    package lib
    func /*live*/Spare2() {}`,

  'an exported method may satisfy an interface of a library': `
    package demo
    type item struct{}
    func (item) /*live public*/String() string { return "" }
    func (item) /*dead public*/spare() {}
    var Default = item{}`,

  'an exported function in main.go is no public face': `
    //- main.go
    package main
    func main() {}
    func /*dead public*/Spare() {}`,

  'imports for their side effects and of C are kept': `
    package demo
    import /*fine*/"C"
    import /*fine*/_ "embed"
    import /*unused*/"os"`,

  'an import is unused only if the name of its package is certain': `
    package demo
    import /*fine*/"example.org/go-yaml"
    import /*unused*/"example.com/demo/store"
    //- go.mod
    module example.com/demo
    require example.org/go-yaml v1.0.0
    //- store/a.go
    package store`,

  'another file of the package does not use an import': `
    package demo
    import /*unused*/"os"
    //- b.go
    package demo
    import "os"
    func run() { os.Exit(1) }`,

  'the subtypes of an interface are the types that have its methods': `
    package demo
    type /*def*/Shower interface { Show(); Hide() }
    type /*subtype*/Both struct{}
    func (Both) Show() {}
    func (Both) Hide() {}
    type Half struct{}
    func (Half) Show() {}`,

  'a new parameter breaks no call whose one argument may be several values': `
    package demo
    func two() (int, int) { return 0, 0 }
    func run() { /*broken*/move(1); move(two()) }
    //- move.go (before)
    package demo
    func move(all ...int) {}
    //- move.go
    package demo
    func move(x, y int) {}`,

  'only a file that imports the name of a folder can import its package': `
    /*apart store/a.go*/package demo
    import _ "os"
    //- go.mod
    module example.com/demo
    //- store/a.go
    package store`,

  'a method is kept if its type has all that an interface asks for': `
    package demo
    type runner interface { run() }
    type closer interface { flush(); close() }
    type Job struct{}
    func (Job) /*live*/run() {}
    func (Job) /*dead*/flush() {}`,
};
