/** Thrown by a handler, it is sent as a JSON-RPC error. The SDK's `McpError` would put its code into the message too. */
export class ProtocolError extends Error {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export const RESOURCE_NOT_FOUND = -32002;

export const errorResponse = (id: unknown, code: number, message: string, data?: object) => ({
  jsonrpc: '2.0',
  id,
  error: { code, message, data },
});
