"""The web server: who may come in, and how the pages reach them."""

import mimetypes

# Windows takes types from its registry, which may have these wrong, and a browser then refuses the file.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/javascript", ".mjs")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("application/wasm", ".wasm")
