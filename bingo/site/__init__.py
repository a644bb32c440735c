"""The static host: the same pages on Pyodide, in a Web Worker, and the build of that site."""
