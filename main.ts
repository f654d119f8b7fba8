import { App } from 'cdktf';
import { EksStack } from './stacks/eks';
import { EksProductionStack } from './stacks/eks-production';
import { RkeStack } from './stacks/rke';

const app = new App();
new EksStack(app, 'eks');
new EksProductionStack(app, 'eks-production');
new RkeStack(app, 'rke');
app.synth();
