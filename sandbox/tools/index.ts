export * from './catalog';
export * from './environment';
export * from './install';
export * from './processes';
export * from './terraform';
export * from './terraform-run';
