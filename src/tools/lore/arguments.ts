import { z } from 'zod';
import {
  ANCHOR_STATES,
  LORE_STATUSES,
  LORE_TYPES,
  MAX_LABEL_CHARS,
  MAX_TEXT_CHARS,
  RELATION_TYPES,
} from '../../lore/model.js';
import { nameArgument, pathArgument } from '../arguments.js';

const MAX_ITEMS = 50;

export const textArgument = z.string().max(MAX_TEXT_CHARS);
export const contentArgument = textArgument.refine((text) => text.trim() !== '', 'it must not be empty');
export const queryArgument = z.string().max(2000);
export const loreIdArgument = z.string().trim().min(1).max(MAX_LABEL_CHARS);
export const typeArgument = z.enum(LORE_TYPES);
export const statusArgument = z.enum(LORE_STATUSES);
export const confidenceArgument = z.int().min(0).max(100).describe('0-100');
export const labelsArgument = z.array(z.string().max(MAX_LABEL_CHARS)).max(MAX_ITEMS).optional();
export const symbolsArgument = z.array(nameArgument).max(MAX_ITEMS).optional();
export const realmArgument = pathArgument.optional().describe('Default: this repository');

export const thresholdArgument = (usual: number) =>
  z.number().min(0).max(1).default(usual).describe('Least score, 0-1');

export const filterArguments = {
  realm_path: realmArgument,
  type: typeArgument.optional(),
  province: z.string().max(MAX_LABEL_CHARS).optional(),
  status: statusArgument.optional(),
  symbol: nameArgument.optional().describe('Only lore anchored in this symbol, file or folder'),
  state: z.enum(ANCHOR_STATES).optional().describe('Only lore with an anchor in this state'),
};

export const relationArguments = {
  from_lore_id: loreIdArgument,
  to_lore_id: loreIdArgument,
  type: z.enum(RELATION_TYPES),
};
