import { Cache } from '../../base/cache.js';
import type { Database } from './database.js';
import { Embeddings } from './embeddings.js';
import { Lores } from './lores.js';
import { Realms } from './realms.js';
import { OutsideRelations } from './relations.js';
import { Versions } from './versions.js';

/** The tables of one database. Change them only inside `database.write`. */
export class Store {
  readonly cache = new Cache();
  readonly lores: Lores;
  readonly versions: Versions;
  readonly outsideRelations: OutsideRelations;
  readonly realms: Realms;
  readonly embeddings: Embeddings;

  constructor(readonly database: Database) {
    this.lores = new Lores(database);
    this.versions = new Versions(database);
    this.outsideRelations = new OutsideRelations(database);
    this.realms = new Realms(database);
    this.embeddings = new Embeddings(database);
  }
}
