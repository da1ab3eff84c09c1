package site

// catalogueModules are the scripts that carry the site's language to the browser, with the tables
// of the catalogue that each holds. A page loads only those that its scripts import.
var catalogueModules = map[string][]string{
	"catalogue.js":          {"kind", "difficulty", "cell", "house", "label", "player", "technique", "offer"},
	"catalogue-make.js":     {"make"},
	"catalogue-play.js":     {"play", "making"},
	"catalogue-practice.js": {"practice", "making"},
	"catalogue-site.js":     {"front", "standing", "finder", "records", "import"},
	"catalogue-stepper.js":  {"stepper", "stuck"},
	"catalogue-steps.js":    {"step"},
}
