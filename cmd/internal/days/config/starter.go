package config

import (
	"crypto/rand"
	"fmt"
	"time"

	"gridpress/engine/kind"
)

// Starter returns the settings file of a site that starts now, with a random seed. It takes the
// time zone and the days to keep from the chosen settings, and shows the rest as comments.
func Starter(chosen Settings, now time.Time) []byte {
	timezone, keepDays := `# timezone = "Europe/London"`, "# keep_days = 365"
	if chosen.Timezone.String() != "UTC" {
		timezone = fmt.Sprintf("timezone = %q", chosen.Timezone)
	}
	if chosen.KeepDays > 0 {
		keepDays = fmt.Sprint("keep_days = ", chosen.KeepDays)
	}
	return fmt.Appendf(nil, `# The first day. A build fills in every day since.
start = %s

# Any text. Sites with the same seed get the same puzzles, and whoever knows it can work out
# future ones. Changing it, or any other setting, never changes a day that is already stored.
seed = %q

# Remove the # before a setting to use it.

# The name on every page and sheet. Without it, "Daily Puzzles" in the site's language.
# title = "The Elm House Puzzle"

# The language of everything that players see, as a tag such as "de", "es" or "fr".
# language = "en"

# The day turns at midnight here, for every visitor. Without it, at midnight UTC.
%s

# The site's address, for the feed, the sitemap and QR codes.
# base_url = "https://example.org/puzzles/"

# Future days that are published unlisted, so that a late or skipped build goes unnoticed.
# ahead = %d

# Publish only the latest days. The archive in content/days keeps them all.
%s

# The site's colours. The other shades, and the dark theme, follow from them.
# accent = "#003b71"
# background = "#ffffff"

# The navigation after Today, in order. Without it, everything.
# menu = ["archive", "print", "about"]

# A line at the foot of the site's PDFs.
# imprint = "Sponsored by Elm Mill"

# "a4" or "letter".
# paper = %q

# A TTF for PDFs, for scripts that the built-in font lacks.
# font = "content/font.ttf"

# Some of %s.
# Without it: %s.
# kinds = ["classic", "killer"]

# Some of %s.
# difficulties = ["easy", "medium"]

# Some of 4, 6, 9.
# sizes = [6, 9]

# A weekday named here gets exactly these boards. What is listed with /, or left out, is rolled.
# Keep this below all other settings.
# [week]
# saturday = ["classic 9 expert/extreme", "killer 9 hard", "keisan 9"]
`, chosen.Today(now), rand.Text(), timezone, chosen.Ahead, keepDays, chosen.Paper, kind.Join(kind.All()), kind.Join(chosen.Kinds), kind.Join(chosen.Difficulties))
}
