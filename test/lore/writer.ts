// Writes lores until it is killed, and prints the id of each once it is acknowledged.
import { writeSync } from 'node:fs';
import { createLore } from '../../src/lore/editing.js';
import { RealmLore } from '../../src/lore/realm-lore.js';
import { Database } from '../../src/lore/storage/database.js';
import { Store } from '../../src/lore/storage/store.js';

const store = new Store(await Database.open(process.argv[2]));
const realm = new RealmLore(store, store.realms.all()[0], undefined);
const anchors = [{ symbol: 'a.ts', text: 'code', lookalikes: [] }];
for (let i = 0; ; i++) {
  const fields = { content: `note ${i} `.repeat(200), type: 'other', anchors } as const;
  writeSync(1, `${await store.database.write(() => createLore(realm, fields))}\n`);
}
