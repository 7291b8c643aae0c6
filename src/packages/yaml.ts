import { parse } from 'yaml';
import { attempt } from '../base/errors.js';

/** Undefined unless all of it is YAML. */
export const readYaml = (text: string | undefined): unknown =>
  text ? attempt((): unknown => parse(text, { logLevel: 'error' })) : undefined;
