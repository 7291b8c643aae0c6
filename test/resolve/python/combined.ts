// Several rules at once, as real code has them.
export default {
  'follows attributes, containers, managers and awaits': `
    //- app.py
    from contextlib import contextmanager
    from typing import Iterator, Optional
    class Store:
        def /*def*/save(self): ...
        def __enter__(self): return self
        @classmethod
        def open(cls): return cls()
    class Draft:
        def save(self): ...
    @contextmanager
    def opened() -> Iterator[Store]: ...
    async def load() -> Optional["Store"]: ...
    class App:
        def __init__(self, stores: dict[str, Store]):
            self.store = Store.open()
            self.stores = stores
        async def run(self, other):
            self.store./*call*/save()
            [each./*call*/save() for _, each in self.stores.items()]
            with opened() as a, Store() as b:
                a./*call*/save(); b./*call*/save()
            (await load())./*call*/save()
            other./*maybe*/save()
            other.save(1, 2)
            if isinstance(other, Draft):
                other.save()
                other = Store()
                other./*call*/save()`,

  'lets the statements of a class see its names': `
    //- app.py
    class File:
        def /*def*/_get(self): ...
        content = property(/*ref*/_get)
        def other(self): _get()`,

  'searches bases in their resolution order': `
    //- app.py
    class Top:
        def /*def top*/run(self): ...
    class Left(Top): ...
    class Right(Top):
        def /*def right*/run(self): super()./*call top*/run()
    class Both(Left, Right): ...
    Both()./*call right*/run()
    Left()./*call top*/run()`,

  'fills in type variables that a class only passes to its bases': `
    //- app.py
    from typing import TypeVar
    K = TypeVar("K")
    V = TypeVar("V")
    class Table(dict[K, V]):
        def one(self, key: K) -> V: ...
    class Row:
        def /*def*/show(self): ...
    def run(table: Table[str, Row]):
        table.one("a")./*call*/show()
        table["a"]./*call*/show()`,
};
