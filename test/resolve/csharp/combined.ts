// Several rules at once, as real code has them.
export default {
  'joins partial classes and follows LINQ, awaits and out variables': `
    //- Usings.cs
    global using Shop.Data;
    //- Store.cs
    namespace Shop.Data;
    public partial class Store { public void /*def*/Save() {} }
    //- Store.More.cs
    namespace Shop.Data;
    public partial class Store { void Flush() => /*call*/Save(); }
    //- App.cs
    namespace Web;
    class App(Dictionary<string, Store> stores) {
      Task<Store> Load() => null;
      async Task Run() {
        (await Load())./*call*/Save();
        if (stores.TryGetValue("a", out var found)) found./*call*/Save();
        foreach (var each in stores.Values.Where(s => s != null).Select(s => s)) each./*call*/Save();
        stores["a"]?./*call*/Save();
      }
    }`,

  'does not rule out what a library container holds': `
    //- App.cs
    class Store { public void /*def*/Save() {} }
    class App(IHolder<Store> options, System.IO.FileInfo file) {
      void Run() { options.Value./*maybe*/Save(); file.Directory.Save(); }
    }`,

  'chooses extension methods and overloads by type': `
    //- Text.cs
    namespace Util;
    public static class Text {
      public static string /*def text*/Show(this string value) => value;
      public static string /*def list*/Show<T>(this IEnumerable<T> values, int limit = 1) => "";
      public static void /*def int*/Put(int value) {}
      public static void /*def nullable*/Put(int? value) {}
      public static void /*def object*/Put(object value) {}
    }
    //- App.cs
    using Util;
    using static Util.Text;
    class App {
      void Run(List<int> numbers, int? maybe) {
        "a"./*call text*/Show(); Text./*call text*/Show("a"); numbers./*call list*/Show();
        /*call int*/Put(numbers[0]); /*call nullable*/Put(maybe); /*call object*/Put(numbers);
      }
    }`,
};
