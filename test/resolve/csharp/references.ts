export default {
  'a property is read, assigned, initialised, matched and named': `
    class Box { public int /*sought*/Size { get; set; } }
    class App {
      string Run(Box box) {
        box./*is write*/Size += new Box { /*is write*/Size = 1 }./*is read*/Size;
        if (box is Box { /*is read*/Size: 2 }) return "";
        return nameof(Box./*is read*/Size);
      }
    }`,

  'beside a property that is named like its type, a static member is taken from the type': `
    class /*sought*/Color { public static int Red; public int Hue; }
    class Pen {
      /*is type*/Color /*is other*/Color { get; }
      int Run() => /*is read*/Color.Red + /*is other*/Color.Hue;
    }`,

  'where that type is from a library, the name may mean either': `
    class Pen {
      Shop./*is other*/Color /*sought*/Color { get; }
      int Run() => /*is read?*/Color.Red;
    }`,

  'the type that an extension method extends may have such a method itself': `
    static class Types { public static void /*unsure Find*/GetMember(this System.Type type) {} }`,

  'a directive is a mention': `
    #region /*is comment*/Size
    class Box { int /*sought*/Size; }
    #endregion`,

  'a named argument and a with expression write the field of a record': `
    record Point(int /*sought*/X);
    class App { Point Run(Point old) => new Point(/*is write*/X: 1) with { /*is write*/X = old./*is read*/X }; }`,

  'a rename of a class changes its parts and its constructors': `
    partial class /*rename Crate*/Box { public /*edit*/Box() {} }
    partial class /*edit*/Box { static object Make() => new /*edit*/Box(); }`,

  'a rename of an attribute changes its short name': `
    class /*rename LoggedAttribute*/AuditedAttribute : System.Attribute {}
    [/*edit*/Audited] class App {}`,

  'a reserved word is refused': `
    class App { void /*refused stackalloc*/Jump() {} }`,

  'the language or an interface of a library may call a method by its name': `
    class Pair { public void /*unsure Split*/Deconstruct(out int a) { a = 1; } }
    class App : Shop.IListener { public void /*unsure Handle*/OnEvent() {} }`,
};
