"""The messages between the browser and its host, each defined once.

`declarations.py` generates the scripts' TypeScript declarations from these types.
"""
