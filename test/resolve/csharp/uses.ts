export default {
  'Main is an entry point': `
    class App { static void /*live*/Main() {} static void /*dead*/Spare() {} }`,

  'the compiler finds some members by their shape': `
    class App {
      static void Main() {}
      void /*live*/Deconstruct(out int a, out int b) { a = b = 0; }
      bool /*live*/ShouldSerializeName() => true;
      void /*dead*/Spare() {}
    }`,

  'an attribute keeps a method, unless it is one that hands it to nobody': `
    public class App { [Library.Command] void /*live*/Tick() {} [Obsolete] void /*dead*/Spare() {} }`,

  'a public class in the file of a program is no public face': `
    //- Program.cs
    public class /*dead public*/Spare {}`,

  'a cref needs its alias': `
    using /*fine*/Text = System.String;
    using /*unused*/Number = System.Int32;
    /// <see cref="Text"/>
    class App {}`,

  'a using of a namespace that is not here may come from a library': `
    using /*fine*/Shop.Generated;
    namespace Shop { class App {} }`,

  'a method that is made private stays visible in the other parts of its class': `
    partial class Store { void Run() { Save(); } }
    //- Store.cs (before)
    partial class Store { public void Save() {} }
    //- Store.cs
    partial class Store { private void Save() {} }`,

  'only a file that imports the name of a type can import its file': `
    /*apart Store.cs*/using Text = System.String;
    //- Store.cs
    class Store {}`,
};
