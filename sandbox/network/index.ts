export * from './name-table';
export * from './proxy';
