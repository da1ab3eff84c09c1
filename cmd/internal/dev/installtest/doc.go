// Package installtest tests the ways from this source to a site that publishes itself: a release
// archive, go install, and the nightly workflow's shell steps.
package installtest
