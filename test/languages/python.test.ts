import { describe, expect, it } from 'vitest';
import { FileFlag, Flag, ImportFlag, ParameterFlag } from '../../src/facts/model.js';
import { python } from '../../src/languages/python/index.js';
import { emptyFiles, lookupIn, viewerFor } from './facts-view.js';

const view = await viewerFor('a.py');
const inFunction = (...lines) => view(`def f(x, xs):\n${lines.map((line) => `    ${line}\n`).join('')}`);

describe('Python declarations', () => {
  const source = `
"""Shop floor. More."""
T = TypeVar("T", bound="Item")
Pair = tuple[T, T]
Id = NewType("Id", int)
LIMIT = sizes[0]
double = lambda n: n * 2
class Shelf(Base[T], Generic[T], metaclass=Meta):
    """Holds items."""
    size: int = 0
    def __init__(self, first: T, *rest, key=None, **options):
        self.items: list[T] = [first]
    @property
    def top(self): return self.items[0]
    @top.setter
    def top(self, item): pass
    @overload
    def get(self, at: int) -> T: ...
    def get(self, at): pass
    @classmethod
    async def _load(cls): pass
    @staticmethod
    def check(item): pass
if __name__ == "__main__":
    for row in rows(): pass
`;
  const { outline, get, type, expr, facts } = view(source);

  it('finds each kind', () => {
    expect(outline).toEqual([
      ...['variable T', 'type Pair', 'type Id', 'variable LIMIT', 'function double', 'class Shelf', 'field Shelf.size'],
      ...['constructor Shelf.__init__', 'field Shelf.items', 'property Shelf.top', 'property Shelf.top'],
      ...['method Shelf.get', 'method Shelf.get', 'method Shelf._load', 'method Shelf.check', 'variable row'],
    ]);
    expect([facts.summary, facts.flags]).toEqual(['Shop floor.', FileFlag.Executable]);
  });

  it('describes a class and its members', () => {
    expect(get('Shelf').summary).toBe('Holds items.');
    expect(get('Shelf').supers.map(type)).toEqual(['Base<T>', 'Generic<T>']);
    expect(get('Shelf').generics.map(({ bounds }) => type(bounds[0]))).toEqual(['Item']);
    expect(type(get('Shelf.items').type)).toBe('list<T>');
    expect(expr(get('Shelf.top').value)).toBe('$self.items[0]');
    expect(get('Shelf.get').primary).toBe(get('Shelf.get').index + 1);
    expect(get('Shelf._load').flags).toBe(Flag.Static | Flag.Async);
    expect(get('Shelf._load').signature).toBe('async def _load(cls)');
    expect(get('Shelf.check').parameters[0].flags).toBe(0);
    const { Receiver, Rest, KeywordOnly, Optional, KeywordRest } = ParameterFlag;
    const flags = get('Shelf.__init__').parameters.map((parameter) => parameter.flags);
    expect(flags).toEqual([Receiver, 0, Rest, KeywordOnly | Optional, KeywordRest]);
  });

  it('marks tests, and not their look-alikes', () => {
    const { facts } = view('class TestClient:\n  def get(s): pass\nclass TestCart:\n  def test_a(s): pass\n');
    expect(facts.declarations.filter(({ flags }) => flags & Flag.Test).map(({ name }) => name)).toEqual([
      'TestCart',
      'test_a',
    ]);
  });

  it.each([
    ['t.Optional["a.B"]', 'a.B'],
    ['"list[A] | None"', 'list<A>'],
    ['Union[A, B | None]', 'A | B'],
    ['Callable[[A], B]', '(A) => B'],
    ['tuple[A, B]', '[A, B]'],
    ['Tuple[A, ...]', 'tuple<A>'],
    ['ClassVar[Annotated[A, Depends(b)]]', 'A'],
    ['Type[Self]', 'type<self>'],
    ['TypeIs[A]', 'is A'],
    ['typing.Any', 'unknown'],
    ['Literal["a", "b", 1]', 'str | int'],
  ])('reads the annotation %s', (written, expected) => {
    const { get, type } = view(`def f() -> ${written}: pass`);
    expect(type(get('f').type)).toBe(expected);
  });

  it('reads imports and __all__', () => {
    const { importLines, exportLines, facts } = view(
      'import a.b, c as d\nfrom . import e\nfrom ..f.g import *\n__all__ = ["e"]\n__all__ += ("h",)\n__all__.append("i")',
    );
    expect(importLines).toEqual(['a.b::a', 'c::d', '.:e:e', '..f.g:*:']);
    expect(facts.imports.map(({ flags }) => flags)).toEqual([
      ImportFlag.BindsRoot | ImportFlag.Unused,
      ImportFlag.Unused,
      0,
      0,
    ]);
    expect(exportLines).toEqual(['e e', 'h h', 'i i']);
  });

  it.each([
    'type A[T: int, *Ts, **P] = list[T]',
    'try: pass\nexcept* A as e: pass',
    'try: pass\nexcept A, B: pass',
    'x = f"{a["b"]!r:{c}}"',
    'x = t"{a}"',
    'with (a as b, c as d): pass',
  ])('parses %s', (code) => expect(view(code).facts.problems).toEqual([]));

  it('gives what parses of a half-typed file', () => {
    expect(view('def a(): b()\ndef c(:\n    x = [\n').outline).toContain('function a');
    for (let end = 0; end < source.length; end += 7) expect(() => view(source.slice(0, end))).not.toThrow();
  });
});

