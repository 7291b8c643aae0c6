import type { Readable, Writable } from 'node:stream';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  InitializeRequestSchema,
  JSONRPCMessageSchema,
  ReadResourceRequestSchema,
  type JSONRPCMessage,
  type JSONRPCRequest,
} from '@modelcontextprotocol/sdk/types.js';
import { isTable } from '../base/config-values.js';
import { attempt } from '../base/errors.js';
import { BATCH_REVISION, Batches } from './batches.js';
import { MAX_LINE_CHARS, readLines } from './lines.js';
import { errorResponse } from './protocol-error.js';
import type { StatelessRequests } from './stateless.js';

const isRequest = (message: JSONRPCMessage): message is JSONRPCRequest => 'method' in message && 'id' in message;

const REQUEST_SCHEMAS = [InitializeRequestSchema, CallToolRequestSchema, ReadResourceRequestSchema];

/** The SDK would call these an internal error. */
function refusalOfParameters(request: JSONRPCRequest): object | undefined {
  const schema = REQUEST_SCHEMAS.find(({ shape }) => shape.method.value === request.method);
  const [issue] = schema?.safeParse(request).error?.issues ?? [];
  return issue && errorResponse(request.id, ErrorCode.InvalidParams, `${issue.path.join('.')}: ${issue.message}`);
}

/** JSON-RPC by lines. Unlike the SDK's stdio transport, it answers a bad line and survives an oversized one. */
export class LineTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  private readonly batches = new Batches((responses) => void this.write(responses));
  private takesBatches = false;

  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
    private readonly stateless: StatelessRequests,
  ) {}

  async start(): Promise<void> {
    readLines(this.input, (line) => this.receiveLine(line));
  }

  async send(message: object): Promise<void> {
    if ('method' in message || !('id' in message)) return this.write(message);
    const response = this.stateless.translate(message.id, message);
    if (!this.batches.close(message.id, response)) await this.write(response);
  }

  async close(): Promise<void> {
    this.onclose?.();
  }

  private write(json: object): Promise<void> {
    return new Promise((resolve) => this.output.write(`${JSON.stringify(json)}\n`, () => resolve()));
  }

  private receiveLine(line: string | undefined): void {
    if (line === undefined) return this.refuse(`The message is over ${MAX_LINE_CHARS} characters.`);
    const json: unknown = attempt(() => JSON.parse(line));
    if (json === undefined) return this.refuse('The line is not JSON.', ErrorCode.ParseError);
    if (Array.isArray(json)) return this.receiveBatch(json);
    const { data } = JSONRPCMessageSchema.safeParse(json);
    if (data) this.receive(data);
    else void this.write(this.refusalOfInvalid(json));
  }

  private receiveBatch(items: readonly unknown[]): void {
    if (!this.takesBatches)
      return this.refuse(`Only revision ${BATCH_REVISION} has batches, after initialize. Send one message a line.`);
    if (items.length === 0) return this.refuse('The batch is empty.');
    const messages: JSONRPCMessage[] = [];
    const refusals: object[] = [];
    for (const item of items) {
      const { data } = JSONRPCMessageSchema.safeParse(item);
      if (data) messages.push(data);
      else refusals.push(this.refusalOfInvalid(item));
    }
    this.batches.open(
      messages.filter(isRequest).map(({ id }) => id),
      refusals,
    );
    for (const message of messages) this.receive(message);
  }

  private receive(message: JSONRPCMessage): void {
    if (isRequest(message)) {
      const reply = refusalOfParameters(message) ?? this.stateless.receive(message, () => this.onmessage?.(message));
      if (reply) void this.send(reply);
      else if (message.method === 'initialize') this.takesBatches = message.params?.protocolVersion === BATCH_REVISION;
      return;
    }
    this.onmessage?.(message);
    if ('method' in message && message.method === 'notifications/cancelled') {
      this.stateless.forget(message.params?.requestId);
      this.batches.close(message.params?.requestId);
    }
  }

  private refuse(message: string, code = ErrorCode.InvalidRequest): void {
    void this.write(this.refusal(null, code, message));
  }

  private refusalOfInvalid(json: unknown): object {
    const id = isTable(json) && 'method' in json && typeof json.id !== 'object' ? json.id : undefined;
    return this.refusal(id ?? null, ErrorCode.InvalidRequest, 'This is not a JSON-RPC 2.0 message.');
  }

  private refusal(id: unknown, code: number, message: string): object {
    this.onerror?.(new Error(message));
    return errorResponse(id, code, message);
  }
}
