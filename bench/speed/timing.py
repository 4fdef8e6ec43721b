"""Timing rivals in turn, so that a busy machine slows them alike."""

import time

import numpy as np


def interleaved(sides, inputs):
    """Each side's milliseconds for each input. The sides take turns at going first."""
    times = {name: [] for name in sides}
    order = list(sides)
    for each in inputs:
        for name in order:
            began = time.perf_counter()
            sides[name](each)
            times[name].append(1000 * (time.perf_counter() - began))
        order.reverse()
    return times


def percentiles(times):
    return {
        f"{name} p{rank} ms": float(np.percentile(values, rank))
        for rank in (50, 95)
        for name, values in times.items()
    }
