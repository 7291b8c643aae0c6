// Revision 2026-07-28, on an SDK that knows only the earlier ones. It has no handshake: each request names its revision
// and the client's capabilities, and the server sends no requests of its own.
import { isDeepStrictEqual } from 'node:util';
import { ErrorCode, SUPPORTED_PROTOCOL_VERSIONS, type JSONRPCRequest } from '@modelcontextprotocol/sdk/types.js';
import { isTable, valueAt } from '../base/config-values.js';
import { rootsListSchema } from './client-roots.js';
import { RESOURCE_NOT_FOUND, errorResponse } from './protocol-error.js';

const REVISION = '2026-07-28';
const PREFIX = 'io.modelcontextprotocol/';
const UNSUPPORTED_REVISION = -32022;
const NEEDS_ROOTS = ['tools/call', 'resources/read'];
/** These results must say how long they may be kept. Asking again is cheap, and a kept one may be stale. */
const CACHEABLE = ['server/discover', 'tools/list', 'resources/list', 'resources/templates/list', 'resources/read'];

export interface ServerDescription {
  info: object;
  capabilities: object;
  instructions: string;
  /** Takes the client's roots. Unset if the root does not depend on them. */
  useRoots: ((uris: string[]) => void) | undefined;
}

interface WaitingCall {
  id: unknown;
  roots: string[];
  start(): void;
}

export class StatelessRequests {
  /** The method of each request that the SDK is to answer. */
  private readonly open = new Map<unknown, string>();
  /** One workspace is served at a time, so a call with other roots waits until the running ones are answered. */
  private waiting: WaitingCall[] = [];
  private readonly running = new Set<unknown>();
  private roots: string[] | undefined;

  constructor(private readonly server: ServerDescription) {}

  /** Gives the reply to a request that the SDK need not see. For any other, it calls `start` when the SDK may. */
  receive(request: JSONRPCRequest, start: () => void): object | undefined {
    const { id, method, params } = request;
    const [revision, capabilities] = ['protocolVersion', 'clientCapabilities'].map(
      (key) => params?._meta?.[PREFIX + key],
    );
    const isEarlier =
      SUPPORTED_PROTOCOL_VERSIONS.some((each) => each === revision) || (revision ?? capabilities) === undefined;
    if (method === 'initialize' || (isEarlier && method !== 'server/discover')) return void start();
    if (typeof revision === 'string' && revision !== REVISION)
      return errorResponse(id, UNSUPPORTED_REVISION, `Use revision ${REVISION}, or initialize for an earlier one.`, {
        supported: [REVISION],
        requested: revision,
      });
    if (revision !== REVISION || !isTable(capabilities))
      return errorResponse(
        id,
        ErrorCode.InvalidParams,
        `_meta needs ${PREFIX}protocolVersion and ${PREFIX}clientCapabilities.`,
      );
    return this.ownReply(request) ?? this.admit(request, Boolean(capabilities.roots), start);
  }

  /** The SDK's response, in the form of its request's revision. */
  translate(id: unknown, response: object): object {
    const method = this.open.get(id);
    if (method === undefined) return response;
    this.forget(id);
    const [result, error] = [valueAt(response, 'result'), valueAt(response, 'error')];
    if (isTable(result)) return this.complete(id, method, result);
    return isTable(error) && error.code === RESOURCE_NOT_FOUND
      ? { ...response, error: { ...error, code: ErrorCode.InvalidParams } }
      : response;
  }

  /** For a request that is answered or cancelled. */
  forget(id: unknown): void {
    this.open.delete(id);
    this.running.delete(id);
    this.waiting = this.waiting.filter((call) => call.id !== id);
    this.startWaiting();
  }

  private ownReply({ id, method }: JSONRPCRequest): object | undefined {
    const { capabilities, instructions } = this.server;
    switch (method) {
      case 'server/discover':
        return this.complete(id, method, { supportedVersions: [REVISION], capabilities, instructions });
      case 'subscriptions/listen':
        // No list ever changes, so the request stays open and silent.
        return {
          jsonrpc: '2.0',
          method: 'notifications/subscriptions/acknowledged',
          params: { _meta: { [`${PREFIX}subscriptionId`]: id }, notifications: {} },
        };
      case 'ping':
        return errorResponse(id, ErrorCode.MethodNotFound, `Revision ${REVISION} has no ping.`);
      default:
        return undefined;
    }
  }

  private admit({ id, method, params }: JSONRPCRequest, hasRoots: boolean, start: () => void): object | undefined {
    if (!this.server.useRoots || !NEEDS_ROOTS.includes(method)) {
      // The scan of the working directory can start before the first call.
      if (!hasRoots && !this.roots) this.server.useRoots?.((this.roots = []));
      this.open.set(id, method);
      return void start();
    }
    // A client does not say when its roots change, so each call asks for them, and the client repeats it with them.
    const answer = hasRoots ? valueAt(params, 'inputResponses', 'roots') : { roots: [] };
    if (answer === undefined)
      return this.result(id, { resultType: 'input_required', inputRequests: { roots: { method: 'roots/list' } } });
    const { data } = rootsListSchema.safeParse(answer);
    if (!data) return errorResponse(id, ErrorCode.InvalidParams, 'inputResponses.roots is not a list of roots.');
    this.open.set(id, method);
    this.waiting.push({ id, roots: data.roots.map(({ uri }) => uri), start });
    return void this.startWaiting();
  }

  private startWaiting(): void {
    for (let call; (call = this.waiting[0]);) {
      if (this.running.size > 0 && !isDeepStrictEqual(call.roots, this.roots)) return;
      this.waiting.shift();
      this.server.useRoots?.((this.roots = call.roots));
      this.running.add(call.id);
      call.start();
    }
  }

  private complete(id: unknown, method: string, result: object): object {
    const caching = CACHEABLE.includes(method) && { ttlMs: 0, cacheScope: 'private' };
    return this.result(id, { resultType: 'complete', ...result, ...caching });
  }

  private result(id: unknown, result: object): object {
    return { jsonrpc: '2.0', id, result: { ...result, _meta: { [`${PREFIX}serverInfo`]: this.server.info } } };
  }
}
