// Classes that a framework finds by the generic interface that they implement.
import { Role } from '../../facts/names.js';
import type { CodeSymbol } from '../../resolve/index.js';
import { libraryTypeArguments, ownTypeOf } from '../reading/library.js';
import type { Scan } from '../scan.js';

export interface Implementer {
  type: CodeSymbol;
  /** The workspace's type that is the interface's first type argument. */
  subject: CodeSymbol | undefined;
}

export function implementersOf({ resolver, language }: Scan, interfaces: readonly string[]): Implementer[] {
  const files = new Set(interfaces.flatMap((name) => resolver.filesUsing(name, Role.Extends, { language })));
  return [...files].flatMap((file) =>
    file.listed.flatMap((type) =>
      type.declaration.supers.flatMap((base) => {
        const args = libraryTypeArguments(resolver, file, base, interfaces);
        return args ? [{ type, subject: args[0] && ownTypeOf(args[0]) }] : [];
      }),
    ),
  );
}
