export default {
  'the files of a package share their names': `
    package demo
    func run() { /*call*/open() }
    //- open.go
    package demo
    func /*def*/open() {}
    //- other/open.go
    package other
    func open() {}
    func run() { open() }`,

  'a test package in the same folder has names of its own': `
    package demo
    func /*def*/open() {}
    //- app_test.go
    package demo_test
    func run() { open() }
    //- open_test.go
    package demo_test
    func open() {}`,

  'an import leads to a folder': `
    package demo
    import /*from store*/"example.com/demo/store"
    import /*from external*/"os"
    func run() { store./*call*/Open(); os.Open("a") }
    //- go.mod
    module example.com/demo
    //- store/a.go
    package store
    func /*def*/Open() {}`,

  'an import binds the name in the package clause, not that of the folder': `
    package demo
    import "example.com/demo/go-store"
    func run() { depot./*call*/Open() }
    //- go.mod
    module example.com/demo
    //- go-store/a.go
    package depot
    func /*def*/Open() {}`,

  'a program beside a package does not give the package its name': `
    package demo
    import "example.com/demo/store"
    func run() { store./*call*/Open() }
    //- go.mod
    module example.com/demo
    //- store/a_gen.go
    //go:build ignore

    package main
    func Open() {}
    //- store/b.go
    package store
    func /*def*/Open() {}`,

  'a package may be imported under another name, or with a dot': `
    package demo
    import s "example.com/demo/store"
    import . "example.com/demo/store"
    func run() { s./*call*/Open(); /*call*/Open() }
    //- go.mod
    module example.com/demo
    //- store/a.go
    package store
    func /*def*/Open() {}`,

  'a file with a build constraint means its own variant of a name': `
    //- a_linux.go
    package demo
    func /*def linux*/open() {}
    func run() { /*call linux*/open() }
    //- a_windows.go
    package demo
    func /*def windows*/open() {}`,

  'a local hides a function of the package': `
    package demo
    func /*def*/open() {}
    func run(open func()) { open() }`,

  'a method may be given to a tool as Go writes it': `
    package demo
    type Item struct{}
    func (i *Item) /*named (*Item).Show*/Show() {}`,

  'the operand of new may be a constant of another file': `
    package demo
    var size = new(/*ref*/limit)
    //- limits.go
    package demo
    const /*def*/limit = 3`,

  'a package goes by its clause, even where another path ends in that name': `
    package demo
    import ("example.com/demo/store"; "example.com/demo/v2store")
    func run() { store./*call*/Open(); legacy./*call old*/Open() }
    //- go.mod
    module example.com/demo
    //- store/a.go
    package legacy
    func /*def old*/Open() {}
    //- v2store/a.go
    package store
    func /*def*/Open() {}`,
};
