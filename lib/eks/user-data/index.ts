export * from '../ami-types';
export * from '../node-image';
export * from './options';
export * from './user-data';
