import { anyOf, type Convention } from './convention.js';

const DJANGO = ['django'];

export const PYTHON: readonly Convention[] = [
  // Options that a metaclass reads: Django, REST framework, Pydantic, marshmallow, Beanie and others.
  { is: 'member', name: anyOf('Meta Config Media Settings Arguments Input Params') },
  { is: 'type', path: /(?:^|\/)migrations\//, name: anyOf('Migration') },
  { is: 'type', path: /(?:^|\/)management\/commands\/[^_]/, name: anyOf('Command') },
  { is: 'type', base: anyOf('AppConfig \\w*AdminConfig') },
  // A model makes a table, whether or not any code names it.
  { words: DJANGO, is: 'type', path: /(?:^|\/)models(?:\.py$|\/)/, base: anyOf('Model Page Abstract(?:Base)?User') },
  {
    words: DJANGO,
    is: 'member',
    name: anyOf(`process_(?:request|response|view|exception|template_response) db_for_(?:read|write) allow_(?:relation|migrate)
      a?authenticate a?get_user has_(?:module_perms|perm|(?:object_)?permission) to_(?:python|url) validate get_help_text
      (?:clean|validate)_\\w+ deconstruct get_absolute_url`),
  },
  { words: ['alembic'], is: 'function', name: /^(?:schema_|data_)?(?:up|down)grades?(?:_\w+)?$/ },
  { words: ['flask'], is: 'function', name: anyOf('create_app make_app') },
  { words: ['scrapy'], is: 'type', base: /Spider$/ },
  { words: ['scrapy'], is: 'member', name: anyOf('from_crawler process_\\w+ (?:open|close)_spider') },
  { is: 'function', name: /^pytest_\w+$/ },
  { is: 'function', name: anyOf('lambda_handler load_tests') },
  { words: ['sphinx', 'docutils'], is: 'function', name: anyOf('setup') },
  { is: 'function', path: /(?:^|\/)conf\.py$/, name: anyOf('setup linkcode_resolve') },
  {
    is: 'function',
    path: /gunicorn[^/]*\.py$/,
    name: anyOf('on_\\w+ when_ready (?:pre|post)_\\w+ worker_\\w+ child_exit nworkers_changed ssl_context'),
  },
  { words: ['locust'], is: 'type', base: /User$/ },
];
