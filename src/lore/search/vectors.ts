import { cached } from '../../base/cache.js';
import type { AskOptions } from '../../workspace/view.js';
import type { Embedding } from '../storage/embeddings.js';
import type { Store } from '../storage/store.js';
import { embeddedDigest, embeddedText, unitVector, type Embedder } from './embedder.js';
import type { HasLore } from './lexical.js';

const BATCH = 32;

export interface EmbedOptions extends AskOptions {
  /** How long to wait for the model. */
  timeoutMs?: number | undefined;
}

/** The lores' vectors under one model. They are made when first needed, and kept in memory once read. */
export class Vectors {
  private readonly slotOf = cached((): { vector?: Float32Array } => ({}));
  private catchingUp: Promise<unknown> = Promise.resolve();

  constructor(readonly embedder: Embedder) {}

  /** Empty for a lore that the model cannot read, and undefined for one that it has not got to. */
  of(item: HasLore, dimensions: number): Float32Array | undefined {
    const { vector } = this.slotOf(item);
    // An endpoint may serve another model under the old name.
    return vector?.length && vector.length !== dimensions ? undefined : vector;
  }

  async ofText(text: string): Promise<Float32Array> {
    const [vector = []] = await this.embedder.embed([text]);
    return unitVector(vector);
  }

  /** Reads the vectors that are stored, at once, and then makes the others. */
  async catchUp(store: Store, lores: readonly HasLore[], dimensions: number, options: AskOptions): Promise<void> {
    const missingAmong = (some: readonly HasLore[]) => {
      const isMissing = (item: HasLore) => !this.of(item, dimensions);
      this.load(store, some.filter(isMissing));
      return some.filter(isMissing);
    };
    const missing = missingAmong(lores);
    if (!missing.length) return;
    // One at a time, so that searches that arrive together do not each embed the same lores.
    const work = this.catchingUp.then(() =>
      inBatches(missing, options, async (batch) => {
        const made = await this.embed(missingAmong(batch));
        if (made.length) store.database.writeIfPossible(() => this.save(store, made));
      }),
    );
    this.catchingUp = work.catch(() => undefined);
    await work;
  }

  /** Makes every vector again. Those of other models go only once that has worked. */
  async rebuild(store: Store, lores: readonly HasLore[], options: AskOptions = {}) {
    const { model } = this.embedder;
    await inBatches(lores, options, async (batch) => {
      const made = await this.embed(batch);
      await store.database.write(() => this.save(store, made));
    });
    await store.database.write(() => store.embeddings.keepOnly(model));
    const embedded = lores.filter((item) => this.slotOf(item).vector?.length).length;
    return { model, embedded, unreadable: lores.length - embedded };
  }

  private load(store: Store, lores: readonly HasLore[]): void {
    if (!lores.length) return;
    const ids = lores.map(({ lore }) => lore.id);
    const stored = new Map(store.embeddings.of(this.embedder.model, ids).map((each) => [each.lore_id, each]));
    for (const item of lores) {
      const embedding = stored.get(item.lore.id);
      if (embedding && embedding.digest === embeddedDigest(item.lore)) this.slotOf(item).vector = embedding.vector;
    }
  }

  private async embed(lores: readonly HasLore[]): Promise<Embedding[]> {
    const readable = lores.map(({ lore }) => lore).filter((lore) => this.embedder.canRead(embeddedText(lore)));
    const vectors = readable.length ? await this.embedder.embed(readable.map(embeddedText)) : [];
    return lores.map((item) => {
      const { lore } = item;
      const vector = unitVector(vectors[readable.indexOf(lore)] ?? []);
      this.slotOf(item).vector = vector;
      return { lore_id: lore.id, digest: embeddedDigest(lore), vector };
    });
  }

  private save(store: Store, embeddings: readonly Embedding[]): void {
    // A lore may have been deleted meanwhile.
    for (const embedding of embeddings)
      if (store.lores.realmIdsOf(embedding.lore_id).length) store.embeddings.put(this.embedder.model, embedding);
  }
}

/** No batch is begun after the deadline. */
async function inBatches(lores: readonly HasLore[], options: AskOptions, work: (batch: HasLore[]) => Promise<void>) {
  const { signal, onProgress, deadline = Infinity } = options;
  for (let done = 0; done < lores.length && !signal?.aborted && performance.now() < deadline; done += BATCH) {
    await work(lores.slice(done, done + BATCH));
    onProgress?.({ files_done: Math.min(lores.length, done + BATCH), files_total: lores.length });
  }
}
