import { delayOptimiser } from "../../src/cli/optimiser.js";

// Like a study of many cells, the tests spend much of their time on setting fights up.
delayOptimiser();
