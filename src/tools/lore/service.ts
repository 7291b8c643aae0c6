import type { LoreService } from '../../lore/service.js';
import { targetFor } from '../symbols.js';
import type { ToolContext } from '../tool.js';
import { WORKSPACE } from '../versions.js';

/** It leaves time to answer within the 25 s that a call may take. */
const EMBEDDING_TIMEOUT_MS = 20_000;

/** Nothing of the knowledge base is loaded before this. */
export async function loreService(context: ToolContext): Promise<LoreService> {
  const { services, signal, onProgress } = context;
  const [{ LoreService }, base, [roots]] = await Promise.all([
    import('../../lore/service.js'),
    services.lore(),
    Promise.allSettled([services.roots()]),
  ]);
  return LoreService.open(base, {
    roots() {
      if (roots.status === 'rejected') throw roots.reason;
      return roots.value;
    },
    warn: (message) => context.warn(message),
    hasRoots: roots.status === 'fulfilled',
    ask: (question) => context.ask(question, WORKSPACE),
    targetFor: (code, symbol) => targetFor(code, { symbol }),
    signal,
    onProgress,
    timeoutMs: services.settings.timeoutMs ?? EMBEDDING_TIMEOUT_MS,
  });
}
