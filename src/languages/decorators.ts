// Asks for a decorator, attribute or annotation by its last name. Extractors and rules both do.
import { calledNameOf, type Declaration } from '../facts/model.js';

/** With arguments or without. */
export const hasDecorator = ({ decorators }: Readonly<Declaration>, name: string | RegExp): boolean =>
  decorators.some((each) => (typeof name === 'string' ? calledNameOf(each) === name : name.test(calledNameOf(each))));
