export * from './catalog';
export * from './environment';
export * from './install';
export * from './prepare';
export * from './processes';
export * from './terraform';
export * from './terraform-run';
