"""Measurements, and the tables they are printed in."""

import time
from collections.abc import Callable

import numpy as np

Size = tuple[int, int]
Samples = dict[str, list[float]]  # each label ends in its unit, unless that is milliseconds


def cpu_ms(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return (time.thread_time() - began) * 1000


def report(title: str, samples: Samples) -> None:
    print(f"\n{title:72}{'count':>7}{'median':>9}{'99%':>9}{'worst':>9}")
    for label, values in samples.items():
        columns = np.percentile(values, (50, 99, 100) if len(values) > 1 else (50,))
        print(f"  {label:70}{len(values):7}" + "".join(f"{it:9.1f}" for it in columns), flush=True)
