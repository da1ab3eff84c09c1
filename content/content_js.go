// Package content holds the built-in pages and catalogues.
package content

import "embed"

// Languages is empty in a browser, where the site sends its own words. So a reworded line needs
// no new WebAssembly file.
var Languages embed.FS
