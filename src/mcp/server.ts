import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  type CallToolRequest,
  type CallToolResult,
  type ServerNotification,
} from '@modelcontextprotocol/sdk/types.js';
import { messageOf } from '../base/errors.js';
import { Refusal } from '../base/refusal.js';
import { shorten } from '../base/text.js';
import { UnknownCommand } from '../tools/errors.js';
import { runTool } from '../tools/runner.js';
import type { Services } from '../tools/services.js';
import { toolNamed, toolsIn } from '../tools/table.js';
import { VERSION } from '../workspace/versions.js';
import type { Progress } from '../workspace/view.js';
import { ClientRoots } from './client-roots.js';
import { instructionsFor, listingOf } from './listing.js';
import { ProtocolError } from './protocol-error.js';
import { serveResources } from './resources.js';
import { StatelessRequests } from './stateless.js';
import { LineTransport } from './transport.js';

interface CallChannel {
  signal: AbortSignal;
  sendNotification(notification: ServerNotification): Promise<void>;
}

/** The tools over MCP on stdio. */
export class StdioServer {
  readonly clientRoots: ClientRoots;
  private readonly server: Server;
  private readonly stateless: StatelessRequests;
  private readonly running = new Set<Promise<unknown>>();

  /** `onRootsKnown`, if the client's roots count, is called when they can first be had and whenever they change. */
  constructor(
    private readonly services: Services,
    onRootsKnown: (() => void) | undefined,
  ) {
    const { toolsets, log } = services.settings;
    const tools = toolsIn(toolsets);
    const info = { name: 'loregrep', title: 'LoreGrep', version: VERSION };
    const instructions = instructionsFor(tools);
    const server = new Server(info, { capabilities: { tools: {} }, instructions });
    server.onerror = (error) => log.warn({ error: shorten(error.message, 500) }, 'protocol error');
    this.clientRoots = new ClientRoots(server, () => onRootsKnown?.());
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(listingOf) }));
    server.setRequestHandler(CallToolRequestSchema, ({ params }, channel) => {
      const result = this.call(params, channel).finally(() => this.running.delete(result));
      this.running.add(result);
      return result;
    });
    const capabilities = { tools: {}, ...(serveResources(server, services) && { resources: {} }) };
    const useRoots = onRootsKnown && ((uris: string[]) => this.clientRoots.use(uris));
    this.stateless = new StatelessRequests({ info, capabilities, instructions, useRoots });
    this.server = server;
  }

  listen(): Promise<void> {
    return this.server.connect(new LineTransport(process.stdin, process.stdout, this.stateless));
  }

  /** Resolves when the calls received so far have been answered. */
  async settled(): Promise<void> {
    await new Promise(setImmediate);
    // An answer may let a call that was waiting start.
    while (this.running.size > 0) {
      await Promise.allSettled(this.running);
      await new Promise(setImmediate);
    }
  }

  private async call(params: CallToolRequest['params'], channel: CallChannel): Promise<CallToolResult> {
    const { toolsets, log, maxOutput } = this.services.settings;
    const { signal } = channel;
    try {
      const onProgress = progressSender(params._meta?.progressToken, channel);
      const text = await runTool(toolNamed(params.name, toolsets), params.arguments, this.services, {
        signal,
        onProgress,
      });
      return { content: [{ type: 'text', text }] };
    } catch (error) {
      if (error instanceof UnknownCommand) throw new ProtocolError(ErrorCode.InvalidParams, error.message);
      if (!(error instanceof Refusal) && !signal.aborted) log.error({ err: error, tool: params.name }, 'a tool failed');
      const text =
        error instanceof Refusal ? error.message : `${params.name} failed inside LoreGrep: ${messageOf(error)}`;
      return { content: [{ type: 'text', text: shorten(text, maxOutput) }], isError: true };
    }
  }
}

function progressSender(progressToken: string | number | undefined, channel: CallChannel) {
  if (progressToken === undefined) return undefined;
  let sent = -1;
  return ({ files_done: progress, files_total: total }: Progress) => {
    // The protocol wants each value above the last.
    if (progress <= sent) return;
    sent = progress;
    const params = { progressToken, progress, total, message: `Scanned ${progress} of ${total} files` };
    channel.sendNotification({ method: 'notifications/progress', params }).catch(() => {});
  };
}
