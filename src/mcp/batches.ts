// JSON-RPC batches: the responses to the requests of one array go back as one array.

/** The only revision that has batches. */
export const BATCH_REVISION = '2025-03-26';

interface Batch {
  unanswered: number;
  responses: object[];
}

export class Batches {
  private readonly byRequest = new Map<unknown, Batch>();

  constructor(private readonly send: (responses: object[]) => void) {}

  /** `refusals` are the responses to the items that were not valid. */
  open(requestIds: readonly unknown[], refusals: object[]): void {
    const ids = new Set(requestIds);
    const batch = { unanswered: ids.size, responses: refusals };
    for (const id of ids) this.byRequest.set(id, batch);
    this.sendIfAnswered(batch);
  }

  /** Whether the request is part of a batch, which then takes its response. A cancelled request has none. */
  close(requestId: unknown, response?: object): boolean {
    const batch = this.byRequest.get(requestId);
    if (!batch) return false;
    this.byRequest.delete(requestId);
    batch.unanswered--;
    if (response) batch.responses.push(response);
    this.sendIfAnswered(batch);
    return true;
  }

  private sendIfAnswered({ unanswered, responses }: Batch): void {
    if (unanswered === 0 && responses.length > 0) this.send(responses);
  }
}
