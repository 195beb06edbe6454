"use strict";

python.on("portrait", ({ file }) => portraitOf(new Blob([file])));
