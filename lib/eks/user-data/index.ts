export { Accelerator, Architecture, ImageFamily, WindowsVersion } from '../ami-types';
export {
  NodeImage,
  type BottlerocketImageOptions,
  type LinuxImageOptions,
  type NodeImageOptions,
  type WindowsImageOptions,
} from '../node-image';
export * from './options';
export * from './user-data';
