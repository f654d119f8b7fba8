export * from './cluster';
export * from './cluster-props';
export * from './node-group';
export * from './options';
export * from './role';
export * from './ssh-key';
