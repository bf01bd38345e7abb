"""What static/worker.js calls, in the worker."""

from game.analysis.jobs import Jobs

_jobs = Jobs()
receive, busy, step = _jobs.receive, _jobs.busy, _jobs.step
