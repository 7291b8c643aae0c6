import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  ListResourceTemplatesRequestSchema,
  ListResourcesRequestSchema,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { Refusal } from '../base/refusal.js';
import { RESOURCE_TEMPLATES } from '../tools/resources.js';
import { runTool } from '../tools/runner.js';
import type { Services } from '../tools/services.js';
import { toolNamed } from '../tools/table.js';
import { ProtocolError, RESOURCE_NOT_FOUND } from './protocol-error.js';

const mimeType = 'text/plain';

/** Offers the resource templates of the toolsets that are on, and says whether they have any. */
export function serveResources(server: Server, services: Services): boolean {
  const { toolsets } = services.settings;
  const templates = RESOURCE_TEMPLATES.filter(({ toolset }) => toolsets.includes(toolset));
  if (!templates.length) return false;
  server.registerCapabilities({ resources: {} });
  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: [] }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({
    resourceTemplates: templates.map(({ name, description, prefix, argument }) => ({
      name,
      description,
      mimeType,
      uriTemplate: `${prefix}{+${argument}}`,
    })),
  }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }, { signal }) => {
    const template = templates.find(({ prefix }) => uri.startsWith(prefix));
    if (!template)
      throw new ProtocolError(
        RESOURCE_NOT_FOUND,
        `No such resource. Use: ${templates.map(({ prefix }) => `${prefix}...`).join(', ')}`,
      );
    try {
      const args = { [template.argument]: decodeURIComponent(uri.slice(template.prefix.length)) };
      return {
        contents: [
          { uri, mimeType, text: await runTool(toolNamed(template.tool, toolsets), args, services, { signal }) },
        ],
      };
    } catch (error) {
      throw error instanceof Refusal || error instanceof URIError
        ? new ProtocolError(RESOURCE_NOT_FOUND, error.message)
        : error;
    }
  });
  return true;
}
