export default {
  'a field is read, assigned and filled by a keyword argument': `
    from dataclasses import dataclass
    @dataclass
    class Box:
        /*sought*/size: int
    box = Box(/*is write*/size=1)
    box./*is write*/size += 1
    print(f"{box./*is read*/size}")`,

  'a keyword argument that fills a parameter is a namesake, and one that a library gets is possible': `
    from dataclasses import dataclass, replace
    @dataclass
    class Box:
        /*sought*/size: int
    def scale(/*is other*/size): ...
    scale(/*is other*/size=2)
    replace(Box(1), /*is write?*/size=3)`,

  'an assignment in the constructor writes a property, and makes no field beside it': `
    class Box:
        def __init__(self): self./*is write*/size = 1
        @property
        def /*sought*/size(self): return 1
        @/*is read*/size.setter
        def /*is definition*/size(self, value): pass
    print(Box()./*is read*/size)`,

  'an object may be of any class': `
    class Box:
        /*sought*/size = 1
        def __eq__(self, other: object): return other./*is read?*/size`,

  'the signature of a method sees the classes in its own class': `
    class Shop:
        class /*sought*/Info: ...
        def run(self, info: /*is type*/Info): ...`,

  'an import is a reference, and so are the uses under another name': `
    /*sought*/LIMIT = 1
    //- user.py
    import app
    from app import /*is import*/LIMIT as /*is import*/most
    print(/*is read*/most, app./*is read*/LIMIT)`,

  'what a library hands back may be one of ours': `
    from django.db import models
    from django.core.cache import cache
    import pickle
    class Order(models.Model):
        def /*def*/ship(self): pass
    Order.archive.first()./*maybe*/ship()
    cache.current./*maybe*/ship()
    pickle.loads(b"")./*maybe*/ship()`,

  'an import that leads nowhere may lead to one of ours': `
    //- lib/deep/orders.py
    def /*def*/ship(): pass
    //- tools/run.py
    from orders import ship
    /*maybe*/ship()`,

  'a type that no import explains may be one of ours': `
    //- lib/deep/orders.py
    class Order:
        def /*def*/ship(self): pass
    //- tools/run.py
    from orders import Order
    def run(order: Order): order./*maybe*/ship()
    //- tools/send.py
    def send(order: "Order"): order./*maybe*/ship()`,

  'in a class, a name does not yet mean a method further down': `
    import json
    class Reply:
        codec = json
        def /*rename data*/json(self): pass`,

  'a rename takes in overrides, imports and the list of exports': `
    __all__ = ["/*edit*/ship"]
    def /*rename send*/ship(): pass
    //- user.py
    from app import /*edit*/ship
    /*edit*/ship()`,

  'a name that is reserved or taken is refused': `
    /*refused await*/size = 1
    class Box:
        def one(self): pass
        def /*refused one*/two(self): pass`,

  'the runtime or a base class of a library may call a method by its name': `
    from threading import Thread
    class Box:
        def /*unsure size*/__len__(self): return 0
    class Worker(Thread):
        def /*unsure work*/run(self): pass`,
};
