import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.KUBEREADY_TEST_SEED ?? 20270102), numRuns: 200 });

process.env.CHECKPOINT_DISABLE = '1';
process.env.AWS_EC2_METADATA_DISABLED = 'true';
process.env.METADATA_SERVER_DETECTION = 'none';
