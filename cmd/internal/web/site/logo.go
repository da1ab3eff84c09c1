package site

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"gridpress/cmd/internal/render/picture"
)

const (
	squareLogo = "logo.svg"
	wideRatio  = 2
)

// A logo is the owner's picture for the masthead.
type logo struct {
	Path          string
	Width, Height int
	file          []byte
}

// Wide reports whether the logo takes the place of the site's title.
func (l *logo) Wide() bool { return l.Width >= wideRatio*l.Height }

// Ratio is the width over the height.
func (l *logo) Ratio() string { return fmt.Sprintf("%.2f", float64(l.Width)/float64(l.Height)) }

// A brand is the pictures that stand for the site.
type brand struct {
	Logo *logo  // nil for a square logo.svg, which the stylesheet shows
	Icon string // for the browser's tab, so always square
}

// readBrand picks the logo and the tab's icon. ownSVG says whether logo.svg is the owner's.
func readBrand(a *assets, ownSVG bool) (brand, error) {
	b := brand{Icon: a.paths[squareLogo]}
	if drawn := svgLogo(a.sources[squareLogo]); drawn.Height > 0 && drawn.Wide() {
		drawn.Path, b.Logo, b.Icon = b.Icon, drawn, a.paths[smallIcon]
	}
	for _, name := range []string{"logo.jpeg", "logo.jpg", pictureLogo} {
		source, ok := a.sources[name]
		if !ok {
			continue
		}
		size, err := picture.Size([]byte(source))
		if err != nil {
			return b, fmt.Errorf("%s/%s/%s is not a PNG or JPEG picture (%w): save it again as one", templatesFolder, assetsFolder, name, err)
		}
		b.Logo = &logo{a.paths[name], size.X, size.Y, []byte(source)}
		if name == pictureLogo && !b.Logo.Wide() && !ownSVG {
			b.Icon = a.paths[smallIcon]
		}
	}
	return b, nil
}

// svgLogo takes an SVG's proportions from its root element. They are zero where it gives none.
func svgLogo(source string) *logo {
	attributes := map[string]string{}
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.Strict, decoder.CharsetReader = false, func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // only numbers are read
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		if root, ok := token.(xml.StartElement); ok {
			for _, attribute := range root.Attr {
				attributes[attribute.Name.Local] = attribute.Value
			}
			break
		}
	}
	sizes := regexp.MustCompile(`[\d.]+`).FindAllString(cmp.Or(attributes["viewBox"], attributes["width"]+" "+attributes["height"]), -1)
	if len(sizes) < 2 {
		return &logo{}
	}
	width, _ := strconv.ParseFloat(sizes[len(sizes)-2], 64)
	height, _ := strconv.ParseFloat(sizes[len(sizes)-1], 64)
	if height == 0 {
		return &logo{}
	}
	const nominalHeight = 100
	return &logo{Width: int(math.Round(width / height * nominalHeight)), Height: nominalHeight, file: []byte(source)}
}
