"""Speed and memory, each as a ratio to a baseline in the same run."""

import os

# Both sides search on one core, so that a ratio does not depend on how many a machine has.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
