import { TaintEffect } from '../../cluster/node-metadata';
import { ImageFamily } from '../ami-types';
import { refuse, show } from './checks';
import { LocalDisks, NodeMode, type UserDataOptions } from './options';
import { checkShape, plainData, type Shape } from './shape';

const STRINGS: Shape = { list: 'string' };
const TABLE: Shape = { map: 'any' };

const BOOTSTRAP: Shape = {
  fields: {
    beforeKubelet: STRINGS,
    afterKubelet: STRINGS,
    maxPods: 'number',
    kubeletFlags: STRINGS,
    kubeletConfig: TABLE,
    containerdConfig: 'string',
    registryMirrors: { map: STRINGS },
    proxy: { fields: { url: 'string', noProxy: STRINGS }, required: ['url'] },
    localDisks: { oneOf: Object.values(LocalDisks) },
    nodeConfig: TABLE,
    bottlerocketSettings: TABLE,
    cloudConfig: TABLE,
  },
};

const TAINT: Shape = {
  fields: { key: 'string', value: 'string', effect: { oneOf: Object.values(TaintEffect) } },
  required: ['key', 'effect'],
};

const OPTIONS: Shape = {
  fields: {
    mode: { oneOf: Object.values(NodeMode) },
    bootstrap: BOOTSTRAP,
    labels: { map: 'string' },
    taints: { list: TAINT },
  },
  required: ['mode'],
};

/**
 * A copy of the options that is as the types say, which neither plain JavaScript nor parsed files promise.
 * The cluster is checked where it is read.
 */
export function checkedOptions({ image, cluster, ...rest }: UserDataOptions): UserDataOptions {
  if (!Object.values(ImageFamily).includes(image?.family)) {
    refuse(`image is ${show(image)}. Use a NodeImage, such as NodeImage.al2023().`);
  }
  const copy = plainData(rest);
  checkShape(copy, '', OPTIONS);
  return { ...(copy as typeof rest), image, cluster };
}
