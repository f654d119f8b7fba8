import { synthesizeExamples } from '../sandbox/demo/synthesize';

synthesizeExamples();
