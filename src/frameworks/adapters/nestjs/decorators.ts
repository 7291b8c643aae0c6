import type { CodeSymbol } from '../../../resolve/index.js';
import { itemsAt } from '../../reading/arguments.js';
import { annotationsOf, type Annotation } from '../../reading/library.js';
import { callsInside, type Scan } from '../../scan.js';

export const PACKAGES = ['@nestjs/'];

/** With those that a function of the workspace puts together, as `const Auth = () => applyDecorators(UseGuards(Jwt))` does. */
export function nestDecoratorsOf({ resolver, tracer }: Scan, { file, declaration }: CodeSymbol): Annotation[] {
  const composed = declaration.decorators
    .flatMap((expr) => (expr.kind === 'call' ? tracer.functions({ file, expr: expr.callee }) : []))
    .flatMap((maker) => {
      const decorators = callsInside(maker).map(({ call }) => call);
      return annotationsOf(resolver, maker.file, { decorators }, PACKAGES).filter(({ name }) => name.startsWith('Use'));
    });
  return [...annotationsOf(resolver, file, declaration, PACKAGES), ...composed];
}

/** What a class's `@Module` has in some of its lists. */
export function listedBy(
  { resolver, tracer }: Scan,
  { file, declaration }: CodeSymbol,
  ...keys: string[]
): CodeSymbol[] {
  return annotationsOf(resolver, file, declaration, PACKAGES)
    .filter(({ name }) => name === 'Module')
    .flatMap((annotation) => keys.flatMap((key) => itemsAt(tracer, annotation, [key])))
    .flatMap((each) => tracer.symbols(each));
}
