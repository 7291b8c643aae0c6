export default {
  'literals have their standard types': `
    Console.Write(/*type String*/"a"); Console.Write(/*type Char*/'a'); Console.Write(/*type Boolean*/true);
    Console.Write(/*type Int32*/1); Console.Write(/*type Int64*/1L);
    Console.Write(/*type Single*/1f); Console.Write(/*type Double*/1.0);`,

  'keywords name the standard types': `
    class App { void Run((object, string, char, bool) a, (sbyte, byte, short, ushort) b, (int, uint, long, ulong) c, (float, double, decimal) d) {
      Console.Write(/*type (Object, String, Char, Boolean)*/a);
      Console.Write(/*type (SByte, Byte, Int16, UInt16)*/b);
      Console.Write(/*type (Int32, UInt32, Int64, UInt64)*/c);
      Console.Write(/*type (Single, Double, Decimal)*/d);
    } }`,

  'arithmetic promotes to the widest number, and a string wins': `
    class App { void Run(byte small) {
      Console.Write(/*type Int32*/small + small); Console.Write(/*type Int64*/1 + 1L); Console.Write(/*type String*/1 + "a");
    } }`,

  'branches join in the type that covers them': `
    class Base {}
    class Sub : Base {}
    class App { void Run(Sub sub, Base other) { Console.Write(/*type Base*/sub ?? other); } }`,

  'a question mark makes another type only of a value type': `
    class Item {}
    struct Point {}
    enum Level { Low }
    class App { void Run(Item? a, Point? b, Level? c, int? d) {
      Console.Write(/*type Item*/a); Console.Write(/*type Nullable<Point>*/b);
      Console.Write(/*type Nullable<Level>*/c); Console.Write(/*type Nullable<Int32>*/d);
    } }`,

  'a nullable struct leads to the members of the struct': `
    struct Point { public void /*def*/Show() {} }
    class App { void Run(Point? point) { point?./*call*/Show(); point.Value./*call*/Show(); } }`,

  'an array literal and a params parameter are arrays': `
    class Item {}
    class App { void Run(params Item[] all) { Console.Write(/*type Item*/all[0]); Console.Write(/*type Array<Item>*/new[] { new Item() }); } }`,

  'a loop goes through GetEnumerator and Current': `
    class Item {}
    class Cursor { public Item Current => null; public bool MoveNext() => false; }
    class Items { public Cursor GetEnumerator() => null; }
    class App { void Run(Items all) { foreach (var each in all) Console.Write(/*type Item*/each); } }`,

  'await foreach yields the items of an async stream': `
    class Item {}
    class App { async Task Run(IAsyncEnumerable<Item> all) { await foreach (var each in all) Console.Write(/*type Item*/each); } }`,

  'await unwraps a task, a value task and the awaitable of a library': `
    class Item {}
    class App { async Task Run(Task<Item> a, ValueTask<Item> b, Library.UniTask<Item> c) {
      Console.Write(/*type Item*/await a); Console.Write(/*type Item*/b.Result); Console.Write(/*type Item*/await c);
    } }`,

  'indexing gives the type of the indexer': `
    class Item {}
    class Table { public Item this[string key] => null; }
    class App { void Run(Table table) { Console.Write(/*type Item*/table["a"]); } }`,

  'tuples and records come apart by position': `
    class Item {}
    record Pair(string Name, Item Item);
    class App { void Run((string, Item) tuple, Pair pair) {
      var (_, item) = pair;
      Console.Write(/*type Item*/item); Console.Write(/*type Item*/tuple.Item2);
    } }`,

  'every object has the methods of Object': `
    class Item {}
    class App { void Run(Item item, System.IO.FileInfo file) { item./*type String*/ToString(); file./*type Int32*/GetHashCode(); } }`,

  'a delegate is called, and types the lambda that is passed as it': `
    class Item {}
    delegate Item Change(Item item);
    class App { void Use(Change change) { Console.Write(/*type Item*/change(null)); Use(item => { Console.Write(/*type Item*/item); return item; }); } }`,

  'an expression tree types a lambda as its delegate does': `
    class Item {}
    class App { void Find(Expression<Action<Item>> test) { Find(item => Console.Write(/*type Item*/item)); } }`,

  'an out variable has the type of its parameter': `
    class Item {}
    class App { void Find(out Item item) { Find(out var found); Console.Write(/*type Item*/found); item = found; } }`,

  'a void method gives nothing': `
    class App { void Run() { /*type nothing*/Run(); } }`,

  'a literal keeps an unsigned number unsigned': `
    class Shop { void Use(object value) {} void Go(uint size) { Use(/*type UInt32*/size * 2); } }`,

  'an integer and a double make a double': `
    class Shop { void Use(object value) {} void Go() { Use(/*type Double*/1 + 1.0); } }`,
};
