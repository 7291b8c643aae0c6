export default {
  'a second result': `
    //- go.mod
    module example.test/a
    //- a.go
    package a
    func has() «bool|(bool, error)» { panic(0) }
    func take(values ...any) {}
    //- b.go
    package a
    func f() bool {
      has()
      defer has()
      take(has())
      ok := /*broken*/has()
      ok = /*broken*/has()
      if !/*broken*/has() { take(ok) }
      return /*broken*/has()
    }`,

  'a result less': `
    //- go.mod
    module example.test/a
    //- a.go
    package a
    func get() «(int, error)|int» { panic(0) }
    //- b.go
    package a
    func f() (int, error) {
    n, err := /*broken*/get()
    _, _ = n, err
    return /*broken*/get()
    }`,

  'a new field, where fields are given by position': `
    //- go.mod
    module example.test/a
    //- a.go
    package a
    type Point struct { X int«|; Y int» }
    //- b.go
    package a
    var a = Point{X: 1}
    var b = Point/*broken*/{1}
    var c = []Point{/*broken*/{1}}
    var d = Point{}`,

  'a removed field': `
    //- go.mod
    module example.test/a
    //- a.go
    package a
    type Point struct { X int«; Y int|» }
    //- b.go
    package a
    var a = Point{/*broken*/Y: 1}
    var b = a./*broken*/Y`,

  'a new method of an interface': `
    //- go.mod
    module example.test/a
    //- a.go
    package a
    type Saver interface { Save()«|; Load()» }
    type Disk struct{}
    func (Disk) Save() {}
    func use(s Saver) {}
    //- b.go
    package a
    var _ Saver = /*broken*/(*Disk)(nil)
    func open() Saver {
    return /*broken*/&Disk{}
    }
    //- c.go
    package a
    func f(d Disk) {
    /*broken*/use(d)
    }
    //- d.go
    package a
    type Unrelated struct{}
    func (Unrelated) Save() {}`,

  'a helper that is now built in': `
    //- go.mod
    module example.test/a
    //- a.go
    package a
    «func min(a, b int) int { return a }|»
    //- b.go
    package a
    var n = min(1, 2)`,

  'a method that an embedded library type may have too': `
    //- go.mod
    module example.test/a
    //- a.go
    package a
    import "example.org/db"
    type Store struct{ db.Conn }
    «func (s Store) Close() {}|»
    //- b.go
    package a
    func f(s Store) { s.Close() }`,

  'new code that uses what does not exist': `
    //- go.mod
    module example.test/a
    //- a/a.go
    package a
    type Store struct{}
    //- b.go
    package b
    import "example.test/a/a"
    func f(s a.Store) {
    «|s./*broken*/Save()
    a./*broken*/Open()
    /*broken*/help()
    »}`,

  'what was broken before': `
    //- go.mod
    module example.test/a
    //- a.go
    package a
    func g(a int«|, b int») {}
    //- b.go
    package a
    func f() {
    «|println()»
    g()
    missing()
    }`,
};
