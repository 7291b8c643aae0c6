// Questions about the shape of Rust syntax nodes. Nothing here reports a fact.
import type { SyntaxNode } from '../../../syntax/tree.js';

const NAMED_ITEMS = new Set([
  ...['function_item', 'struct_item', 'union_item', 'enum_item', 'trait_item', 'mod_item', 'foreign_mod_item'],
  ...['const_item', 'static_item', 'type_item', 'use_declaration', 'extern_crate_declaration', 'macro_definition'],
]);

/** Whether it brings a name into its block. */
export const isNamedItem = ({ type }: SyntaxNode): boolean => NAMED_ITEMS.has(type);
