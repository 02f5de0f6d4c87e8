"""The server behind `cardsite serve`: uvicorn in front of Django's threads.

An event loop does all the waiting for callers. Django sees only a request
that has wholly arrived, and never waits for its answer to be read.
"""
