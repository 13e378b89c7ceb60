"""How much work a function does, counted and not timed, so that a busy machine cannot fail a test."""

import cProfile


def calls_made(work):
    with cProfile.Profile() as profile:
        work()
    return sum(entry.callcount for entry in profile.getstats())
