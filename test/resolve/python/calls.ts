export default {
  'calling a class runs the __init__ that it inherits': `
    class Base:
        def /*def*/__init__(self): ...
    class Plain(Base): ...
    class Own(Base):
        def __init__(self): super()./*call*/__init__()
    /*call*/Plain(); Own()`,

  'calling an instance gives what __call__ returns': `
    class Item: ...
    class Maker:
        def __call__(self) -> Item: ...
    def run(maker: Maker): print(/*type Item*/maker())`,

  'the bases of an earlier base come before a later base': `
    class Top:
        def /*def top*/run(self): ...
    class A(Top): ...
    class B:
        def /*def b*/run(self): ...
    class C(A, B): ...
    C()./*call top*/run()`,

  "the resolution order keeps the order of each base's own bases": `
    class X:
        def /*def x*/run(self): ...
    class Y:
        def /*def y*/run(self): ...
    class A(X, Y): ...
    class B(X): ...
    class C(A, B): ...
    C()./*call x*/run()`,

  'a method called on its class takes self as the first argument': `
    class Item: ...
    class Store:
        def same[T](self, value: T) -> T: ...
        @classmethod
        def keep[T](cls, value: T) -> T: ...
    Store./*type Item*/same(Store(), Item()); Store./*type Item*/keep(Item())`,

  'a class implements a protocol by having its methods': `
    from typing import Protocol
    class Shower(Protocol):
        def show(self): ...
    class Plain:
        def show(self): ...
    class Item:
        def /*def*/show(self): ...
    def run(a: Shower, b: Plain): a./*dispatch*/show(); b.show()`,

  'a call on self may reach an override, and a call on super cannot': `
    class Base:
        def show(self): ...
        def run(self): self./*dispatch*/show()
    class Middle(Base):
        def other(self): super().show()
    class Leaf(Middle):
        def /*def*/show(self): ...`,

  'Generic, Protocol and ABC add no members, so a mixin may call what it lacks': `
    from abc import ABC
    from typing import Generic, Protocol, TypeVar
    T = TypeVar("T")
    class Store:
        def /*def*/save(self): ...
    class A(ABC):
        def run(self): self./*maybe*/save()
    class B(Generic[T]):
        def run(self): self./*maybe*/save()
    class C(Protocol):
        def run(self): self./*maybe*/save()`,

  'a base from a library is taken to have what the class lacks': `
    import threading
    class Timer:
        def /*def*/start(self): ...
    class Worker(threading.Thread): ...
    Worker().start()`,

  'overload signatures are tried in order': `
    from typing import overload
    class A: ...
    class B: ...
    @overload
    def load(key: str) -> A: ...
    @overload
    def load(key: None) -> B: ...
    def load(key): ...
    /*type A*/load("a"); /*type B*/load(None)`,

  'an int is passed as a float': `
    from typing import overload
    class A: ...
    class B: ...
    @overload
    def load(key: str) -> A: ...
    @overload
    def load(key: float) -> B: ...
    def load(key): ...
    /*type B*/load(1); /*type B*/load(True)`,

  'no class of a library is a str': `
    from pathlib import Path
    from typing import overload
    import os
    class A: ...
    class B: ...
    @overload
    def load(key: str) -> A: ...
    @overload
    def load(key: os.PathLike) -> B: ...
    def load(key): ...
    def run(path: Path): /*type B*/load(path)`,

  'a keyword argument goes to the parameter of its name': `
    class A: ...
    class B: ...
    def second[S, T](a: S, b: T) -> T: ...
    /*type B*/second(b=B(), a=A())`,

  'a call on an unknown receiver needs arguments that fit': `
    class Store:
        def /*def*/save(self, name, *, force=False): ...
    def run(other, rest):
        other./*maybe*/save("a", force=True); other./*maybe*/save(*rest)
        other.save(); other.save("a", True); other.save("a", quick=True)`,

  'an unknown receiver may be a module, but holds no inner function': `
    def /*def*/load(): ...
    def outer():
        def /*def inner*/load(): ...
    def run(other): other./*maybe*/load()`,

  'a name with an underscore may be called from any file': `
    class Store:
        def /*def*/_save(self): ...
    //- other.py
    def run(store): store./*maybe*/_save()`,

  'the variants of a function give the union of their results': `
    import sys
    class A: ...
    class B: ...
    if sys.argv:
        def make(): return A()
    else:
        def make(): return B()
    /*type A | B*/make()`,

  'any object may be passed as a callable': `
    from typing import Callable, overload
    class A: ...
    class B: ...
    class Item:
        def __call__(self): pass
    @overload
    def load(key: int) -> A: ...
    @overload
    def load(key: Callable[[], None]) -> B: ...
    def load(key): ...
    /*type B*/load(Item())`,

  'two underscores do not hide a function from other files': `
    def /*def*/__load(): pass
    //- other.py
    def run(module): module./*maybe*/__load()`,

  'calling an instance runs __call__, wherever the instance is held': `
    class Scaler:
        def /*def*/__call__(self, value): pass
    class Halver(Scaler): pass
    shared = Halver()
    def make() -> Scaler: return Scaler()
    class Pipeline:
        def __init__(self): self.scale = Scaler()
    //- use.py
    from app import shared as scale_all
    /*call*/scale_all(1)
    //- made.py
    from app import make
    def go():
        scaler = make()
        /*call*/scaler(2)
    //- held.py
    from app import Pipeline
    Pipeline()./*call*/scale(3)`,

  'a class constructs itself through cls, __class__ and type': `
    class Row:
        def /*def*/__init__(self): pass
        @classmethod
        def parse(cls): return /*call*/cls()
        def copy(self): return self./*call*/__class__()
        def again(self): return /*call*/type(self)()`,

  'a built-in function runs the special method of its argument': `
    class Basket:
        def /*def*/__len__(self): return 0
    def go(basket: Basket, items: list):
        /*call*/len(basket)
        len(items)`,
};
