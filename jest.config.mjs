const shared = {
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
};

/** `unit` needs only Node. `system` runs real Terraform, providers and API servers. */
export default {
  projects: ['unit', 'system'].map((name) => ({
    ...shared,
    displayName: name,
    roots: [`<rootDir>/__tests__/${name}`],
    testMatch: ['**/*.test.ts'],
    setupFiles: ['<rootDir>/__tests__/support/setup.ts'],
  })),
  // System tests mostly wait, so more of them run at once than there are cores.
  maxWorkers: 3,
  maxConcurrency: 3,
  testTimeout: 300_000,
};
