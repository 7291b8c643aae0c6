// Each use of `Label` on another type, or on an unknown one, would show as a difference.
const MODEL = `
    //- Model.cs
    public class Cage { public string /*def*/Label() => ""; public Keeper Keeper; public List<Keeper> Keepers; }
    public class Keeper { public string /*def keeper*/Label() => ""; public Cage Cage; }
    public class Zoo : DbContext { public DbSet<Cage> Cages { get; set; } }
    //- App.cs`;

export default {
  'the queries of Entity Framework': `${MODEL}
    static class Paging { public static IQueryable<T> /*def page*/Page<T>(this IQueryable<T> rows) => rows; }
    class Desk(Zoo db) { async Task Run(Expression<Func<Cage, bool>> filter, CancellationToken token) {
      await db.Cages.AnyAsync(c => c./*call*/Label() == "");
      (await db.Cages.FindAsync(1))./*call*/Label();
      (await db.Set<Keeper>().AsNoTracking().FirstOrDefaultAsync(token))./*call keeper*/Label();
      var rows = db.Cages.Where(filter).OrderBy(c => c./*call*/Label())./*call page*/Page();
      foreach (var keeper in await rows.Select(c => c.Keeper).ToListAsync(token)) keeper./*call keeper*/Label();
      foreach (var cage in db.Cages) cage./*call*/Label();
      db.Cages.Include(c => c.Keepers).ThenInclude(k => k./*call keeper*/Label()).Single()./*call*/Label();
      db.Cages.Include(c => c.Keeper).ThenInclude(k => k./*call keeper*/Label()).Include(c => c./*call*/Label());
      db.Cages.Add(null).Entity./*call*/Label();
    } }`,

  'the model of Entity Framework, whose builders still take extension methods': `${MODEL}
    static class Columns { public static void /*def short*/IsShort<P>(this PropertyBuilder<P> column) {} }
    class Setup { void Run(ModelBuilder model, EntityTypeBuilder<Cage> table) {
      table.Property(c => c./*call*/Label())./*call short*/IsShort();
      table.HasMany(c => c.Keepers).WithOne(k => k.Cage).HasForeignKey(k => k./*call keeper*/Label());
      table.OwnsOne(c => c.Keeper, owned => owned.Property(k => k./*call keeper*/Label()));
      model.Entity<Keeper>(keeper => keeper.HasKey(k => k./*call keeper*/Label()));
    } }`,

  'validators and mappings': `${MODEL}
    static class Checks { public static IRuleBuilderOptions<T, P> /*def tidy*/IsTidy<T, P>(this IRuleBuilder<T, P> rule) => null; }
    class Rules : AbstractValidator<Cage> { Rules() {
      RuleFor(c => c.Keeper).NotNull().WithMessage("none").Must(k => k./*call keeper*/Label() != "")./*call tidy*/IsTidy()
        .When(c => c./*call*/Label() != "");
      RuleFor(c => c.Keeper).Must((c, k, context) => c./*maybe*//*maybe keeper*/Label() != "");
      RuleForEach(c => c.Keepers).ChildRules(each => each.RuleFor(k => k./*call keeper*/Label()));
    } }
    class Maps : Profile { Maps(IMapper mapper) {
      CreateMap<Cage, Keeper>().ForMember(k => k./*call keeper*/Label(), o => o.MapFrom(c => c./*call*/Label()));
      mapper.Map<Keeper>(null)./*call keeper*/Label();
    } }`,

  'options, services, requests and mocks': `${MODEL}
    record FindCage : IRequest<Cage>;
    class Desk { async Task Run(IOptions<Cage> options, IServiceScope scope, IMediator mediator) {
      options.Value./*call*/Label();
      scope.ServiceProvider.GetRequiredService<Keeper>()./*call keeper*/Label();
      (await mediator.Send(new FindCage()))./*call*/Label();
      var mock = new Mock<Cage>();
      mock.Setup(c => c./*call*/Label());
      mock.Object./*call*/Label();
      It.Is<Keeper>(k => k./*call keeper*/Label() == "");
      Substitute.For<Cage>().Received()./*call*/Label();
    } }`,

  'specifications, plain queries and assertions': `${MODEL}
    class Named : Specification<Cage> { Named() { Query.Where(c => c./*call*/Label() != ""); } }
    class Keepers : Specification<Cage, Keeper> {}
    interface IRepository<T> : IRepositoryBase<T> {}
    class Desk { async Task Run(IRepository<Cage> cages, SqlConnection connection) {
      (await cages.FirstOrDefaultAsync(new Named()))./*call*/Label();
      (await cages.ListAsync(new Keepers()))[0]./*call keeper*/Label();
      Assert.Contains(await cages.ListAsync(), c => c./*call*/Label() != "");
      (await connection.QuerySingleAsync<Keeper>("", new { }))./*call keeper*/Label();
    } }`,

  'a library’s extension method does not hide a method of an unknown receiver': `
    class Locator { public T /*def*/GetService<T>() => default; }
    class Desk { void Run(dynamic locator) { locator./*maybe*/GetService<Desk>(); } }`,
};
