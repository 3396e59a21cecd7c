def get(key):
    raise TimeoutError(f"Requesting secret {key} timed out: no browser tab is attached.")
