import { TerraformResource, type TerraformStack } from 'cdktf';
import type { ApiServer } from '../../sandbox/kube';
import { RkeSandbox, type Machine } from '../../sandbox/rke';
import { Project } from './project';

/** Runs a test with a project whose RKE provider is the stand-in. */
export async function withRke(api: ApiServer, run: (sandbox: RkeSandbox, project: Project) => Promise<void>) {
  const sandbox = await RkeSandbox.start(api);
  const project = new Project();
  sandbox.install(project.terraform.env.HOME!);
  try {
    await run(sandbox, project);
  } finally {
    await sandbox.cluster.remove();
    sandbox.stop();
  }
}

/** A machine as a cloud's resource has it: replaced for another, with an address known only after apply. */
export function instance(stack: TerraformStack, id: string, machine: Pick<Machine, 'address'>) {
  const resource = new TerraformResource(stack, id, { terraformResourceType: 'terraform_data' });
  resource.addOverride('input', machine.address);
  resource.addOverride('triggers_replace', machine.address);
  return { address: resource.getStringAttribute('output'), machineId: resource.getStringAttribute('id') };
}
