import type { Adapter, TestAdapter } from '../adapter.js';
import { aspnet } from './aspnet/index.js';
import { axum } from './axum.js';
import { django } from './django/index.js';
import { dotnetInjection } from './dotnet-injection.js';
import { efCore } from './ef-core.js';
import { express } from './express.js';
import { fastapi } from './fastapi.js';
import { fastify } from './fastify.js';
import { FILE_ROUTERS } from './file-routers.js';
import { flask } from './flask.js';
import { chi, gin, netHttp } from './go-http.js';
import { goTest } from './go-test.js';
import { hono } from './hono.js';
import { koa } from './koa.js';
import { laravel } from './laravel.js';
import { mediatr } from './mediatr.js';
import { nestjs } from './nestjs/index.js';
import { pytest } from './pytest.js';
import { rails } from './rails/index.js';
import { rstest } from './rstest.js';
import { rubyTests } from './ruby-tests.js';
import { serialization } from './serialization.js';
import { spring } from './spring/index.js';
import { symfony } from './symfony.js';
import { testBlocks } from './test-blocks.js';
import { dotnetTests, junit, phpUnit } from './test-classes.js';

export const ADAPTERS: readonly Adapter[] = [
  ...[express, fastify, hono, koa, nestjs, ...FILE_ROUTERS],
  ...[flask, fastapi, django],
  ...[netHttp, gin, chi, axum, spring, rails],
  ...[aspnet, dotnetInjection, mediatr, efCore, serialization],
  ...[laravel, symfony],
];

export const TEST_ADAPTERS: readonly TestAdapter[] = [
  testBlocks,
  pytest,
  goTest,
  rstest,
  junit,
  dotnetTests,
  phpUnit,
  rubyTests,
];