describe('Python receivers', () => {
  it.each([
    [['y = A()', 'y = B()', 'y.m()'], 'B().m'],
    [['y = A()', 'if x: y = B()', 'y.m()'], 'either(B(), A()).m'],
    [['y = A()  # type: B', 'y.m()'], '<B>.m'],
    [['y = A()  # type: ignore[misc]', 'y.m()'], 'A().m'],
    [['for k, (v, *r) in xs: v.m()'], 'element($xs).1.0.m'],
    [['[x.m() for x in x]'], 'element($x).m'],
    [['async with x as y: y.m()'], 'asyncEnter($x).m'],
    [['try: pass', 'except (A, B) as e: e.m()'], 'either(instance(A), instance(B)).m'],
    [['if (y := g()): y.m()'], 'g().m'],
    [['if not isinstance(x, A): return', 'x.m()'], '($x is instance(A)).m'],
    [['isinstance(x.y, A) or x.y.m()'], '($x.y not instance(A)).m'],
    [['assert is_a(x)', 'x.m()'], '($x is is_a($x)).m'],
    [['match x:', '  case A(b=y): y.m()'], 'instance(A).b.m'],
    [['match x:', '  case A(): x.m()'], '($x is instance(A)).m'],
    [['from typing import cast', 'cast("A", x).m()'], '<A>.m'],
    [['{"a": A()}["a"].m()'], "new dict('a', A())['a'].m"],
    [['y = [*x.m()]'], '$x.m'],
    [['super().m()'], 'super.m'],
    [['def g(): m()', 'def m(): pass'], '#f.m'],
    [['y = None', 'def g():', '  nonlocal y', '  y = A()', 'y.m()'], 'A().m'],
  ])('follows %j', (lines, expected) => expect(inFunction(...lines).callees('m')).toEqual([expected]));

  it('tells calls from other uses', () => {
    const { names } = view('@a.b\n@c(d)\ndef f(x: E): return f"{g(x)}", Box[int](), i[0]()');
    expect(names('call')).toEqual(['c', 'g', 'Box', '']);
    expect([names('decorator'), names('reference'), names('type')]).toEqual([['b'], ['a', 'd', 'i'], ['E']]);
  });
});

describe('Python modules', () => {
  const { locate, modules } = lookupIn(python, {
    ...emptyFiles('src/kiln/__init__.py', 'src/kiln/json.py', 'src/kiln/fire/heat.pyi', 'src/kiln/cli.py'),
    ...emptyFiles('tools/common.py', 'tools/redis.py', 'other/code/glaze/__init__.py', 'examples/flask/app.py'),
    'pyproject.toml': '[project.scripts]\nkiln = "kiln.cli:main"',
    'other/setup.cfg': '[options]\npackage_dir =\n    =code',
    'broken/pyproject.toml': '[[',
  });

  it.each([
    ['kiln.fire.heat', 'tests/test_a.py', 'src/kiln/fire/heat.pyi'],
    ['kiln.fire', 'tools/a.py', 'src/kiln/fire'],
    ['kiln.gone', 'tools/a.py', undefined],
    ['.', 'src/kiln/cli.py', 'src/kiln/__init__.py'],
    ['..json', 'src/kiln/fire/heat.pyi', 'src/kiln/json.py'],
    ['json', 'src/kiln/cli.py', 'standard'],
    ['common', 'tools/a.py', 'tools/common.py'],
    ['common', 'src/kiln/cli.py', 'external'],
    ['redis', 'tools/redis.py', 'external'],
    ['flask', 'examples/flask/app.py', 'external'],
    ['glaze', 'tools/a.py', 'other/code/glaze/__init__.py'],
  ])('finds %s from %s', (specifier, from, expected) => expect(locate(specifier, from)).toBe(expected));

  it('knows submodules, projects and entry points', () => {
    expect(modules.submodule({ kind: 'file', path: 'src/kiln/__init__.py' }, 'cli').path).toBe('src/kiln/cli.py');
    expect(modules.projectOf('other/code/glaze/__init__.py')).toBe('other');
    expect(['src/kiln/cli.py', 'src/kiln/json.py'].map((path) => modules.isEntryPoint(path))).toEqual([true, false]);
  });

  it('takes a root that is itself a package', () => {
    const inside = lookupIn(python, emptyFiles('__init__.py', 'a.py', 'types.py'), { rootName: 'kiln' });
    expect(['kiln', 'kiln.a', 'types'].map((name) => inside.locate(name, 'a.py'))).toEqual([
      '__init__.py',
      'a.py',
      'standard',
    ]);
  });
});
