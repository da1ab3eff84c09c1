package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"

	"golang.org/x/image/draw"

	"gridpress/cmd/internal/render/palette"
)

const (
	smallIcon    = "icon-192.png"
	largeIcon    = "icon-512.png"
	pictureLogo  = "logo.png"
	manifestPath = "manifest.webmanifest"

	// Decoding a logo takes four bytes for each pixel, or eight.
	maxLogoSide = 6000
)

// A drawnAsset is made only when its file is written, as that is slow.
type drawnAsset struct {
	recipe string // changes if the picture does
	draw   func() ([]byte, error)
}

// drawIcons supplies whichever of logo.svg and the two icons the owner has not. The icons show a
// squarish logo.png if there is one, and otherwise gridpress's own mark in the site's colours.
func drawIcons(templates map[string]string, theme palette.Theme) map[string]drawnAsset {
	icons := map[string]drawnAsset{}
	if _, ok := templates[assetsFolder+"/"+squareLogo]; !ok {
		icons[squareLogo] = drawnAsset{markSVG(theme), constant([]byte(markSVG(theme)))}
	}
	logo := templates[assetsFolder+"/"+pictureLogo]
	size, _, err := image.DecodeConfig(strings.NewReader(logo))
	useLogo := err == nil && max(size.Width, size.Height) < wideRatio*min(size.Width, size.Height)
	// Phones crop the large icon to a circle of 80% of its width, and a square of 56% fits in that.
	for name, icon := range map[string]struct{ side, logoPercent int }{smallIcon: {192, 100}, largeIcon: {512, 56}} {
		if _, ok := templates[assetsFolder+"/"+name]; ok {
			continue
		}
		if !useLogo {
			icons[name] = drawnAsset{markSVG(theme), func() ([]byte, error) { return encodePNG(markIcon(theme, icon.side)) }}
			continue
		}
		icons[name] = drawnAsset{palette.Hex(theme.Paper) + logo, func() ([]byte, error) {
			const file = templatesFolder + "/" + assetsFolder + "/" + pictureLogo
			if max(size.Width, size.Height) > maxLogoSide {
				return nil, fmt.Errorf("%s is over %d pixels across, too large to make icons from: save it at about 1,000", file, maxLogoSide)
			}
			picture, _, err := image.Decode(strings.NewReader(logo))
			if err != nil {
				return nil, fmt.Errorf("%s is damaged (%w): save it again", file, err)
			}
			return encodePNG(logoIcon(picture, theme.Paper, icon.side, icon.side*icon.logoPercent/100))
		}}
	}
	return icons
}

// markColours are those of gridpress's mark: a field, and on it nine squares, of which a diagonal stands out.
func markColours(theme palette.Theme) (field, square, diagonal color.RGBA) {
	return theme.Brand, palette.Mix(theme.Brand, theme.OnBrand, 35), palette.Mix(theme.Brand, theme.OnBrand, 95)
}

func markSVG(theme palette.Theme) string {
	field, square, diagonal := markColours(theme)
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><path fill="%s" d="M0 0h32v32H0z"/>`+
		`<path fill="%s" d="M5 5h6v6H5zm8 0h6v6h-6zm-8 8h6v6H5zm16 0h6v6h-6zm-8 8h6v6h-6zm8 0h6v6h-6z"/>`+
		`<path fill="%s" d="M21 5h6v6h-6zm-8 8h6v6h-6zm-8 8h6v6H5z"/></svg>`, palette.Hex(field), palette.Hex(square), palette.Hex(diagonal))
}

func markIcon(theme palette.Theme, side int) image.Image {
	field, square, diagonal := markColours(theme)
	icon := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{field, square, diagonal})
	unit := side / 64
	for row := range 3 {
		for column := range 3 {
			ink := uint8(1)
			if row+column == 2 {
				ink = 2
			}
			for pixel := range 9 * unit * 9 * unit {
				icon.SetColorIndex((31+24*column)*unit/2+pixel%(9*unit), (31+24*row)*unit/2+pixel/(9*unit), ink)
			}
		}
	}
	return icon
}

// logoIcon centres a logo on a ground with no transparency, which phones would show as black. The
// ground continues the logo's corner, or is the site's paper where that corner is clear.
func logoIcon(logo image.Image, paper color.Color, side, logoSide int) image.Image {
	icon, bounds := image.NewRGBA(image.Rect(0, 0, side, side)), logo.Bounds()
	draw.Draw(icon, icon.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	draw.Draw(icon, icon.Rect, image.NewUniform(logo.At(bounds.Min.X, bounds.Min.Y)), image.Point{}, draw.Over)
	size := bounds.Size().Mul(logoSide).Div(max(bounds.Dx(), bounds.Dy()))
	place := image.Rectangle{Max: size}.Add(icon.Rect.Max.Sub(size).Div(2))
	draw.CatmullRom.Scale(icon, place, logo, bounds, draw.Over, nil)
	return icon
}

func encodePNG(picture image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

// manifest makes the site installable.
func (s *Site) manifest() File {
	return File{Path: manifestPath, Key: "manifest", Render: func() ([]byte, error) {
		icon := func(name, sizes, purpose string) map[string]string {
			return map[string]string{"src": s.assets.paths[name], "sizes": sizes, "type": "image/png", "purpose": purpose}
		}
		return json.Marshal(map[string]any{
			"name": s.settings.Title, "lang": s.words.Tag(), "start_url": "./", "scope": "./", "display": "standalone",
			"theme_color": palette.Hex(s.theme.Brand), "background_color": palette.Hex(s.theme.Paper),
			"icons": []any{icon(smallIcon, "192x192", "any"), icon(largeIcon, "512x512", "any maskable")},
		})
	}}
}
