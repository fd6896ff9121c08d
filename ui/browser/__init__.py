"""The only place that talks to the browser. Nothing here returns `jsnull` or `Any`."""
