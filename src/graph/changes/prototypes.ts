// A prototype and its definition are one symbol, so a change to either is one change, which names the definition.
import type { Change } from './changes.js';
import type { Outline } from './outlines.js';

/** `current` has the symbols of the changed files as they are now. */
export function withPrototypesAsDefinitions(changes: readonly Change[], current: readonly Outline[]): Change[] {
  const isOfPrototype = ({ symbol, previous }: Change) => (symbol.definition ?? previous?.definition) !== undefined;
  const byId = new Map(current.map((each) => [each.id, each]));
  const ofDefinitions = new Map<string, Change>();
  for (const change of changes.filter((each) => !isOfPrototype(each)))
    for (const { id } of [change.symbol, change.previous ?? change.symbol]) ofDefinitions.set(id, change);

  const replaced = new Map<Change, Change | undefined>();
  for (const change of changes.filter(isOfPrototype)) {
    const { kind, symbol, previous } = change;
    const written = symbol.definition ?? previous?.definition ?? symbol;
    const definition = byId.get(written.id) ?? written;
    const own = ofDefinitions.get(definition.id);
    if (own?.kind === 'added' && previous && !previous.definition) {
      // The body has left its class.
      replaced.set(own, previous.bodyKey === symbol.bodyKey ? own : { kind: 'moved', symbol: own.symbol, previous });
      replaced.set(change, undefined);
    } else if (own && (own.kind !== 'body' || kind === 'body')) replaced.set(change, undefined);
    else {
      // A prototype that comes, goes or moves only changes who can see the definition.
      const isKept = previous !== undefined && (kind === 'signature' || kind === 'visibility' || kind === 'body');
      const asDefinition = ({ signature, visibility, shape }: Outline) => ({
        ...definition,
        signature,
        visibility,
        shape,
      });
      const folded: Change = isKept
        ? { kind, symbol: asDefinition(symbol), previous: asDefinition(previous) }
        : { kind: 'visibility', symbol: definition, previous: definition };
      replaced.set(change, folded);
      if (own) replaced.set(own, undefined);
      ofDefinitions.set(definition.id, folded);
    }
  }
  return changes.flatMap((change) => (replaced.has(change) ? (replaced.get(change) ?? []) : change));
}
