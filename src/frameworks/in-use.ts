// The frameworks that code is written for, told from what it imports.
import { Role } from '../facts/names.js';
import type { Resolver } from '../resolve/index.js';
import type { Language } from '../workspace/language.js';

/** By language, each framework with the start of its modules' names. One that has routes is known by those too. */
const MODULES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  typescript: {
    ...{ React: 'react', 'React Native': 'react-native', Vue: 'vue', Angular: '@angular/core', Svelte: 'svelte' },
    ...{ Solid: 'solid-js', Electron: 'electron', 'Redux Toolkit': '@reduxjs/toolkit', tRPC: '@trpc/server' },
    ...{ NestJS: '@nestjs/common', Prisma: '@prisma/client', TypeORM: 'typeorm', Drizzle: 'drizzle-orm' },
    ...{ Mongoose: 'mongoose', Sequelize: 'sequelize' },
  },
  python: {
    ...{ Django: 'django', 'Django REST framework': 'rest_framework', Flask: 'flask', FastAPI: 'fastapi' },
    ...{ SQLAlchemy: 'sqlalchemy', SQLModel: 'sqlmodel', Celery: 'celery' },
  },
  go: {
    ...{ Echo: 'github.com/labstack/echo', Fiber: 'github.com/gofiber/fiber', 'gorilla/mux': 'github.com/gorilla/mux' },
    ...{ gRPC: 'google.golang.org/grpc', GORM: 'gorm.io/gorm', Cobra: 'github.com/spf13/cobra' },
  },
  rust: {
    ...{ Tokio: 'tokio', 'Actix Web': 'actix_web', Rocket: 'rocket', Tauri: 'tauri' },
    ...{ SQLx: 'sqlx', Diesel: 'diesel' },
  },
  java: { Spring: 'org.springframework', Quarkus: 'io.quarkus', Micronaut: 'io.micronaut', JPA: 'jakarta.persistence' },
  ruby: { Rails: 'rails', Sinatra: 'sinatra', Sidekiq: 'sidekiq', Grape: 'grape', Hanami: 'hanami' },
  php: { Laravel: 'Illuminate', Symfony: 'Symfony\\Bundle', Doctrine: 'Doctrine', Twig: 'Twig' },
  csharp: { 'ASP.NET Core': 'Microsoft.AspNetCore', 'EF Core': 'Microsoft.EntityFrameworkCore', MediatR: 'MediatR' },
};

/** A word may be imported from elsewhere too, but not by this many files before one that imports the framework. */
const MAX_FILES = 50;

/** Those that some of the files which `counts` accepts import. */
export function importedFrameworks(
  resolver: Resolver,
  language: Language,
  counts: (path: string) => boolean,
): string[] {
  return Object.entries(MODULES[language.id] ?? {}).flatMap(([name, start]) => {
    const isInside = (module: string) => module.startsWith(start) && /^(?:$|[/.:\\])/.test(module.slice(start.length));
    const word = start.split(/\W+/).at(-1) ?? start;
    const paths = resolver.view.filesUsing(word, Role.Imports, { language }).filter(counts).slice(0, MAX_FILES);
    return paths.some((path) => resolver.view.factsOf(path)?.imports.some(({ module }) => isInside(module)))
      ? name
      : [];
  });
}
