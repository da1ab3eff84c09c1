package cli

import (
	"fmt"

	"gridpress/cmd/internal/base/civil"
)

// counted writes "1 day" or "2 days" in a message to the owner.
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func dateRange(first, last civil.Date) string { return civil.Run{First: first, Last: last}.String() }
