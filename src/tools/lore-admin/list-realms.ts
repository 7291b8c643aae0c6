import { z } from 'zod';
import { loreService } from '../lore/service.js';
import { pageArguments, paged } from '../paging.js';
import { lines, moreText, plural } from '../text.js';
import { defineTool } from '../tool.js';

const DEFAULT_LIMIT = 50;

export const listRealms = defineTool({
  name: 'list_realms',
  title: 'List realms',
  description: 'List the repositories (realms) that lore is kept for, with their provinces.',
  toolset: 'lore-admin',
  input: z.strictObject(pageArguments(DEFAULT_LIMIT)),
  async run(args, context) {
    const { realms } = await loreService(context);
    const all = (await realms.all()).map((lore) => ({
      ...lore.realm,
      is_monorepo: lore.realm.provinces.length > 0,
      provinces: lore.realm.provinces.map(({ name }) => name),
      provinces_total: lore.realm.provinces.length,
      lore_count: lore.unarchived().length,
    }));
    return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
      realms: page.list(all, (realm) => (page.tight ? { ...realm, provinces: [] } : realm)),
    }));
  },
  text: (answer) =>
    lines(
      plural(answer.total, 'realm'),
      answer.realms.map(({ id, name, path, lore_count, provinces }) =>
        lines(
          `${name} ${path} (${plural(lore_count, 'lore')}, id ${id})`,
          provinces.length && `  provinces: ${provinces.join(', ')}`,
        ),
      ),
      moreText(answer),
    ),
});
