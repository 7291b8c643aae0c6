export { catalogOf } from './catalog.js';
export { describeListed } from './entries.js';
export { indexLibraries } from './indexing.js';
export { describeModule, splitVersion, withName } from './lookup.js';
export { listingOf, ownListings } from './own-code.js';
export { compileQuery, search } from './search.js';
