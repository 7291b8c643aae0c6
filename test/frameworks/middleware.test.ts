// What runs on the way to a handler, and what an event reaches.
import { describe, expect, it } from 'vitest';
import { open, routesIn } from './check.js';

describe('middleware', () => {
  it('Express: is for the later routes under its path, and an error handler for the earlier ones too', async () => {
    expect(
      await routesIn(`
        //- app.js
        const express = require('express');
        function run() {} function logged() {} function staff() {} function late() {}
        function failed(error, request, response, next) {}
        const app = express(), desk = express.Router();
        desk.get('/keys', run);
        app.get('/first', run);
        app.use(logged);
        app.use('/desk', staff, desk);
        app.get('/desktop', run);
        app.use(late, failed);`),
    ).toEqual([
      'GET /desk/keys -> failed, logged, run, staff',
      'GET /desktop -> failed, logged, run',
      'GET /first -> failed, run',
    ]);
  });

  it("Hono, Koa and Fastify: is for a pattern, an application's routers and a plugin's scope", async () => {
    expect(
      await routesIn(`
        //- hono.ts
        import { Hono } from 'hono';
        import { createMiddleware } from 'hono/factory';
        function run() {} function check() {} function exact() {} function logged() {}
        const staff = createMiddleware(async () => check());
        function create() { const made = new Hono(); made.use(logged); return made; }
        const app = create();
        app.use('/desk/*', staff).use('/desk', exact);
        app.get('/desk/keys', run).get('/pier', run);
        //- koa.ts
        import Koa from 'koa';
        import Router from 'koa-router';
        function run() {} function logged() {}
        const router = new Router().get('/koa', run);
        new Koa().use(logged).use(router.routes());
        //- fastify.ts
        import fastify from 'fastify';
        import fp from 'fastify-plugin';
        function run() {} function staff() {} function logged() {} function closed() {}
        const app = fastify();
        app.addHook('onClose', closed);
        app.register(fp(async (shared) => { shared.addHook('onRequest', logged); }));
        app.register(async (scope) => { scope.addHook('preHandler', staff); scope.get('/inner', run); });
        app.get('/outer', run);`),
    ).toEqual([
      'GET /desk/keys -> check, logged, run',
      'GET /inner -> logged, run, staff',
      'GET /koa -> logged, run',
      'GET /outer -> logged, run',
      'GET /pier -> logged, run',
    ]);
  });

  it('Gin: a group keeps what its parent had when it was made', async () => {
    expect(
      await routesIn(`
        //- main.go
        package main
        import "github.com/gin-gonic/gin"
        func run(c *gin.Context) {}
        func logged(c *gin.Context) {}
        func late(c *gin.Context) {}
        func staff() gin.HandlerFunc { return func(c *gin.Context) {} }
        func main() {
          r := gin.New()
          desk := r.Group("/desk", logged)
          r.Use(late)
          desk.GET("/open", run)
          desk.Use(staff())
          desk.GET("/keys", run)
          r.GET("/ping", run)
        }`),
    ).toEqual(['GET /desk/keys -> logged, run, staff', 'GET /desk/open -> logged, run', 'GET /ping -> late, run']);
  });

  it('axum: a layer wraps the earlier routes, and an extractor runs for the handlers that take it', async () => {
    expect(
      await routesIn(`
        //- src/main.rs
        use axum::{extract::FromRequestParts, middleware, routing::get, Router};
        struct Badge;
        impl<S> FromRequestParts<S> for Badge { async fn from_request_parts() {} }
        async fn run() {}
        async fn gate(badge: Option<Badge>) {}
        async fn staff() {}
        async fn timed() {}
        fn desk() -> Router { Router::new().route("/keys", get(run)) }
        fn main() {
            Router::new()
                .merge(desk().route_layer(middleware::from_fn(staff)))
                .route("/gate", get(gate))
                .layer(middleware::from_fn_with_state(1, timed))
                .route("/open", get(run).layer(middleware::from_fn(staff)).post(run));
        }`),
    ).toEqual([
      'GET /gate -> Badge.from_request_parts, gate, timed',
      'GET /keys -> run, staff, timed',
      'GET /open -> run, staff',
      'POST /open -> run',
    ]);
  });

  it('Python: dependencies of routers, hooks of blueprints and the setting MIDDLEWARE', async () => {
    expect(
      await routesIn(`
        //- api.py
        from fastapi import APIRouter, Depends, FastAPI
        def staff(): pass
        def token(): pass
        class Timing:
            async def dispatch(self, request, call_next): pass
        app, desk = FastAPI(), APIRouter(dependencies=[Depends(staff)])
        app.add_middleware(Timing)
        @app.middleware("http")
        def logged(request, call_next): pass
        @desk.get("/keys")
        def keys(): pass
        @app.get("/ping")
        def ping(): pass
        app.include_router(desk, dependencies=[Depends(token)])
        //- pages.py
        from flask import Blueprint, Flask
        site, shop = Flask("site"), Blueprint("shop", "shop")
        @shop.before_request
        def load_cart(): pass
        @shop.get("/cart")
        def cart(): pass
        @site.get("/home")
        def home(): pass
        site.register_blueprint(shop)
        //- pier/settings.py
        MIDDLEWARE = ["django.middleware.common.CommonMiddleware", "pier.urls.Audit"]
        //- pier/urls.py
        from django.urls import path
        class Audit:
            def __call__(self, request): pass
        def tides(request): pass
        urlpatterns = [path("tides", tides)]`),
    ).toEqual([
      'ANY /tides -> Audit.__call__, tides',
      'GET /cart -> cart, load_cart',
      'GET /home -> home',
      'GET /keys -> Timing.dispatch, keys, logged, staff, token',
      'GET /ping -> Timing.dispatch, logged, ping',
    ]);
  });

  it('NestJS: guards, pipes, parameter decorators and middleware', async () => {
    expect(
      await routesIn(`
        //- app.ts
        import { Controller, Get, Module, Param, Post, RequestMethod, UseGuards, applyDecorators, createParamDecorator } from '@nestjs/common';
        import { APP_INTERCEPTOR } from '@nestjs/core';
        class Staff { canActivate() {} }
        class ParseId { transform() {} }
        class Timing { intercept() {} }
        class Audit { use() {} }
        function findUser() {}
        const Auth = () => applyDecorators(UseGuards(Staff));
        const User = createParamDecorator(() => findUser());
        @Controller('cats')
        class Cats {
          @Get(':id') one(@Param('id', ParseId) id) {}
          @Auth() @Post() add(@User() user) {}
        }
        @UseGuards(new Staff()) @Controller('dogs')
        class Dogs { @Get() all() {} }
        @Module({ providers: [{ provide: APP_INTERCEPTOR, useClass: Timing }] })
        class App {
          configure(consumer) { consumer.apply(Audit).exclude({ path: 'cats', method: RequestMethod.POST }).forRoutes(Cats); }
        }`),
    ).toEqual([
      'GET /cats/:id -> Audit.use, Cats.one, ParseId.transform, Timing.intercept',
      'GET /dogs -> Dogs.all, Staff.canActivate, Timing.intercept',
      'POST /cats -> Cats.add, Staff.canActivate, Timing.intercept, findUser',
    ]);
  });

  it('Spring: filters, and interceptors for their patterns', async () => {
    expect(
      await routesIn(`
        //- Web.java
        import org.springframework.stereotype.Component;
        import org.springframework.web.bind.annotation.*;
        class Audit { public boolean preHandle() { return true; } }
        @Component class Tokens extends OncePerRequestFilter { protected void doFilterInternal() {} }
        class Unused extends OncePerRequestFilter { protected void doFilterInternal() {} }
        class Web {
          void addInterceptors(InterceptorRegistry registry) {
            registry.addInterceptor(new Audit()).addPathPatterns("/desk/**").excludePathPatterns("/desk/login");
          }
        }
        @RestController class Desk { @GetMapping({"/desk/keys", "/desk/login", "/pier"}) void run() {} }`),
    ).toEqual([
      'GET /desk/keys -> Audit.preHandle, Desk.run, Tokens.doFilterInternal',
      'GET /desk/login -> Desk.run, Tokens.doFilterInternal',
      'GET /pier -> Desk.run, Tokens.doFilterInternal',
    ]);
  });

  it('ASP.NET Core: middleware, and the filters of groups, endpoints, actions and all controllers', async () => {
    expect(
      await routesIn(`
        //- Program.cs
        var builder = WebApplication.CreateBuilder(args);
        builder.Services.AddControllers(options => options.Filters.Add<Errors>());
        var app = builder.Build();
        app.UseMiddleware<Log>();
        var desk = app.MapGroup("/desk").AddEndpointFilter<Staff>();
        desk.MapGet("/keys", Desk.Run).WithName("keys").AddEndpointFilter<Valid>();
        desk.MapGet("/page", Desk.Page);
        //- Parts.cs
        class Log { public void InvokeAsync() {} }
        class Staff { public void InvokeAsync() {} }
        class Valid { public void InvokeAsync() {} }
        class Paging { public static void BindAsync() {} }
        class Errors { public void OnException() {} }
        class Cache { public void OnResourceExecuting() {} }
        class AuditAttribute : ActionFilterAttribute { public override void OnActionExecuting() {} }
        static class Desk { public static void Run() {} public static void Page(Paging paging) {} }
        [Audit] public class FaresController : ControllerBase {
          [HttpGet("fares"), ServiceFilter(typeof(Cache))] public void List() {}
        }`),
    ).toEqual([
      'GET /desk/keys -> Desk.Run, Log.InvokeAsync, Staff.InvokeAsync, Valid.InvokeAsync',
      'GET /desk/page -> Desk.Page, Log.InvokeAsync, Paging.BindAsync, Staff.InvokeAsync',
      'GET /fares -> AuditAttribute.OnActionExecuting, Cache.OnResourceExecuting, Errors.OnException, FaresController.List, Log.InvokeAsync',
    ]);
  });
});

