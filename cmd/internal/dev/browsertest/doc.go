// Package browsertest holds only tests. They build a real site, serve it on loopback and use it
// in Chromium.
package browsertest
