import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The folder of this installation, whether the code runs from `dist/` or from `src/`. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('loregrep-mcp/package.json'));

/** The path of something that the build put in `dist/`. */
export const builtPath = (...parts: string[]): string => join(PACKAGE_ROOT, 'dist', ...parts);
