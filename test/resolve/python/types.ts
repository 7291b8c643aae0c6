export default {
  'literals have their standard types': `
    print(/*type str*/"a"); print(/*type bytes*/b"a"); print(/*type int*/1)
    print(/*type float*/1.5); print(/*type bool*/True)`,

  'a list literal holds the union of its items': `
    class A: ...
    class B: ...
    print(/*type list<A | B>*/[A(), B()])`,

  'branches join into a union': `
    class A: ...
    class B(A): ...
    def run(flag): print(/*type A | B*/A() if flag else B())`,

  'an unknown branch stays in the union': `
    class A: ...
    def run(other): print(/*type A | unknown*/other or A())`,

  'None is left out of a union': `
    class A: ...
    def run(a: A | None): print(/*type A*/a)`,

  'the result of a function comes from its body': `
    class A: ...
    def make(): return A()
    /*type A*/make()`,

  'a function without a body or a declared result may return anything': `
    def make(): ...
    /*type unknown*/make()`,

  'a default shows only one thing that a parameter can be': `
    class A: ...
    def run(a=A()): print(/*type A | unknown*/a)`,

  'an unannotated parameter has the type that the overridden method gives it': `
    class Item: ...
    class Base:
        def put(self, item: Item): ...
    class Store(Base):
        def put(self, item): print(/*type Item*/item)`,

  'star parameters collect their arguments': `
    class Item: ...
    def run(*items: Item, **named: Item): print(/*type Item*/items[0]); print(/*type dict<str, Item>*/named)`,

  'an assignment narrows a declared type to a subclass': `
    class Base: ...
    class Sub(Base): ...
    def run():
        value: Base = Sub()
        print(/*type Sub*/value)`,

  'an assignment keeps the declared type arguments': `
    class Item: ...
    def run():
        items: list[Item] = []
        print(/*type list<Item>*/items)`,

  'isinstance narrows both branches': `
    class A: ...
    class B: ...
    class C: ...
    def run(value: A | B | C):
        if isinstance(value, (A, B)): print(/*type A | B*/value)
        else: print(/*type C*/value)`,

  'isinstance of an unrelated class gives both types': `
    class A: ...
    class B: ...
    def run(value: A):
        if isinstance(value, B): print(/*type A & B*/value)`,

  'a type guard narrows its argument': `
    from typing import TypeGuard
    class A: ...
    def is_a(value) -> TypeGuard[A]: ...
    def run(value):
        if is_a(value): print(/*type A*/value)
    /*type bool*/is_a(1)`,

  'an async function gives something to await': `
    class Item:
        def /*def*/close(self): ...
    async def load() -> Item: ...
    async def run():
        print(/*type Item*/await load())
        load().close()`,

  'a loop goes through __iter__': `
    from typing import Iterator
    class Item: ...
    class Items:
        def __iter__(self) -> Iterator[Item]: ...
    for each in Items(): print(/*type Item*/each)`,

  'a loop goes through __next__': `
    class Item: ...
    class Items:
        def __iter__(self): return self
        def __next__(self) -> Item: ...
    for each in Items(): print(/*type Item*/each)`,

  'an async loop goes through __aiter__ and __anext__': `
    from typing import AsyncIterator
    class Item: ...
    class Stream:
        def __aiter__(self) -> AsyncIterator[Item]: ...
    class Cursor:
        def __aiter__(self): return self
        async def __anext__(self) -> Item: ...
    async def run():
        async for a in Stream(): print(/*type Item*/a)
        async for b in Cursor(): print(/*type Item*/b)`,

  'with gives what __enter__ or __aenter__ returns': `
    class Item: ...
    class Lock:
        def __enter__(self) -> Item: ...
        def __exit__(self, *error): ...
        async def __aenter__(self) -> Item: ...
        async def __aexit__(self, *error): ...
    async def run():
        with Lock() as a: print(/*type Item*/a)
        async with Lock() as b: print(/*type Item*/b)`,

  'indexing gives what __getitem__ returns': `
    class Item: ...
    class Table:
        def __getitem__(self, key) -> Item: ...
    print(/*type Item*/Table()["a"])`,

  'a key of a typed dictionary gives its field': `
    from typing import TypedDict
    class Item: ...
    class Row(TypedDict):
        item: Item
    def run(row: Row): print(/*type Item*/row["item"])`,

  'a named tuple comes apart into its fields': `
    from typing import NamedTuple
    class A: ...
    class B: ...
    class Pair(NamedTuple):
        a: A
        b: B
    def run(pair: Pair):
        _, second = pair
        print(/*type B*/second)`,

  'type[X] is the class itself': `
    from typing import Type
    class Item: ...
    def bare(a: Type): print(/*type class unknown*/a)
    def run(a: type[Item], b: Type[Item]): print(/*type Item*/a()); print(/*type class Item*/b)`,

  'a class with type arguments is still the class': `
    class Box[T]:
        def /*def*/get(self): ...
    Box[int]()./*call*/get()`,

  'the names in typing mean the standard containers': `
    from typing import AbstractSet, DefaultDict, Deque, Dict, FrozenSet, List, MutableSet
    class A: ...
    def run(a: List[A], b: Dict[str, A], c: Deque[A], d: DefaultDict[str, A]):
        print(/*type A*/a[0]); print(/*type A*/b[""]); print(/*type A*/c[0]); print(/*type A*/d[""])
    def sets(a: FrozenSet[A], b: AbstractSet[A], c: MutableSet[A]):
        /*type A*/max(a); /*type A*/max(b); /*type A*/max(c)`,

  'a type variable is inferred from an argument, and falls back on its bound': `
    from typing import TypeVar
    class Base: ...
    class Sub(Base): ...
    T = TypeVar("T", bound=Base)
    def same(value: T) -> T: ...
    def run(other): /*type Sub*/same(Sub()); /*type Base*/same(other)`,

  'Self is the class that the method was taken from': `
    from typing import Self
    class Base:
        def copy(self) -> Self: ...
        @classmethod
        def make(cls): return cls()
    class Sub(Base): ...
    Sub()./*type Sub*/copy(); Sub./*type Sub*/make()`,

  'every object has __class__': `
    class Item: ...
    Item()./*type class Item*/__class__`,

  'a property gives its result': `
    class Item: ...
    class Store:
        @property
        def item(self) -> Item: ...
    Store()./*type Item*/item`,

  'assigning to an inherited field keeps its declared type': `
    class Item: ...
    class Base:
        item: Item
    class Sub(Base):
        def reset(self, other): self.item = other
    Sub()./*type Item*/item`,

  'a capital letter does not show that a name of a library is a class': `
    import argparse
    class Item: ...
    argparse./*type unknown*/Namespace(item=Item())`,

  'a function of a library may hand back what it is given': `
    import random
    class Item: ...
    random./*type unknown*/choice([Item()])`,

  'the first parameter of __new__ is the class': `
    class Item:
        def __new__(cls): print(/*type class Item*/cls)`,

  'a type parameter of a class takes its bound from a TypeVar, even one further down': `
    from typing import Generic, TypeVar
    class Item:
        def /*def*/show(self): pass
    def make():
        class Box(Generic[T]):
            def run(self, held: T): held./*call*/show()
    T = TypeVar("T", bound=Item)`,

  'an attribute of a function may hold anything': `
    class Store:
        def /*def*/save(self): pass
    def make(): pass
    setattr(make, "store", Store())
    make.store./*maybe*/save()`,

  'Set, Tuple and the context managers of typing are the standard ones': `
    from typing import AsyncContextManager, ContextManager, Set, Tuple
    class A: ...
    def bare(a: Tuple): print(/*type tuple<unknown>*/a)
    async def run(a: Set[A], b: Tuple[A, ...], c: ContextManager[A], d: AsyncContextManager[A]):
        a./*type A*/pop(); print(/*type A*/b[0])
        with c as held: print(/*type A*/held)
        async with d as later: print(/*type A*/later)`,
};
