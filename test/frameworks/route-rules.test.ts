// Rules of single frameworks, from their documentation.
import { describe, expect, it } from 'vitest';
import { open, routesIn } from './check.js';

const namesIn = async (files: string) => (await open(files)).routeNames();

describe('prefixes', () => {
  it('marks one that is computed, and does not take middleware for one', async () => {
    expect(
      await namesIn(`
        //- app.js
        const express = require('express');
        const helmet = require('helmet');
        const config = require('config');
        const app = express();
        const make = (path) => express.Router();
        const a = make(), b = make(), c = make(), d = make(), e = make();
        a.get('/a', () => {}); b.get('/b', () => {}); c.get('/c', () => {}); d.get('/d', () => {}); e.get('/e', () => {});
        app.use(process.env.WHERE, a);
        app.use(config.get('api.prefix'), b);
        app.use(express.urlencoded(), c);
        app.use(helmet, d);
        app.use(\`/v\${config.version}/x\`, e);`),
    ).toEqual(['GET /c', 'GET /d', 'GET /v{?}/x/e', 'GET /{?}/a', 'GET /{?}/b']);
  });

  it('pairs each path of a table with its own router', async () => {
    expect(
      await namesIn(`
        //- app.js
        const { Router } = require('express');
        const all = Router(), users = Router(), docs = Router();
        users.get('/me', () => {});
        docs.get('/', () => {});
        const table = [{ path: '/users', route: users }, { path: '/docs', route: docs }];
        table.forEach((row) => all.use(row.path, row.route));`),
    ).toEqual(['GET /docs', 'GET /users/me']);
  });

  it('fills in a helper for each of its callers, and a group that comes through an interface', async () => {
    expect(
      await routesIn(`
        //- main.go
        package main
        import ("fmt"; "net/http"; "github.com/gin-gonic/gin")
        const base = "/api"
        type Server struct { mux *http.ServeMux }
        func (s *Server) handle(verb, path string, run http.HandlerFunc) {
          s.mux.HandleFunc(fmt.Sprintf("%s %s%s", verb, base, path), run)
        }
        func list(w http.ResponseWriter, r *http.Request) {}
        func add(w http.ResponseWriter, r *http.Request) {}
        func (s *Server) routes() {
          s.handle(http.MethodGet, "/boats", list)
          s.handle("POST", "/crew", add)
        }
        type Module interface { Register(group *gin.RouterGroup) }
        type Fares struct{}
        func show(c *gin.Context) {}
        func (Fares) Register(group *gin.RouterGroup) { group.Match([]string{"PUT", http.MethodPatch}, "/fares", show) }
        func start(module Module) { module.Register(gin.New().Group("/v2")) }`),
    ).toEqual(['GET /api/boats -> list', 'PATCH /v2/fares -> show', 'POST /api/crew -> add', 'PUT /v2/fares -> show']);
  });

  it('makes a path of each choice of its parts, without a host', async () => {
    expect(
      await namesIn(`
        //- app.js
        const app = require('express')();
        for (const page of ['terms', 'help']) app.get('/' + page, () => {});
        //- main.go
        package main
        import ("net/http"; "path"; "github.com/gin-gonic/gin"; "github.com/go-chi/chi/v5")
        func v1(r *gin.Engine) *gin.RouterGroup { return r.Group("/v1") }
        func main() {
          http.HandleFunc("PUT example.com/seats", nil)
          http.HandleFunc(path.Join("/tides", "high"), nil)
          v1(gin.New()).POST("/fares", nil)
          chi.NewRouter().Mount("/files", http.FileServer(nil))
        }`),
    ).toEqual(['ANY /files/*', 'ANY /tides/high', 'GET /help', 'GET /terms', 'POST /v1/fares', 'PUT /seats']);
  });

  it('follows a mux into another, and takes a base path that may be absent to be absent', async () => {
    expect(
      await routesIn(`
        //- main.go
        package main
        import ("net/http"; "os")
        func logged(next http.Handler) http.Handler { return next }
        func list(w http.ResponseWriter, r *http.Request) {}
        func files() http.Handler { return http.StripPrefix("/files", http.FileServer(http.Dir("."))) }
        func api() http.Handler {
          mux := http.NewServeMux()
          mux.HandleFunc("GET /boats", list)
          return http.StripPrefix("/v1", mux)
        }
        func main() {
          app, root := http.NewServeMux(), http.NewServeMux()
          app.Handle("/v1/", api())
          app.Handle("/files/", files())
          if base := os.Getenv("BASE"); base != "" {
            root.Handle(base+"/", http.StripPrefix(base, logged(app)))
          } else {
            root.Handle("/", logged(app))
          }
        }`),
    ).toEqual(['ANY /files/ -> files, logged', 'GET /v1/boats -> list, logged']);
  });

  it("leaves out what tests mount, pass and set up, for the application's routes", async () => {
    expect(
      await routesIn(`
        //- users.js
        const router = require('express').Router();
        function show() {}
        router.get('/users', show);
        exports.router = router;
        exports.addHealth = (target) => target.get('/health', show);
        //- users.test.js
        const express = require('express');
        const { router, addHealth } = require('./users');
        function fakeLogin() {}
        const app = express(), inner = express.Router();
        app.use(fakeLogin).use('/under', router).use('/inner', inner);
        addHealth(inner);
        inner.get('/own', () => {});
        //- cats.ts
        import { Controller, Get } from '@nestjs/common';
        @Controller('cats') export class Cats { @Get() all() {} }
        //- test/app.e2e-spec.ts
        export const start = (app) => app.setGlobalPrefix('e2e');
        //- shop/urls.py
        from django.urls import path
        def pay(request): pass
        urlpatterns = [path("pay/", pay)]
        //- tests/urls.py
        from django.urls import include, path
        urlpatterns = [path("under/", include("shop.urls"))]
        //- src/lib.rs
        use axum::{routing::get, Router};
        async fn tides() {}
        pub fn app() -> Router { Router::new().route("/tides", get(tides)) }
        #[cfg(test)]
        mod tests { fn nested() -> axum::Router { axum::Router::new().nest("/under", super::app()) } }`),
    ).toEqual([
      'ANY /pay/ -> pay',
      'GET /cats -> Cats.all',
      'GET /health -> show',
      'GET /inner/own -> fakeLogin',
      'GET /tides -> tides',
      'GET /users -> show',
    ]);
  });
});

