// Members that are made or found at run time: descriptors, mixins and Django's.
const LIBRARY = `
    //- library/models.py
    from django.db import models
    class Author(models.Model):
        def /*def author*/greet(self): pass
    class BookQuerySet(models.QuerySet):
        def lent(self): return self.filter()
    class Book(models.Model):
        author = models.ForeignKey("library.Author", models.CASCADE)
        editors = models.ManyToManyField(Author)
        shelved = BookQuerySet.as_manager()
        def /*def book*/greet(self): pass`;

export default {
  'managers, related objects and shortcuts give models': `${LIBRARY}
    //- app.py
    from django.shortcuts import get_object_or_404
    from library.models import Author, Book
    Author.objects.filter(pk=1).first()./*call author*/greet()
    for book in Book.shelved.lent().exclude(pk=1):
        book./*call book*/greet()
        book.author./*call author*/greet()
        book.editors.get()./*call author*/greet()
    get_object_or_404(Book, pk=1)./*call book*/greet()`,

  'the keywords of a query name fields, through relations too': `
    from django.db import models
    class Author(models.Model):
        /*sought*/name = models.CharField()
    class Book(models.Model):
        /*is other*/name = models.CharField()
        author = models.ForeignKey(Author)
    Author.objects.filter(/*is read*/name="A").update(/*is write*/name="B")
    Book.objects.filter(/*is other*/name="A", author__/*is read*/name__startswith="B")`,

  'settings are read through django.conf': `
    //- site/settings.py
    /*sought*/LOAN_DAYS = 21
    //- app.py
    from django.conf import settings
    settings./*is read*/LOAN_DAYS`,

  'a view takes a request, and so no string': `
    from django.views import View
    class Shelf(View):
        def /*def*/get(self, request):
            request.GET.get(self.key), self.request.POST.get(self.key)
    def read(options, request):
        options.get("size"), options./*maybe*/get(request)`,

  'a descriptor says what an instance holds': `
    from typing import Generic, TypeVar, overload
    T = TypeVar("T")
    class Kiln:
        def /*def*/fire(self): pass
    class Mapped(Generic[T]):
        @overload
        def __get__(self, instance: None, owner) -> "Mapped[T]": ...
        @overload
        def __get__(self, instance: object, owner) -> T: ...
        def fire(self): pass
    class Shop:
        kiln: Mapped[Kiln]
    Shop().kiln./*call*/fire(), Shop.kiln.fire()`,

  'a mixin calls what the classes that use it have': `
    class Base:
        def /*def base*/save(self): pass
    class Other:
        def /*def other*/save(self): pass
    class Logged:
        def store(self): super()./*maybe base*/save(), self./*maybe base*/save()
    class Order(Logged, Base): pass`,

  'super starts after the class that it names': `
    class Heater:
        def /*def*/fire(self): pass
    class Oven(Heater):
        def fire(self): pass
    class Kiln(Oven):
        def start(self): super(Oven, self)./*call*/fire()`,

  'a table of one class, and a generator, say what they give': `
    class Kiln:
        def /*def*/fire(self): pass
    def opened():
        yield Kiln()
    {"small": Kiln()}["small"]./*call*/fire()
    {"size": 1}["other"]./*maybe*/fire()
    with opened() as kiln: kiln./*call*/fire()`,

  'an alias takes the arguments of its type variables, also from typing_extensions': `
    from typing_extensions import Generic, Iterator, TypeVar, TypeVarTuple, Unpack
    T = TypeVar("T")
    Ts = TypeVarTuple("Ts")
    Rows = Iterator[T]
    class Query(Generic[Unpack[Ts]]):
        def rows(self: "Query[T]") -> Rows[T]: ...
    class Kiln:
        def /*def*/fire(self): pass
    def run(query: Query[Kiln]):
        for kiln in query.rows(): kiln./*call*/fire()`,
};
