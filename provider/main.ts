import { setMaxListeners } from 'node:events';
import { kubeready } from './kubeready';
import { serve } from './protocol/serve';

// Every held request listens for the same interrupt.
setMaxListeners(0);
void serve(kubeready);
