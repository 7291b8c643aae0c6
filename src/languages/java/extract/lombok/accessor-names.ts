// How Lombok names the methods that it writes for a field.
import { capitalised } from '../../../spelling.js';

/** `getOpen` for `open`. The `is` of a `boolean isOpen` is no part of its name: `isOpen`, `setOpen`. */
export function accessorName(prefix: string, field: string, typeText: string): string {
  if (prefix === '') return field;
  return prefix + capitalised(typeText === 'boolean' ? field.replace(/^is(?=\P{Ll})/u, '') : field);
}

/** What a method that was written for a field is called once the field is renamed. Undefined if that cannot be told. */
export function renamedAccessor(accessor: string, from: string, to: string, typeText: string): string | undefined {
  if (accessor === from && !(typeText === 'boolean' && /^is\P{Ll}/u.test(from))) return to;
  const [prefix = ''] = /^\p{Ll}+/u.exec(accessor) ?? [];
  return accessor === accessorName(prefix, from, typeText) ? accessorName(prefix, to, typeText) : undefined;
}
