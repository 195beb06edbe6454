"""Reading cards with zxing-wasm. The pixels are worked on by assets/scripts/tablet/scanning/."""