it('chi: joins mounts, sub-routers and groups, each with its own middleware', async () => {
  expect(
    await routesIn(`
      //- main.go
      package main
      import ("net/http"; "github.com/go-chi/chi/v5")
      func run(w http.ResponseWriter, r *http.Request) {}
      func staff(next http.Handler) http.Handler { return next }
      func paged(next http.Handler) http.Handler { return next }
      func stops(r chi.Router) { r.With(paged).Get("/", run); r.Method(http.MethodPut, "/{id}/", http.HandlerFunc(run)) }
      func trams() http.Handler {
        r := chi.NewRouter()
        r.Route("/stops", stops)
        r.Group(func(r chi.Router) { r.Use(staff); r.Delete("/{id}", run) })
        return r
      }
      func main() { chi.NewRouter().Mount("/trams", trams()); http.Header{}.Get("/no") }`),
  ).toEqual(['DELETE /trams/{id} -> run, staff', 'GET /trams/stops -> paged, run', 'PUT /trams/stops/{id}/ -> run']);
});

it('Hono: reads routes that are described for OpenAPI', async () => {
  expect(
    await routesIn(`
      //- app.ts
      import { OpenAPIHono, createRoute } from '@hono/zod-openapi';
      const one = createRoute({ method: 'get', path: '/tasks/{id}' });
      function show() {}
      const tasks = new OpenAPIHono().openapi(one, show);
      [tasks].forEach((each) => new OpenAPIHono().route('/api', each));`),
  ).toEqual(['GET /api/tasks/:id -> show']);
});

