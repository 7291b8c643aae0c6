import { createRequire } from 'node:module';
import type * as Yaml from 'yaml';
import { attempt } from '../base/errors.js';
import { once } from '../base/memo.js';

/** Loaded on first use, since it would delay every start and few workspaces need it. */
const yaml = once((): typeof Yaml => createRequire(import.meta.url)('yaml'));

/** Undefined unless all of it is YAML. */
export const readYaml = (text: string | undefined): unknown =>
  text ? attempt((): unknown => yaml().parse(text, { logLevel: 'error' })) : undefined;
