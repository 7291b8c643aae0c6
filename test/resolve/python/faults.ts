export default {
  'a renamed keyword': `
    //- a.py
    def ship(«to|address»): pass
    //- b.py
    from a import ship
    ship(1)
    /*broken*/ship(to=1)
    ship(**{})`,

  'a function that a decorator wraps': `
    //- a.py
    from lib import inject
    @inject
    def ship(to«|, db»): pass
    //- b.py
    from a import ship
    ship(1)`,

  'more results than are unpacked': `
    //- a.py
    def pair(): return 1, 2«|, 3»
    //- b.py
    from a import pair
    def f():
      a, b = /*broken*/pair()
      a, *b = pair()
      c = pair()`,

  'a required field': `
    //- a.py
    from dataclasses import dataclass
    @dataclass
    class A:
      x: int
    «|  y: int
      z: int = 0
    »@dataclass
    class B(A): pass
    //- b.py
    from a import A
    /*broken*/A(1)
    A(**{})
    //- c.py
    from a import B
    /*broken*/B(x=1)`,

  'a required field of a Pydantic model': `
    //- a.py
    from pydantic import BaseModel
    class A(BaseModel):
      x: int
    «|  y: int
    »
    //- b.py
    from a import A
    /*broken*/A(x=1, other=2)`,

  'a new abstract method': `
    //- a.py
    from abc import ABC, abstractmethod
    class A(ABC):
      pass
    «|  @abstractmethod
      def save(self): pass
    »
    //- b.py
    from a import A
    class B(A): pass
    /*broken*/B()`,

  'a removed method': `
    //- a.py
    class A:
      x = 1
    «  def save(self): pass|»
    //- b.py
    from a import A
    A()./*broken*/save()`,

  'a removed method that __getattr__ may supply': `
    //- a.py
    class A:
      def __getattr__(self, name): pass
    «  def save(self): pass|»
    //- b.py
    from a import A
    A().save()`,

  "a removed method that a library's base may have": `
    //- a.py
    from lib import Model
    class A(Model):
      x = 1
    «  def save(self): pass|»
    //- b.py
    from a import A
    A().save()`,

  'a member that a subclass or other code gives': `
    //- a.py
    class A:
      def f(self):
        «pass|self.hook(); self.late()»
    class B(A):
      def hook(self): pass
    //- b.py
    def prepare(a):
      a.late = print`,

  'a name that a module makes at run time': `
    //- a.py
    «size = 1|»
    def __getattr__(name): pass
    //- b.py
    from a import size
    print(size)`,

  'a re-export that is dropped': `
    //- p/__init__.py
    «from .a import f|»
    //- p/a.py
    def f(): pass
    //- b.py
    from p import /*broken*/f
    //- c.py
    import p
    p./*broken*/f()`,

  'new code that uses what does not exist': `
    //- a.py
    class A:
      def f(self):
        «pass|self./*broken*/g()»
    //- b.py
    import a
    «|from a import /*broken*/absent
    print(/*broken*/json.dumps(1))»`,

  'a test that expects the failure': `
    //- a.py
    def f(): pass
    //- test_a.py
    import pytest
    from a import f
    «|def test_f():
      with pytest.raises(TypeError):
        f(1)»`,
};
