import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { ErrorCode, McpError, RootsListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { messageOf } from '../base/errors.js';
import { MAX_TIMER_MS } from '../base/waiting.js';
import { withoutRoot } from '../library/roots.js';

/** For this long after the client is asked, calls wait for its answer. Later ones are refused until it comes. */
const WAIT_MS = 10_000;
/** The SDK's own schema refuses the whole list if one root is not a `file://` URI. */
export const rootsListSchema = z.object({ roots: z.array(z.object({ uri: z.string() })) });

/** The roots that the client lists, as it spells them. */
export class ClientRoots {
  private asked: { listed: Promise<string[]>; overdue: Promise<undefined>; isLate: boolean } | undefined;
  /** From a client that has no handshake, and sends them with its calls. */
  private sent: string[] | undefined;

  /** `onKnown` is called when the client can first be asked, when its roots change, and when a late answer comes. */
  constructor(
    private readonly server: Server,
    private readonly onKnown: () => void,
  ) {
    server.oninitialized = () => {
      this.sent = undefined;
      onKnown();
    };
    server.setNotificationHandler(RootsListChangedNotificationSchema, () => {
      this.asked = undefined;
      onKnown();
    });
  }

  use(sent: string[]): void {
    if (isDeepStrictEqual(sent, this.sent)) return;
    this.sent = sent;
    this.onKnown();
  }

  /** Empty if the client has none. Rejects with a `Refusal` while they are not known. */
  async list(): Promise<string[]> {
    if (this.sent) return this.sent;
    if (!this.server.getClientCapabilities()?.roots) return [];
    this.asked ??= { listed: this.request(), overdue: delay(WAIT_MS, undefined, { ref: false }), isLate: false };
    const { asked } = this;
    const listed = await Promise.race([asked.listed, asked.overdue]);
    if (listed) return listed;
    asked.isLate = true;
    throw withoutRoot('The client has not listed its roots yet. Ask again soon, or do without them.');
  }

  private async request(): Promise<string[]> {
    try {
      const { roots } = await this.server.request({ method: 'roots/list' }, rootsListSchema, { timeout: MAX_TIMER_MS });
      if (this.asked?.isLate) this.onKnown();
      return roots.map(({ uri }) => uri);
    } catch (error) {
      if (error instanceof McpError && error.code === ErrorCode.MethodNotFound) return [];
      // The next call asks again.
      this.asked = undefined;
      throw withoutRoot(`The client did not list its roots (${messageOf(error).replace(/\s+/g, ' ')}).`);
    }
  }
}
