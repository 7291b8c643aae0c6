import { renameSymbol } from './rename-symbol.js';

export const EDIT_TOOLS = [renameSymbol];
