export type * from './names/module-lookup.js';
