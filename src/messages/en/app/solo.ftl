## Playing alone, against the clock

solo-opening = Setting the table for one…
# A run is one attempt.
solo-quit-title = Give up this run?
solo-quit-body = It is not finished, so it is not kept.
solo-quit = Give up
