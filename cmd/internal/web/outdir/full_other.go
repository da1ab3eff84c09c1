//go:build !windows

package outdir

import "syscall"

var fullDisk = []error{syscall.ENOSPC, syscall.EDQUOT}
