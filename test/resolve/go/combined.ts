// Several rules at once, as real code has them.
export default {
  'follows embedding, ranges, results and implicit interfaces': `
    //- go.mod
    module example.com/demo
    //- store/store.go
    package store
    type Store struct{}
    func (s *Store) /*def*/Save() {}
    func Open() (*Store, error) { return nil, nil }
    type All []*Store
    //- main.go
    package main
    import ("os"; "example.com/demo/store")
    type Saver interface{ Save() }
    type Closer interface{ Save(); Close() }
    type App struct{ *store.Store }
    func first[T any](items []T) T { return items[0] }
    func run(app App, all store.All, byName map[string]*store.Store, saver Saver, closer Closer, file *os.File) {
        app./*call*/Save()
        opened, _ := store.Open()
        opened./*call*/Save()
        for _, each := range all { each./*call*/Save() }
        byName["a"]./*call*/Save()
        first([]*store.Store{})./*call*/Save()
        saver./*dispatch*/Save()
        closer.Save()
        file.Save()
        switch typed := saver.(type) { case *store.Store: typed./*call*/Save() }
    }`,

  'ranges over functions': `
    //- a.go
    package demo
    type Row struct{}
    func (Row) /*def*/Show() {}
    func rows(yield func(int, Row) bool) {}
    func run() { for _, row := range rows { row./*call*/Show() } }`,

  'gives a call to each variant of a function': `
    //- go.mod
    module example.com/demo
    //- a_linux.go
    package demo
    func /*def*/open() {}
    //- a_windows.go
    package demo
    func /*def*/open() {}
    //- use.go
    package demo
    func run() { /*call*/open() }`,
};
