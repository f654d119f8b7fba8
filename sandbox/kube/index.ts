export * from './api-server';
export * from './client';
export * from './faults';
export * from './front';
export * from './loopback';
export * from './nodes';
export * from './pki';
export type { User } from './upstream';
