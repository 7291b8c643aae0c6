export default {
  'special names are called by the runtime': `
    class Store:
        def /*live public*/__len__(self): pass
        def /*live public*/_asdict(self): pass
        def /*dead public*/_spare(self): pass
    Store()`,

  'a decorator keeps a function, unless it is one that hands it to nobody': `
    import atexit
    from functools import lru_cache
    @atexit.register
    def /*live*/_close(): pass
    @lru_cache(maxsize=1)
    def /*dead*/_spare(): pass`,

  'a name that is put together at run time keeps what starts like it': `
    def run(event): globals()["_on_" + event]()
    def /*live*/_on_save(): pass
    def /*dead*/_after_save(): pass`,

  'a name in a string counts as used': `
    def /*live*/_load(): pass
    HANDLER = "app._load"`,

  'a method may override one of a library, even with an underscore': `
    import threading
    class Worker(threading.Thread):
        def /*live*/_bootstrap(self): pass
    class Plain:
        def /*dead*/_spare(self): pass`,

  'a mixin overrides the methods of what it is mixed with': `
    class Base:
        def _load(self): pass
    class Mixin:
        def /*live*/_load(self): pass
    class Both(Mixin, Base): ...`,

  'what only dead code uses is dead': `
    def /*dead*/_first(): _second()
    def /*dead*/_second(): _first()`,

  'a type in a string, a type comment or a doctest needs its import': `
    from decimal import /*fine*/Decimal
    from pathlib import /*fine*/Path
    import /*fine*/json
    import /*unused*/os
    price = None  # type: Decimal
    def run():
        """
        >>> json.dumps(1)
        """
        return globals()["Path"]`,

  'future imports, noqa and "as" with the same name keep an import': `
    from __future__ import /*fine*/annotations
    import /*fine*/os  # noqa
    from json import /*fine*/dumps as dumps
    from json import /*unused*/loads`,

  'the imports of __init__.py and conftest.py are kept': `
    //- shop/__init__.py
    import /*fine*/os
    //- conftest.py
    import /*fine*/sys`,

  'a dotted import may be there to load the submodule': `
    import /*fine*/os.path`,

  'an import that another module takes is used': `
    from json import /*fine*/dumps
    from json import /*unused*/loads
    //- other.py
    from app import dumps
    dumps(1)`,

  'a relative import of a missing module is unresolved, unless it may fail': `
    //- shop/__init__.py
    //- shop/a.py
    from .gone import /*unresolved*/load
    try:
        from .fast import /*fine*/save
    except ImportError: ...`,

  'subclasses are found under a renamed import': `
    class /*def*/Base: ...
    //- other.py
    from app import Base as Parent
    class /*subtype*/Child(Parent): ...`,

  'a new parameter breaks the calls that lack it': `
    from store import load
    /*broken*/load(1); load(1, 2)
    //- store.py (before)
    def load(a, b=0): pass
    //- store.py
    def load(a, b): pass`,

  'what the __init__.py of a top package makes public is its face': `
    //- shop/__init__.py
    def /*live public*/load(): pass
    //- shop/inner.py
    def /*dead public*/save(): pass`,

  'a module that is passed whole keeps all that it has': `
    import inspect, checks, others
    print(inspect.getmembers(checks), others.used())
    //- checks.py
    def /*live public*/spelling(): pass
    //- others.py
    def used(): pass
    def /*dead public*/unused(): pass`,

  'a method is kept if its class has all that a protocol asks for': `
    from typing import Protocol
    class Runner(Protocol):
        def run(self): ...
    class Job:
        def /*live public*/run(self): pass
        def /*dead public*/spare(self): pass
    Job()`,
};
