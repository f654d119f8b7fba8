import { App } from 'cdktf';
import { EksStack } from './stacks/eks';
import { EksProductionStack } from './stacks/eks-production';

const app = new App();
new EksStack(app, 'eks');
new EksProductionStack(app, 'eks-production');
app.synth();
