"""The CPU time of one call."""

import time


def timed(function, *arguments):
    start = time.process_time()
    answer = function(*arguments)
    return answer, time.process_time() - start