it('axum: tells a trailing slash, reads filters, and nests what a function puts together', async () => {
  expect(
    await namesIn(`
      //- src/main.rs
      use axum::{routing::{get, on, MethodFilter}, Router};
      async fn run() {}
      fn tides() -> Router { Router::new().route("/", get(run)).route("/high/", get(run)) }
      fn winds() -> Router { Router::new().route("/wind", on(MethodFilter::PUT.or(MethodFilter::POST), run)) }
      fn weather() -> Router { tides().merge(winds()) }
      fn with_fog(router: Router) -> Router { router.route("/fog", get(run)) }
      fn main() { Router::new().nest("/sea", weather()).nest("/air", with_fog(Router::new())); }`),
  ).toEqual(['GET /air/fog', 'GET /sea', 'GET /sea/high/', 'POST /sea/wind', 'PUT /sea/wind']);
});

it('NestJS: gives each application its own prefix, and no version in the path to one that reads a header', async () => {
  const application = (name: string, setUp: string) => `
      //- apps/${name}/main.ts
      import { NestFactory } from '@nestjs/core';
      import { VersioningType } from '@nestjs/common';
      const app = await NestFactory.create(null);
      app.setGlobalPrefix('${name}');
      ${setUp}
      //- apps/${name}/cats/cats.ts
      import { Controller, Get } from '@nestjs/common';
      @Controller({ path: 'cats', version: '2' }) export class Cats { @Get() all() {} }`;
  expect(
    await namesIn(
      application('shop', 'app.enableVersioning({ type: VersioningType.URI, prefix: false });') +
        application('desk', "app.enableVersioning({ type: VersioningType.HEADER, header: 'V' });"),
    ),
  ).toEqual(['GET /desk/cats', 'GET /shop/2/cats']);
});

describe('Django', () => {
  it("leads an inherited verb to the view's own hooks and policies", async () => {
    expect(
      await routesIn(`
        //- urls.py
        from django.contrib.syndication.views import Feed
        from django.urls import path
        from rest_framework import generics
        class IsCrew:
            def has_permission(self, request, view): pass
        class Boats(generics.ListCreateAPIView):
            permission_classes = [IsCrew]
            def list(self, request): pass
            def perform_create(self, serializer): pass
        class News(Feed): pass
        urlpatterns = [path("boats/", Boats.as_view()), path("news/", News())]`),
    ).toEqual([
      'ANY /news/ -> News',
      'GET /boats/ -> Boats, Boats.list, IsCrew.has_permission',
      'POST /boats/ -> Boats, Boats.perform_create, IsCrew.has_permission',
    ]);
  });

  it('marks a prefix that is not known, and keeps one through a long list', async () => {
    const many = Array.from({ length: 40 }, (_, n) => `                path("p${n}", view),`).join('\n');
    const names = await namesIn(`
        //- urls.py
        from django.conf import settings
        from django.conf.urls.i18n import i18n_patterns
        from django.urls import include, path
        def view(request): pass
        def hook(): return [path("hooked", view)]
        urlpatterns = [
            path("long/", include([
${many}
            ])),
            path("after", view),
        ]
        urlpatterns += i18n_patterns(path("about", view))
        if settings.BASE:
            urlpatterns = [path(settings.BASE, include(urlpatterns))]`);
    expect(names.filter((name) => !name.startsWith('ANY /long/'))).toEqual([
      'ANY /after',
      'ANY /{?}/about',
      'ANY /{?}/hooked',
    ]);
    expect(names).toHaveLength(43);
  });
});

describe('Spring', () => {
  it("lets an override's mapping replace the inherited one, and serves HTTP interfaces", async () => {
    expect(
      await routesIn(`
        //- Desk.java
        import org.springframework.web.bind.annotation.*;
        import org.springframework.web.service.annotation.*;
        @HttpExchange(url = "\${desk.base:/desk}")
        interface Counter {
          @GetExchange("/tickets") void sell();
          @HttpExchange(method = "PUT", url = "/seats") void seat();
        }
        interface Remote { @GetExchange("/no") void fetch(); }
        @RestController
        class Desk implements Counter {
          @PostMapping("/fares") public void sell() {}
          public void seat() {}
        }
        @Controller @RequestMapping(path = "/\${base}", method = RequestMethod.GET)
        class Pages { @RequestMapping("/home") void home() {} }`),
    ).toEqual(['GET /{?}/home -> Pages.home', 'POST /desk/fares -> Desk.sell', 'PUT /desk/seats -> Desk.seat']);
  });

  it('reads annotations that are composed of its own', async () => {
    expect(
      await routesIn(`
        //- shop/Api.java
        package shop;
        import org.springframework.web.bind.annotation.*;
        @RestController @RequestMapping("/api")
        public @interface Api { String value() default ""; }
        //- shop/PostJson.java
        package shop;
        import org.springframework.core.annotation.AliasFor;
        import org.springframework.web.bind.annotation.*;
        @RequestMapping(method = RequestMethod.POST)
        public @interface PostJson {
          @AliasFor(annotation = RequestMapping.class, attribute = "path") String[] value() default {};
        }
        //- shop/Orders.java
        package shop;
        @Api("ordersBean")
        class Orders { @PostJson("/orders") void add() {} }`),
    ).toEqual(['POST /api/orders -> Orders.add']);
  });
});

