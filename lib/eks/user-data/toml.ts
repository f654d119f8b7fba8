import type * as Toml from 'smol-toml' with { 'resolution-mode': 'import' };

// The package has a CommonJS build, but types only for its ES module, which TypeScript will not import here.
// eslint-disable-next-line @typescript-eslint/no-require-imports
export const toml = require('smol-toml') as typeof Toml;
