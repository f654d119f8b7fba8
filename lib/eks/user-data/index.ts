export { Accelerator, Architecture, ImageFamily, WindowsVersion } from '../ami-types';
export { NodeImage } from '../node-image';
export type {
  BottlerocketImageOptions,
  LinuxImageOptions,
  NodeImageOptions,
  WindowsImageOptions,
} from '../node-image';
export * from './options';
export * from './user-data';
