import { tuneEngine } from '../../src/cli/engine.js';

// Tests are many short runs, like the executable's.
tuneEngine();