describe('events', () => {
  it('MediatR: a request passes the behaviours that are registered and take it, and a notification none', async () => {
    const { from } = await open(`
      //- App.cs
      interface ICommand {}
      record Pay : IRequest, ICommand;
      record Look : IRequest;
      record Paid : INotification;
      class Payer : IRequestHandler<Pay> { public void Handle(Pay pay) {} }
      class Log<T, R> : IPipelineBehavior<T, R> { public void Handle(T request) {} }
      class Commit<T, R> : IPipelineBehavior<T, R> where T : ICommand { public void Handle(T request) {} }
      class Idle<T, R> : IPipelineBehavior<T, R> { public void Handle(T request) {} }
      class Warm : IRequestPreProcessor<Look> { public void Process(Look look) {} }
      class App(IMediator mediator) {
        void SetUp(Options options) => options.AddOpenBehavior(typeof(Log<,>)).AddOpenBehavior(typeof(Commit<,>));
        void Buy() => mediator.Send(new Pay());
        void Browse() => mediator.Send(new Look());
        void Tell() => mediator.Publish(new Paid());
      }`);
    expect(await from('Buy', 'handles')).toEqual(['Commit.Handle', 'Log.Handle', 'Payer.Handle']);
    expect(await from('Browse', 'handles')).toEqual(['Log.Handle', 'Warm.Process']);
    expect(await from('Tell', 'handles')).toEqual([]);
  });

  it('Spring: an event reaches the listeners of its type and of those above it', async () => {
    const { from } = await open(`
      //- Zoo.java
      import org.springframework.context.*;
      import org.springframework.context.event.EventListener;
      import org.springframework.transaction.event.TransactionalEventListener;
      interface Care {}
      record Fed() implements Care {}
      record Closed() {}
      class Diary {
        @TransactionalEventListener void any(Care event) {}
        @EventListener({Fed.class, Closed.class}) void named() {}
        @EventListener void closing(Closed event) {}
      }
      class Bell implements ApplicationListener<Fed> { public void onApplicationEvent(Fed event) {} }
      class Kitchen { void serve(ApplicationEventPublisher events) { events.publishEvent(new Fed()); } }`);
    expect(await from('serve', 'handles')).toEqual(['Bell.onApplicationEvent', 'Diary.any', 'Diary.named']);
  });

  it('NestJS and Django: named events, commands and signals reach their own listeners', async () => {
    const { from } = await open(`
      //- shop.ts
      import { CommandBus, CommandHandler } from '@nestjs/cqrs';
      import { EventEmitter2, OnEvent } from '@nestjs/event-emitter';
      class Pay {}
      @CommandHandler(Pay) class Payer { execute() {} }
      class Mail { @OnEvent('paid') thank() {} @OnEvent('lost') comfort() {} }
      export function buy(bus: CommandBus, events: EventEmitter2) { bus.execute(new Pay()); events.emit('paid'); }
      //- signals.py
      from django.dispatch import Signal, receiver
      sailed, sank = Signal(), Signal()
      @receiver(sailed)
      def wave(sender): pass
      @receiver([sank])
      def rescue(sender): pass
      def note(sender): pass
      sailed.connect(note)
      def leave(): sailed.send(None)`);
    expect(await from('buy', 'handles')).toEqual(['Mail.thank', 'Payer.execute']);
    expect(await from('leave', 'handles')).toEqual(['note', 'wave']);
  });
});