describe('ASP.NET Core', () => {
  it('gives areas their own patterns, and a dedicated pattern to its one action', async () => {
    expect(
      await namesIn(`
        //- Program.cs
        var app = WebApplication.CreateBuilder(args).Build();
        app.MapAreaControllerRoute("desk", "Desk", "Counter/{controller}/{action}");
        app.MapControllerRoute("blog", "news/{*slug}", new { controller = "Fares", action = "Read" });
        app.MapControllerRoute("areas", "{area:exists}/{controller=Home}/{action:slug=Index}");
        app.MapControllerRoute("plain", "{controller}/{action}");
        //- Pages.cs
        [Area("Crew")] public class ShiftsController : Controller { public void Today() {} }
        [Area("Desk")] public class TillController : Controller { public void Open() {} }
        public class FaresController : Controller { public void Show() {} public void Read() {} }`),
    ).toEqual([
      'ANY /Counter/Till/Open',
      'ANY /Crew/Shifts/Today',
      'ANY /Desk/Till/Open',
      'ANY /Fares/Read',
      'ANY /Fares/Show',
      'ANY /news/{*slug}',
    ]);
  });

  it("reads `AcceptVerbs`, an override's own template, and `Map` only of a path", async () => {
    expect(
      await namesIn(`
        //- Program.cs
        var app = WebApplication.CreateBuilder(args).Build();
        app.UseEndpoints(routes => routes.Map("/pulse", () => 1));
        void Copy(IMapper mapper) => mapper.Map("from", new object());
        //- Seats.cs
        public abstract class Listing : ControllerBase { [HttpGet("all")] public virtual void List() {} }
        [Route("seats")]
        public class SeatsController : Listing {
          [AcceptVerbs("GET", "POST", Route = "check")] public void Check() {}
          [HttpGet("free")] public override void List() {}
        }
        public class Login : EndpointBase { [HttpPost("login")] public override void Handle() {} }`),
    ).toEqual(['ANY /pulse', 'GET /seats/check', 'GET /seats/free', 'POST /login', 'POST /seats/check']);
  });

  it("follows the workspace's own overloads beside the framework's, and marks a group that reflection passes", async () => {
    expect(
      await routesIn(`
        //- Program.cs
        var app = WebApplication.CreateBuilder(args).Build();
        var shelves = app.MapGroup("/shelves");
        shelves.MapPut(Shelves.Rename, "{id}");
        shelves.MapPut(Shelves.Add);
        shelves.MapPut("plain", Shelves.Add);
        app.MapGroup("/lamps").MapPut(Shelves.Add, "on");
        foreach (var type in types) type.GetMethod("Map").Invoke(null, [app.MapGroup(type.Name)]);
        //- Shelves.cs
        static class Shelves {
          public static void Rename(int id) {}
          public static void Add() {}
          public static void Map(RouteGroupBuilder group) => group.MapGet("found", Add);
          public static void MapPut(this IEndpointRouteBuilder routes, Delegate action, string path = "") =>
            routes.MapPut(path, action);
        }`),
    ).toEqual([
      'GET /{?}/found -> Shelves.Add',
      'PUT /lamps/on -> Shelves.Add',
      'PUT /shelves -> Shelves.Add',
      'PUT /shelves/plain -> Shelves.Add',
      'PUT /shelves/{id} -> Shelves.Rename',
    ]);
  });
});
