"""The laptop's edition: a web server, and all else that only a laptop has."""

import mimetypes

# Windows takes types from its registry, which may have these wrong, and a browser then refuses the file.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/javascript", ".mjs")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("application/wasm", ".wasm")
