export default {
  'a module offers all that it declares or imports': `
    from middle import open_store
    /*call*/open_store()
    //- middle.py
    from store import open_store
    //- store.py
    def /*def*/open_store(): ...`,

  'a renamed import is followed through other modules': `
    import middle
    middle./*call*/start()
    //- middle.py
    from store import open_store as start
    //- store.py
    def /*def*/open_store(): ...`,

  'a dotted import binds its first name': `
    import shop.store
    shop.store./*call*/load()
    //- shop/__init__.py
    //- shop/store.py
    def /*def*/load(): ...`,

  'a name that a package lacks is its submodule': `
    from shop import /*from shop/store.py*/store
    store./*call*/load()
    //- shop/__init__.py
    //- shop/store.py
    def /*def*/load(): ...`,

  'a relative import starts at the package of the file': `
    //- shop/__init__.py
    //- shop/store.py
    def /*def*/load(): ...
    //- shop/web/__init__.py
    from ..store import /*from shop/store.py*/load
    /*call*/load()`,

  'a star import leaves out names with an underscore': `
    from loud import *
    from quiet import *
    /*call*/_load()
    //- loud.py
    __all__ = ["_load"]
    def /*def*/_load(): ...
    //- quiet.py
    def /*def quiet*/_load(): ...`,

  'of two star imports the last wins': `
    from a import *
    from b import *
    /*call b*/load()
    //- a.py
    def /*def a*/load(): ...
    //- b.py
    def /*def b*/load(): ...`,

  'an import and the function that stands in for it are both called': `
    try:
        from fast import load
    except ImportError:
        def /*def*/load(): ...
    /*call*/load()
    //- fast.py
    def /*def*/load(): ...`,

  'the methods of a class do not see its names': `
    def /*def top*/load(): ...
    class Store:
        def /*def*/load(): ...
        default = /*call*/load()
        def run(self): /*call top*/load()`,

  'the base of a class is looked up outside it': `
    class Meta:
        def /*def*/show(self): ...
    class Model(Meta):
        class Meta: ...
    Model()./*call*/show()`,

  'an inner function hides one of the module': `
    def /*def top*/load(): ...
    def run():
        def /*def*/load(): ...
        /*call*/load()`,

  'a variable may name a type': `
    class Item: ...
    Items = list[Item]
    def run(items: Items): print(/*type Item*/items[0])`,

  'the name of a package means its __init__.py': `
    //- shop/__init__.py
    def /*named shop.load*/load(): pass
    //- shop/inner.py
    def load(): pass`,

  'a class that is defined in two branches is one type': `
    import sys
    if sys.argv:
        class Store:
            def /*def*/save(self): pass
    else:
        class Store:
            def /*def*/save(self): pass
    Store()./*call*/save()`,

  'a submodule is found where a module that the package takes all names from imports it too': `
    //- tools/__init__.py
    from .login import *
    //- tools/login.py
    from tools import routes
    routes./*call*/home()
    //- tools/routes.py
    def /*def*/home(): pass
    //- app.py
    from tools import routes
    routes./*call*/home()`,

  'a package without __init__.py may be spread over several projects': `
    //- soil/pyproject.toml
    [project]
    //- soil/src/farm/soil/__init__.py
    def /*def*/acidity(): pass
    //- crop/pyproject.toml
    [project]
    //- crop/src/farm/plan.py
    import farm.soil
    from farm import soil
    from . import soil as near
    from .soil import acidity
    soil./*call*/acidity(); farm.soil./*call*/acidity(); near./*call*/acidity(); /*call*/acidity()`,
};
