import { App } from 'cdktf';
import { EksStack } from './stacks/eks';
import { EksProductionStack } from './stacks/eks-production';
import { GkeStack } from './stacks/gke';
import { RkeStack } from './stacks/rke';
import { WorkloadsStack } from './stacks/workloads';

const app = new App();
new EksStack(app, 'eks');
new EksProductionStack(app, 'eks-production');
new GkeStack(app, 'gke');
new RkeStack(app, 'rke');
new WorkloadsStack(app, 'workloads');
app.synth();
