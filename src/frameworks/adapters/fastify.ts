import { folderOf, isInside, joinPath } from '../../base/paths.js';
import { isCallable } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { ANY, byVerb, lower } from '../patterns/route-names.js';
import type { RouterGraph } from '../patterns/router-graph.js';
import type { Mounting, Router } from '../patterns/router-model.js';
import { readRouters, verbMethod, type RouterRules } from '../patterns/routers.js';
import { COMPUTED, argumentOf, textsOf } from '../reading/arguments.js';
import { calleeName, libraryName } from '../reading/library.js';
import type { Origin } from '../reading/tracer.js';
import type { CallSite } from '../scan.js';

const REQUEST_HOOKS = [
  ...['onRequest', 'preParsing', 'preValidation', 'preHandler'],
  ...['preSerialization', 'onSend', 'onResponse', 'onError'],
];

const RULES: RouterRules = {
  creators: { fastify: [], 'fastify.fastify': [] },
  types: ['fastify.FastifyInstance'],
  mounts: { register: { child: [0], prefix: ['prefix'], attach: register } },
  middleware: { addHook: { passed: 1, events: REQUEST_HOOKS } },
  routes: {
    ...byVerb(lower, verbMethod),
    all: verbMethod(ANY),
    route: { verb: ANY, verbs: ['method'], path: ['url', 'path'], handlers: 0 },
  },
};

export const fastify: Adapter = {
  name: 'Fastify',
  language: 'typescript',
  words: ['fastify'],
  read: (scan) => readRouters(scan, RULES),
};

function register(graph: RouterGraph, parent: Router, called: CallSite, prefixes: readonly string[]): void {
  const { tracer, resolver } = graph.scan;
  const plugin = argumentOf(tracer, called, [0]);
  if (!plugin) return;
  if (libraryName(resolver, plugin)?.startsWith('@fastify/autoload')) autoload(graph, parent, called);
  else attach(graph, tracer.follow(plugin), { router: parent, prefixes, place: called });
}

function attach(graph: RouterGraph, plugins: readonly Origin[], mounting: Mounting, isShared = false): void {
  const { tracer, resolver } = graph.scan;
  for (const plugin of plugins) {
    if (plugin.kind === 'symbol' && isCallable(plugin.symbol))
      for (const child of graph.handedTo(plugin.symbol)) {
        child.parents.push(mounting);
        if (isShared) child.middleware = mounting.router.middleware;
      }
    // A plugin that is wrapped so shares its parent's scope, and so its hooks, and Fastify gives it no prefix.
    const isWrapped = plugin.kind === 'call' && calleeName(resolver, plugin)?.startsWith('fastify-plugin');
    const inner = isWrapped && argumentOf(tracer, plugin, [0]);
    if (inner)
      attach(
        graph,
        tracer.follow(inner).filter(({ kind }) => kind === 'symbol'),
        { ...mounting, prefixes: [] },
        true,
      );
  }
}

/** Registers each file below a folder, under the names of the folders between. */
function autoload(graph: RouterGraph, parent: Router, called: CallSite): void {
  const { tracer, resolver } = graph.scan;
  const dir = argumentOf(tracer, called, ['dir']);
  const [joined] = dir ? tracer.follow(dir) : [];
  if (joined?.kind !== 'call') return;
  const parts = joined.call.args.flatMap((expr) => textsOf(tracer, { file: joined.file, expr }));
  const folder = joinPath(folderOf(joined.file.path), parts.filter((part) => part !== COMPUTED).join('/'));
  const options = argumentOf(tracer, called, ['options']);
  const prefix =
    options && argumentOf(tracer, { file: options.file, call: { ...called.call, args: [options.expr] } }, ['prefix']);
  const [start = ''] = prefix ? textsOf(tracer, prefix) : [];
  for (const { path, language } of resolver.view.files.values()) {
    const file = folder && language === called.file.language && isInside(path, folder) && resolver.file(path);
    if (file)
      attach(graph, tracer.ofModule(file), {
        router: parent,
        prefixes: [start + folderOf(path).slice(folder.length)],
        place: called,
      });
  }
}
