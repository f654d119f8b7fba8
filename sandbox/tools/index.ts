export * from './catalog';
export * from './environment';
export * from './install';
export * from './prepare';
export * from './processes';
export * from './temporary-folder';
export * from './terraform';
export * from './terraform-run';
